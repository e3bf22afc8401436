/** The puzzle and the shop, of which a story has one each. */
import { t } from "../../../../i18n";
import { Menu, type Option, optionsOf } from "../../../../library/fields";
import { capital } from "../../../../ui/words";
import { addNamed, showOnArrival } from "../document/adding";
import {
  entries,
  isFilled,
  isOn,
  list,
  move,
  names,
  type Part,
  type Path,
  part,
  partAt,
  parts,
  put,
  text,
  unused,
  valueAt,
} from "../document/data";
import { spotOf, spots, stepsIn } from "../document/plot";
import { removePiece, showNowhere } from "../document/removing";
import { type EditorState, useEditor } from "../editorState";
import { listing } from "../fields/Entries";
import { type Form, type Row, rare, when } from "../fields/Fields";
import { kindsOf, tokens } from "../fields/kinds";
import { optional } from "../fields/Optional";
import { AddByPicture, pictured } from "../fields/Picture";
import type { Picture } from "../fields/pictures";
import { bag, chips, LONGEST_LABEL, line, lines, menu, passage, tick } from "../fields/rows";
import type { Puzzle, PuzzlePiece, Vendor } from "../types.gen";

const MOST_PIECES = 8;

const metIn = (what: "puzzle" | "vendor"): Row => ({
  show(_, editor) {
    const all = spots(editor.story);
    const now = all.find(({ scene }) => stepsIn(scene).some((step) => isOn(step[what])));
    const options = all.map(({ scene }): Option => [text(scene.id), text(scene.title)]);
    const pick = (id: string) =>
      editor.edit((story) => {
        showNowhere(story, what);
        showOnArrival(story, spotOf(story, id)?.at ?? [], what);
      });
    return (
      <Menu
        label={t("They come across it in")}
        value={text(now?.scene.id)}
        options={now ? options : [["", t("No scene yet")], ...options]}
        set={pick}
      />
    );
  },
});

const kindOf = (puzzle: Part) => text(puzzle.kind).toLowerCase() || "words";
const isKind =
  (...kinds: string[]) =>
  (puzzle: Part) =>
    kinds.includes(kindOf(puzzle));
const pieces = ({ story }: EditorState) => kindsOf(part(story.puzzle).pieces);
const idsOf = (puzzle: Part, key: string) => entries(puzzle[key]).map(([id]) => String(id));

/** Gives the puzzle whatever its kind needs, so that it can be solved. */
function complete(story: Part) {
  const puzzle = partAt(story, ["puzzle"]);
  const kind = kindOf(puzzle);
  if (kind === "words") {
    if (!isFilled(puzzle.answers)) puzzle.answers = [t("please")];
    return;
  }
  if (!isFilled(puzzle.pieces))
    for (const piece of [
      { name: t("Egg"), icon: "nest-eggs" },
      { name: t("Caterpillar"), icon: "caterpillar" },
      { name: t("Butterfly"), icon: "butterfly" },
    ])
      addNamed(story, ["puzzle", "pieces"], piece);
  if (kind === "match" && !isFilled(puzzle.places))
    for (const place of [
      { name: t("Nest"), icon: "bird-house" },
      { name: t("Leaf"), icon: "oak-leaf" },
    ])
      addNamed(story, ["puzzle", "places"], place);
  const all = idsOf(puzzle, "pieces");
  const right = names(puzzle.right).filter((id) => all.includes(id));
  const longest = [...new Set([...right, ...all])];
  if (kind === "match") puzzle.right = longest.slice(0, idsOf(puzzle, "places").length);
  else if (kind === "switches") delete puzzle.right;
  else if (right.length < (kind === "order" ? 2 : 1))
    puzzle.right = kind === "order" ? longest : longest.slice(0, 1);
}

function dropOtherKinds(puzzle: Part) {
  for (const key of ["right", "places", "stacked", "answers", "keys"]) delete puzzle[key];
  if (kindOf(puzzle) === "words") delete puzzle.pieces;
  for (const piece of parts(puzzle.pieces)) for (const key of ["flips", "starts_on"]) delete piece[key];
}

const kind: Row = {
  show(at, editor) {
    const options: Option[] = [
      ["words", t("Answering a riddle")],
      ["order", t("Putting pictures in order")],
      ["pick", t("Picking the right pictures")],
      ["match", t("Matching pictures to places")],
      ["switches", t("Turning every switch on")],
    ];
    const pick = (id: string) =>
      editor.remove((story) => {
        put(story, at, id);
        dropOtherKinds(part(story.puzzle));
        complete(story);
        return t("The puzzle is of another kind now, so set its answer afresh.");
      });
    return (
      <Menu
        label={t("It is solved by")}
        value={kindOf(part(editor.story.puzzle))}
        options={options}
        set={pick}
      />
    );
  },
};

const isSwitch = (_: Part, at: Path, story: Part) =>
  at[1] === "pieces" && isKind("switches")(part(story.puzzle));

const PIECE: Form<PuzzlePiece> = {
  name: pictured(line(t("Its name"))),
  icon: null,
  text: passage(t("What is said when it is touched")),
  colour: rare(
    menu(t("Its colour"), () => [
      ["", t("Any")],
      ["red", t("Red")],
      ["orange", t("Orange")],
      ["yellow", t("Yellow")],
      ["green", t("Green")],
      ["blue", t("Blue")],
      ["purple", t("Purple")],
      ["pink", t("Pink")],
      ["brown", t("Brown")],
      ["white", t("White")],
    ]),
  ),
  flips: when(
    isSwitch,
    chips(t("The other switches that turn with it"), ({ story }, at) =>
      kindsOf(part(story.puzzle).pieces, (each) => each !== valueAt(story, at.slice(0, -1))),
    ),
  ),
  starts_on: when(isSwitch, tick(t("It starts on"), { icon: "light-bulb" })),
};

function AddPiece({ text: label, at }: { text: string; at: Path }) {
  const editor = useEditor();
  const add = ({ icon, as: [noun = ""] }: Picture) => {
    const taken = parts(editor.get(at)).map(({ name }) => text(name));
    const name = unused(taken, (count) => capital(count > 1 ? `${noun} ${count}` : noun));
    const id = editor.edit((story) => {
      const added = addNamed(story, at, { name, icon });
      const puzzle = part(story.puzzle);
      if (kindOf(puzzle) === "order") puzzle.right = [...names(puzzle.right), added];
      complete(story);
      return added;
    });
    editor.seek([...at, id], true);
  };
  return <AddByPicture text={label} onPick={add} />;
}

const right: Row = {
  show(at, editor) {
    const puzzle = part(editor.story.puzzle);
    if (kindOf(puzzle) === "order") return bag(t("The right order"), pieces, MOST_PIECES).show(at, editor);
    if (kindOf(puzzle) === "pick") return chips(t("The right ones"), pieces).show(at, editor);
    const now = names(editor.get(at));
    // A piece goes in one place, so it swaps with the piece that was there.
    const match = (index: number, id: string) =>
      editor.set(
        at,
        Object.assign(
          now.map((each) => (each === id ? (now[index] ?? id) : each)),
          { [index]: id },
        ),
      );
    return parts(puzzle.places).map(({ name }, index) => (
      <Menu
        key={index}
        label={t("What goes with {name}", { name: text(name) })}
        value={now[index] ?? ""}
        options={optionsOf(pieces(editor))}
        set={(id) => match(index, id)}
      />
    ));
  },
};

const PUZZLE: Form<Puzzle> = {
  title: pictured(line(t("The puzzle’s title")), { isOptional: true }),
  icon: null,
  metIn: metIn("puzzle"),
  kind,
  front: passage(t("The puzzle")),
  back: passage(t("A clue, on the back of its card")),
  answers: when(
    (puzzle) => isKind("words")(puzzle) || isFilled(puzzle.answers),
    lines(t("What counts as right"), {
      add: t("Add an answer"),
      each: (number) => line(t("Answer {number}", { number }), { most: LONGEST_LABEL }),
    }),
  ),
  keys: when(
    (puzzle) => isKind("words")(puzzle) || isFilled(puzzle.keys),
    lines(t("Words to tap, right and wrong, for children who do not type"), {
      add: t("Add a word"),
      each: (number) => line(t("Word {number}", { number })),
    }),
  ),
  pieces: when(
    isKind("order", "pick", "match", "switches"),
    listing({
      heading: t("Its pictures"),
      icon: "jigsaw-piece",
      form: PIECE,
      least: 2,
      most: MOST_PIECES,
      add: (at) => <AddPiece text={t("Add a picture")} at={at} />,
      remove(story, at) {
        removePiece(story, at);
        complete(story);
        return "";
      },
    }),
  ),
  places: when(
    isKind("match"),
    listing({
      heading: t("Its places"),
      icon: "jigsaw-piece",
      form: PIECE,
      least: 2,
      most: MOST_PIECES,
      add: (at) => <AddPiece text={t("Add a place")} at={at} />,
      onMove: (story, from, by) => move(story, ["puzzle", "right", from], by),
      remove(story, at) {
        const puzzle = part(story.puzzle);
        list(puzzle.right).splice(idsOf(puzzle, "places").indexOf(text(at.at(-1))), 1);
        put(story, at, undefined);
        return "";
      },
    }),
  ),
  right: when(isKind("order", "pick", "match"), right),
  stacked: when(isKind("order"), tick(t("They are piled from the bottom up"), { icon: "stone-pile" })),
  hints: lines(t("Hints, given one by one"), {
    add: t("Add a hint"),
    each: (number) => passage(t("Hint {number}", { number })),
  }),
  solution: passage(t("The solution, after the last hint")),
  wrong: rare(
    lines(t("What is said after a wrong try"), {
      add: t("Add a line"),
      each: (number) => passage(t("Try {number}", { number })),
    }),
  ),
};

export const puzzle = optional({
  form: PUZZLE,
  about: t("A story can have one puzzle. Nobody can go on until it is solved."),
  add: t("Add a puzzle"),
  delete: t("Delete the puzzle"),
  fresh(story, scene) {
    if (scene) showOnArrival(story, scene, "puzzle");
    return {
      title: t("A Riddle"),
      front: t("The more I dry, the wetter I get. What am I?"),
      back: t("I hang about in the bathroom."),
      hints: [t("You need me after a bath.")],
      solution: t("It is a towel."),
      answers: [t("towel")],
      keys: [t("sun"), t("towel"), t("duck")],
    };
  },
  onDelete: (story) => showNowhere(story, "puzzle"),
});

const VENDOR: Form<Vendor> = {
  name: pictured(line(t("The shopkeeper"))),
  icon: null,
  metIn: metIn("vendor"),
  text: passage(t("The greeting")),
  stock: bag(t("For sale"), tokens),
};

export const vendor = optional({
  form: VENDOR,
  about: t("A story can have one shop, where they spend their gold."),
  add: t("Add a shop"),
  delete: t("Delete the shop"),
  fresh(story, scene) {
    if (scene) showOnArrival(story, scene, "vendor");
    return {
      name: t("Madam Oddment"),
      icon: "tortoise",
      text: t("“No… hurry… dears.”"),
      stock: ["healing-potion", "rope", "puppy"],
    };
  },
  onDelete: (story) => showNowhere(story, "vendor"),
});
