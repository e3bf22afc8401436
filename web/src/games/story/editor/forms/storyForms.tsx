/** The fields at the top of the file, page by page. */
import { t } from "../../../../i18n";
import { Button } from "../../../../ui/Button";
import { addFind } from "../document/adding";
import { listAt, type Path, parts, text } from "../document/data";
import { memories } from "../document/plot";
import { removeFind } from "../document/removing";
import { useEditor } from "../editorState";
import { AddByName, NEW_ITEM } from "../fields/AskName";
import { onlyIf } from "../fields/Condition";
import { listing } from "../fields/Entries";
import { type Form, rare } from "../fields/Fields";
import { tokens } from "../fields/kinds";
import { pictured } from "../fields/Picture";
import { guessIcon } from "../fields/pictures";
import { bag, line, lines, otherNames, pair, passage, prose } from "../fields/rows";
import type { Adventure, Ending, Find } from "../types.gen";
import { monsters } from "./monsterForms";
import { puzzle, vendor } from "./puzzleForms";
import { acts } from "./sceneForms";

const FIND: Form<Find> = { name: pictured(line(t("Its name"))), icon: null, also: otherNames };

function AddItem() {
  const editor = useEditor();
  const add = (name: string) =>
    editor.seek(["finds", editor.edit((story) => addFind(story, name, guessIcon(name)))]);
  return <AddByName text={t("Add an item")} {...NEW_ITEM} onName={add} />;
}

const finds = listing({
  heading: t("Items"),
  about: t("They get an item in a scene, under “What else happens”. A later choice can need it."),
  icon: "key",
  form: FIND,
  add: () => <AddItem />,
  remove: removeFind,
});

const ENDING: Form<Ending> = {
  title: pictured(line(t("The ending’s title"))),
  icon: null,
  if: onlyIf(t("The story ends this way if")),
  text: passage(t("What is read out")),
};

/** The last ending is for when no other holds, so a new one goes before it. */
function AddEnding({ at }: { at: Path }) {
  const editor = useEditor();
  const add = () => {
    const index = editor.edit((story) => {
      const endings = listAt(story, at);
      const last = parts(endings).at(-1);
      if (!last) return endings.push({ title: t("Happily Ever After"), icon: "rainbow-star", text: "" }) - 1;
      const fact = [...Object.keys(story.finds ?? {}), ...memories(story)].at(-1) ?? "fight-talked";
      const place = endings.length - (text(last.if) ? 0 : 1);
      endings.splice(place, 0, { title: t("Another Ending"), icon: "laurels-trophy", if: fact, text: "" });
      return place;
    });
    editor.seek([...at, index], true);
  };
  return <Button class="adds" text={t("Add an ending")} onClick={add} />;
}

const endings = {
  endings: listing({
    heading: t("Endings"),
    about: t(
      "A story can end in different ways. The first that fits is read, and the last is for when no other does.",
    ),
    icon: "checkered-flag",
    form: ENDING,
    most: 12,
    add: (at) => <AddEnding at={at} />,
  }),
  ending: passage(t("The last words, however it ended")),
};

const cover = {
  title: line(t("The story’s title")),
  blurb: line(t("A line about it, with no secrets"), { most: 200 }),
  rescues: lines(t("How they are rescued, if a fight goes badly"), {
    add: t("Add a rescue"),
    each: (number) => passage(t("Rescue {number}", { number })),
  }),
  guide: rare(prose(t("What a human game master should know before play"))),
  language: rare(
    line(t("Its language, for the reading voice, such as en or fr"), { isOptional: true, placeholder: "en" }),
  ), // not a message
  levels: rare(pair([t("From level"), t("To level")], 0, 10, [0, 1])),
  kit: rare(bag(t("Treasure for a character who has to be raised to that level"), tokens)),
  next: rare(line(t("The file name of the adventure that follows"), { isOptional: true, most: 200 })),
};

export const PAGE_FORMS = {
  acts: { acts },
  monsters: { monsters },
  finds: { finds },
  puzzle: { puzzle },
  vendor: { vendor },
  endings,
  cover,
};

// A tile is written in its scene, and the box is the game's own.
({
  ...cover,
  ...endings,
  acts,
  monsters,
  finds,
  puzzle,
  vendor,
  tiles: null,
  box: null,
}) satisfies Form<Adventure>;
