import "./card.css";
import type { ComponentChildren } from "preact";
import { mediaUrl } from "../../../../api/media";
import type { OpenPrompt, TableInfo } from "../../../../api/types.gen";
import { t } from "../../../../i18n";
import type { Act } from "../../../../table/gameUi";
import { classes } from "../../../../ui/browser/screen";
import type { QuestionView } from "../../types.gen";
import { CardSound, isLoudspeaker } from "./CardSound";

/** The server's `CardFace`. */
export type Face = Pick<
  QuestionView,
  "kind" | "category" | "text" | "choices" | "items" | "values" | "unit" | "picture" | "sound" | "alt"
>;

const LETTERS = "ABCDEFGH";
const LONG_QUESTION = 220;

interface Props {
  /** Of the question, where two cards are on one screen. */
  id?: string;
  face: Face;
  level: number;
  table: TableInfo;
  you: number | null;
  /** Whose phone plays a sound when there is no TV. */
  leader: number;
  /** If it has the card's choices, they become buttons. */
  prompt?: OpenPrompt;
  act: Act;
  /** The viewer's own answer so far. */
  chosen?: string | null;
  /** A few words under a choice. */
  note?: (choice: string) => string;
  /** The viewer has answered, so the choices make room. Others may still be listening. */
  settled?: boolean;
  /** Nobody is still answering. */
  silent?: boolean;
  children?: ComponentChildren;
}

export function CardFace({
  face,
  level,
  table,
  you,
  leader,
  settled,
  silent,
  children,
  ...answering
}: Props) {
  const { prompt, act, chosen, note, id = "question-text" } = answering;
  const options = settled || prompt?.form ? [] : [...face.choices, ...face.items];
  return (
    <article
      key={face.text + face.picture}
      class={classes(
        "parchment question stack",
        face.text.length > LONG_QUESTION && "long",
        face.picture && "with-picture",
        prompt?.form && face.kind !== "text" && "over-keys",
        !table.has_big_screen && "sole-screen",
      )}
    >
      <p class="heading">
        <span>{t("Level {level}", { level })}</span>
        <span>{face.category}</span>
      </p>
      {face.picture && <img class="picture" src={mediaUrl(face.picture)} alt={pictureText(face)} />}
      <div class="stack wording">
        <h2 id={id} dir="auto">
          {face.text}
        </h2>
        {face.sound && !silent && (
          <CardSound key={face.sound} face={face} starts={isLoudspeaker(table, you, leader)} />
        )}
        {face.kind === "number" && !settled && !prompt?.form && (
          <p class="how">
            {face.unit
              ? t("Get as close as you can, in {unit}", { unit: face.unit })
              : t("Get as close as you can")}
          </p>
        )}
        {options.length > 0 && (
          <ol class="options" aria-labelledby={id}>
            {options.map((text, index) => {
              const choice = face.kind === "choice" && choiceFor(prompt, face.values[index]);
              const words = note?.(text);
              const body = (
                <>
                  <span class="letter" aria-hidden="true">
                    {face.kind === "order" ? "?" : LETTERS[index]}
                  </span>
                  <span dir="auto">
                    {text}
                    {words && <small class="backers">{words}</small>}
                  </span>
                </>
              );
              return (
                <li key={index}>
                  {choice ? (
                    <button
                      type="button"
                      aria-pressed={chosen === text || undefined}
                      onClick={() => act(choice.action, prompt)}
                    >
                      {body}
                    </button>
                  ) : (
                    <span>{body}</span>
                  )}
                </li>
              );
            })}
          </ol>
        )}
        {children}
      </div>
    </article>
  );
}

/** The prompt's choice that answers with this text. */
export function choiceFor(prompt: OpenPrompt | undefined, text: string | undefined) {
  return prompt?.choices.find((choice) => (choice.action as { text?: string }).text === text);
}

function pictureText(face: Face): string {
  return face.alt || t("The question’s picture");
}

/** What a screen reader would miss when the question is read out. */
export function restOf(face: Face): string {
  const choices = face.choices.map((text, index) => `${LETTERS[index]}: ${text}.`);
  return [face.picture ? pictureText(face) : face.alt, ...choices, face.items.join(", ")].join(" ").trim();
}
