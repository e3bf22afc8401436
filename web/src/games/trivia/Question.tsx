import { nameOf } from "../../shell/names";
import { type ChoiceLook, PromptChoices, PromptTextForm } from "../../shell/Prompts";
import type { Choice } from "../../shell/types.gen";
import { Cross, Icon } from "../../ui/Icon";
import { classes, wide } from "../../ui/screen";
import type { Props } from "./Duel";
import { backers, Suggestions } from "./Suggestions";
import type { GameAction, QuestionView } from "./types.gen";

const LONGEST_ANSWER = 120;
const LONG_QUESTION = 220;
const SUBMIT: Record<string, string> = { answer: "Answer", suggest: "Suggest", guess: "Guess" };

export function look(choice: Choice): ChoiceLook {
  const action = choice.action as GameAction;
  switch (action.type) {
    case "rule":
      return action.right ? { icon: "check-mark", tone: "good" } : { icon: "cancel", tone: "bad" };
    case "vote":
      return action.right ? { icon: "thumb-up", tone: "good" } : { icon: "thumb-down", tone: "bad" };
    case "wound":
      return { icon: "death-skull", tone: "bad" };
    case "heal":
      return { icon: "heart-plus", tone: "good" };
    case "go_on":
    case "start_clock":
    case "stop_clock":
      return { tone: "primary" };
    default:
      return {};
  }
}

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
  const answering = prompt && prompt.kind in SUBMIT ? prompt : undefined;
  const isAnswer = (choice: Choice) => (choice.action as GameAction).type in SUBMIT;
  const others = prompt?.choices.filter((choice) => !isAnswer(choice)) ?? [];
  const ruled = view.stage !== "question";
  const speaking = prompt?.kind === "answer" || prompt?.kind === "aloud";
  const choiceOf = (text: string) => prompt?.choices.find((each) => isAnswer(each) && each.label === text);
  const said = question.given && question.right === null && (
    <p class="centred said">
      {nameOf(table, question.answerer)} says <b dir="auto">“{question.given}”</b>
    </p>
  );
  return (
    <div class="stack asking">
      <article
        key={question.text}
        class={classes("parchment question stack", question.text.length > LONG_QUESTION && "long")}
      >
        <p class="heading">
          <span>Level {question.level}</span>
          <span>{question.category}</span>
        </p>
        <h2 dir="auto">{question.text}</h2>
        {question.choices.length > 0 && !ruled && (
          <ol class="options">
            {question.choices.map((text, index) => {
              const choice = choiceOf(text);
              const names = backers(question, text);
              const body = (
                <>
                  <span class="letter" aria-hidden="true">
                    {"ABCDEFGH"[index]}
                  </span>
                  <span>
                    {text}
                    {names && <small class="backers">{names}</small>}
                  </span>
                </>
              );
              return (
                <li key={text}>
                  {choice ? (
                    <button
                      type="button"
                      aria-pressed={question.my_guess === text || undefined}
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
        {question.solution && (
          <Solution
            question={question}
            name={nameOf(table, question.answerer)}
            secret={!ruled && you !== null}
          />
        )}
      </article>
      {countdown}
      {question.choices.length === 0 && (
        <Suggestions
          question={question}
          adopt={(text) => {
            const choice = speaking && choiceOf(text);
            return choice ? () => act(choice.action, prompt) : undefined;
          }}
        />
      )}
      {answering && !answering.holds_up_play && (
        <p class="centred muted">
          {question.my_guess ? `Your guess: ${question.my_guess}` : answering.title}
        </p>
      )}
      {answering && (
        <PromptTextForm
          key={question.text}
          prompt={answering}
          act={act}
          submit={SUBMIT[answering.kind] ?? ""}
          maxLength={LONGEST_ANSWER}
        />
      )}
      {question.qm !== you && said}
      {prompt && others.length > 0 && (
        <div
          class={classes(
            (answering || (speaking && others.length === 1)) && "pass",
            question.qm === you && "ruling",
          )}
        >
          {question.qm === you && said}
          <PromptChoices
            prompt={prompt}
            act={act}
            choices={others}
            look={look}
            sideBySide={wide.value || others.length < 3}
          />
        </div>
      )}
    </div>
  );
}

export function Solution({
  question,
  name,
  secret,
}: {
  question: QuestionView;
  name: string;
  secret?: boolean;
}) {
  if (!question.solution) return null;
  const [answer, ...variants] = question.solution.answers;
  return (
    <div class="solution">
      {question.right !== null && (
        <p class={classes("verdict", question.right ? "right" : "wrong")}>
          {question.right ? <Icon icon="check-mark" /> : <Cross />}
          <span>
            {question.given
              ? `${name} said “${question.given}”`
              : question.right
                ? `${name} got it`
                : `${name} did not get it`}
          </span>
        </p>
      )}
      <p class="answer" dir="auto">
        <span class="muted">{secret ? "For your eyes only" : "The answer"}</span> {answer}
      </p>
      {secret && variants.length > 0 && <p>Also right: {variants.join(", ")}</p>}
      <p class="explanation">{question.solution.explanation}</p>
    </div>
  );
}
