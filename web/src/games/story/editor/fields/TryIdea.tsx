/** Shows how the computer game master reads an idea, and what it would answer. */
import { useEffect, useRef, useState } from "preact/hooks";
import { rich, t } from "../../../../i18n";
import { ask, messageOf } from "../../../../library/api";
import { Button } from "../../../../ui/Button";
import { Icon } from "../../../../ui/icons/Icon";
import { TextForm } from "../../../../ui/TextForm";
import { listAt, type Path, text } from "../document/data";
import { sceneAt, wayOn } from "../document/plot";
import { useEditor } from "../editorState";
import type { TriedIdea, TriedMeaning } from "../types.gen";
import { LONGEST_LABEL } from "./rows";
import { NAME_BLANK } from "./Steps";

const VERDICTS: Record<TriedIdea["verdict"], string> = {
  sure: t("The game master reads it like this."),
  unsure: t("The game master is not sure, and would offer these as pictures to tap."),
  nonsense: t("The game master finds no idea in that, and would kindly ask again."),
  unkind: t("The game master finds that unkind or rude, and would not show it."),
};

const SOURCES: Record<TriedMeaning["source"], string> = {
  choice: t("One of your choices"),
  reaction: t("Your own answer"),
  "way past": t("A general answer, which gets them past"), // not a message
  leaving: t("They try to move on"),
  stock: t("A general answer"),
};

/** `at` is the path of a scene's or a card's reactions. */
export function TryIdea({ at }: { at: Path }) {
  const editor = useEditor();
  const [tried, setTried] = useState<{ idea: string; result?: TriedIdea; failure?: string }>();
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => tried && void box.current?.scrollIntoView({ block: "center" }), [tried]);
  const send = async (idea: string) => {
    const where = at[0] === "monsters" ? { card: at[1] } : { scene: text(sceneAt(editor.story, at).id) };
    try {
      setTried({
        idea,
        result: await ask<TriedIdea>("/adventure/idea", {}, { text: editor.text.value, idea, ...where }),
      });
    } catch (error) {
      setTried({ idea, failure: messageOf(error) });
    }
  };
  const write = ({ approach, about, item, source, passed, failed }: TriedMeaning) => {
    const count = editor.edit((story) => {
      const exit = source === "stock" ? {} : wayOn(story, sceneAt(story, at));
      const [pass, fail] = [[{ say: passed, ...exit }], [{ say: failed }]];
      return listAt(story, at).push({
        approach,
        about: about ?? undefined,
        with: item ?? undefined,
        examples: [tried?.idea],
        pass,
        fail,
      });
    });
    setTried(undefined);
    editor.seek([...at, count - 1, "pass", 0, "say"], true);
  };
  const card = (meaning: TriedMeaning, index: number) => {
    const { icon, summary, source, passed, failed, place } = meaning;
    return (
      <div key={index} class="parchment stack">
        <p>
          <Icon icon={icon} /> <b>{summary}</b> <small class="muted">· {SOURCES[source]}</small>
        </p>
        {passed && <p>{failed ? rich("<b>If it works:</b> {words}", { words: passed }) : passed}</p>}
        {failed && <p>{rich("<b>If it goes wrong:</b> {words}", { words: failed })}</p>}
        {place ? (
          <Button icon="quill-ink" text={t("Change it")} onClick={() => editor.seek(place)} />
        ) : (
          <Button icon="quill-ink" text={t("Write an answer for it")} onClick={() => write(meaning)} />
        )}
      </div>
    );
  };
  const result = tried?.result;
  return (
    <div class="stack try-idea" ref={box}>
      <TextForm
        label={t("Try an idea, as a child might type it")}
        submit={t("Try it")}
        maxLength={LONGEST_LABEL}
        onSubmit={send}
      />
      <p role="status" class={tried?.failure ? "fault" : "muted"}>
        {tried?.failure ?? (result && VERDICTS[result.verdict])}{" "}
        {result?.is_rough && t("It will read better once its model has been downloaded.")}
      </p>
      {result?.meanings.map(card)}
      {result?.meanings.some(({ passed, failed }) => `${passed} ${failed}`.includes(NAME_BLANK)) && (
        <p class="muted">{t("In play, {gap} becomes the name of whoever tries it.", { gap: NAME_BLANK })}</p>
      )}
    </div>
  );
}
