/** Where a step leads: to a scene, a fight or the end. */
import { useState } from "preact/hooks";
import { t } from "../../../../i18n";
import { Bag, Menu, type Option } from "../../../../library/fields";
import { Button } from "../../../../ui/Button";
import { listed } from "../../../../ui/words";
import { leadToNewScene, startFight } from "../document/adding";
import { asList, list, names, type Part, type Path, part, partAt, parts, put, text } from "../document/data";
import { END, exitOf, isFight, OUTCOMES, sceneAt, setExit, spotOf, spots, titleOf } from "../document/plot";
import { keepingSequels } from "../document/removing";
import { type EditorState, useEditor } from "../editorState";
import { AskName, NEW_SCENE } from "./AskName";
import { foes } from "./kinds";
import { PickMonster } from "./PickMonster";

const MOST_MONSTERS = 12;

const sceneOption = (id: string) => `go ${id}`;

/** In a few words, for a folded choice. */
export function destinations(answer: Part, { story }: EditorState): string {
  const where = (step: Part) => {
    const exit = exitOf(step);
    if (exit) return "go" in exit ? titleOf(story, exit.go) : t("the end");
    return isFight(step) ? t("a fight") : [];
  };
  const all = new Set(OUTCOMES.flatMap((key) => parts(asList(answer[key])).flatMap(where)));
  return all.size > 0 ? t("Leads to {scenes}.", { scenes: listed([...all], "or") }) : "";
}

/** `at` is the step's path. */
export function LeadsTo({ at }: { at: Path }) {
  const editor = useEditor();
  const { story } = editor;
  const [asking, setAsking] = useState<string>();
  const exit = exitOf(part(editor.get(at)));
  const target = exit && "go" in exit ? exit.go : undefined;
  const here = sceneAt(story, at);
  const options: Option[] = [
    ["", t("Nowhere: they stay here")],
    ["new", t("A new scene…")],
    ["fight", t("A fight…")],
    ["end", at[1] === list(story.acts).length - 1 ? t("The end") : t("The end of this act")],
    ...spots(story)
      .filter(({ act, scene }) => act === at[1] && (scene !== here || scene.id === target))
      .map(({ scene }): Option => [sceneOption(text(scene.id)), text(scene.title), t("Scenes")]),
  ];
  const pick = (id: string) => {
    if (id === "new" || id === "fight") return setAsking(id);
    const next = id === "end" ? END : id ? { go: id.slice(sceneOption("").length) } : undefined;
    editor.edit((draft) => setExit(partAt(draft, at), next));
  };
  const close = () => setAsking(undefined);
  return (
    <div class="row removable">
      <div class="grow">
        <Menu
          label={t("Leads to")}
          options={options}
          value={target ? sceneOption(target) : exit ? "end" : ""}
          set={pick}
        />
      </div>
      {target && spotOf(story, target) && (
        <Button
          text={t("Open")}
          aria-label={t("Open “{title}”", { title: titleOf(story, target) })}
          onClick={() => editor.selectScene(target)}
        />
      )}
      {asking === "new" && (
        <AskName
          {...NEW_SCENE}
          onName={(title) => editor.edit((draft) => leadToNewScene(draft, at, title))}
          onClose={close}
        />
      )}
      {asking === "fight" && (
        <PickMonster
          title={t("Who do they fight?")}
          withOwn
          use={(draft, card) => startFight(draft, at, card)}
          onClose={close}
        />
      )}
    </div>
  );
}

/** `at` is the path of a step's `monsters`. */
export function Fight({ at }: { at: Path }) {
  const editor = useEditor();
  const [isPicking, setPicking] = useState(false);
  const cards = names(editor.get(at));
  const kinds = foes(editor, at);
  const set = (value: string[]) =>
    editor.edit((story) =>
      keepingSequels(sceneAt(story, at), () => put(story, at, value.length > 0 ? value : undefined)),
    );
  return (
    <div class="stack fight">
      <Bag
        label={t("A fight with")}
        kinds={kinds}
        most={MOST_MONSTERS}
        value={cards}
        set={set}
        extra={[{ name: t("A new monster…"), pick: () => setPicking(true) }]}
      />
      <div class="row wrap">
        {[...new Set(cards)].map((id) => (
          <Button
            key={id}
            class="quiet"
            icon="quill-ink"
            text={t("Change {name}", { name: kinds[id]?.name ?? id })}
            onClick={() => editor.seek(["monsters", id])}
          />
        ))}
      </div>
      {isPicking && (
        <PickMonster
          title={t("A new monster")}
          use={(story, card) => put(story, at, [...cards, card])}
          onClose={() => setPicking(false)}
        />
      )}
    </div>
  );
}
