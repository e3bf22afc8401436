import type { Choice } from "../../../../api/types.gen";
import { rich, t } from "../../../../i18n";
import { PromptChoices } from "../../../../table/prompts/Prompts";
import { nameOf } from "../../../../table/seatInfo";
import { classes } from "../../../../ui/browser/screen";
import { listed } from "../../../../ui/words";
import type { GameAction, QuestionView } from "../../types.gen";
import { CardAnswer } from "../card/CardAnswer";
import { CardFace, choiceFor } from "../card/CardFace";
import { look } from "../choiceLook";
import type { Props } from "../props";
import { Solution } from "./Solution";
import { backers, Suggestions } from "./Suggestions";

const ANSWERS = ["answer", "suggest", "guess"];

// Translators: verbs, on the button that sends what was typed.
const submitFor = (kind: string) =>
  t("{kind, select, suggest {Suggest} guess {Guess} other {Answer}}", { kind });

export function Question({
  view,
  table,
  you,
  prompts,
  act,
  countdown,
  question,
}: Props & { question: QuestionView }) {
  const prompt = prompts[0];
  const answering = prompt && ANSWERS.includes(prompt.kind) ? prompt : undefined;
  const isAnswer = (choice: Choice) => ANSWERS.includes((choice.action as GameAction).type);
  const others = prompt?.choices.filter((choice) => !isAnswer(choice)) ?? [];
  const ruled = view.stage !== "question";
  const speaking = prompt?.kind === "answer" || prompt?.kind === "aloud";
  const said = question.given && question.right === null && (
    <p class="centred said">
      {rich("{name} says {answer}", {
        name: nameOf(table, question.answerer),
        answer: <b dir="auto">{t("“{text}”", { text: question.given })}</b>,
      })}
    </p>
  );
  return (
    <div class="stack asking" data-prompt>
      <CardFace
        {...{ table, you, prompt, act }}
        face={question}
        level={question.level}
        leader={question.answerer}
        chosen={question.my_guess}
        note={(text) => backers(question, text)}
        settled={ruled}
        silent={ruled}
      >
        {question.solution && (
          <Solution
            question={question}
            name={nameOf(table, question.answerer)}
            secret={question.right === null && you !== null}
            trusted={you === view.tournament_qm}
          />
        )}
      </CardFace>
      {countdown}
      {view.stage === "vote" && !prompt && table.awaited.length > 0 && (
        <p class="centred muted voters">
          {t("Still to vote: {names}", { names: listed(table.awaited.map((seat) => nameOf(table, seat))) })}
        </p>
      )}
      {question.choices.length === 0 && (
        <Suggestions
          question={question}
          adopt={(value) => {
            const choice = speaking && choiceFor(prompt, value);
            return choice ? () => act(choice.action, prompt) : undefined;
          }}
        />
      )}
      {answering && !answering.holds_up_play && (
        <p class="centred muted">
          {question.my_guess ? t("Your guess: {guess}", { guess: question.my_guess }) : answering.title}
        </p>
      )}
      {answering && (
        <CardAnswer face={question} prompt={answering} act={act} submit={submitFor(answering.kind)} />
      )}
      {question.qm !== you && said}
      {prompt && others.length > 0 && (
        <div
          class={classes(
            (answering || (speaking && others.length === 1)) && "pass",
            (question.qm === you || ruled) && "ruling",
          )}
        >
          {question.qm === you && said}
          <PromptChoices prompt={prompt} act={act} choices={others} look={look} sideBySide />
        </div>
      )}
    </div>
  );
}
