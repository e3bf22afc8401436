import { useState } from "preact/hooks";
import { t } from "../../../../i18n";
import { classes, wide } from "../../../../ui/browser/screen";
import { Cross, Icon } from "../../../../ui/icons/Icon";
import { otherAnswers } from "../../otherAnswers";
import type { QuestionView } from "../../types.gen";
import { CardSolution } from "../card/CardSolution";

interface Props {
  question: QuestionView;
  name: string;
  /** Only the Question Master and the voters have it so far. */
  secret?: boolean;
  /** This device has been cleared for secrets already. */
  trusted?: boolean;
}

export function Solution({ question, name, secret, trusted }: Props) {
  const [peeksAt, peek] = useState<string>();
  if (!question.solution) return null;
  // A large screen may be the TV.
  if (secret && wide.value && !trusted && peeksAt !== question.text)
    return (
      <div class="solution">
        <button type="button" onClick={() => peek(question.text)}>
          <Icon icon="blindfold" /> {t("Show me the answer, if nobody else can see this screen")}
        </button>
      </div>
    );
  const { given, right } = question;
  const [answer = ""] = question.solution.answers;
  const variants = otherAnswers(question.solution.answers);
  const wordForWord = given?.toLowerCase() === answer.replace(/[()]/g, "").toLowerCase();
  const verdict =
    given && !(right && wordForWord)
      ? t("{name} said “{given}”", { name, given })
      : right
        ? t("{name} got it", { name })
        : t("{name} did not get it", { name });
  return (
    <div class="solution">
      {right !== null && (
        <p class={classes("verdict", right ? "right" : "wrong")}>
          {right ? <Icon icon="check-mark" /> : <Cross />}
          <span>{verdict}</span>
        </p>
      )}
      <CardSolution
        solution={question.solution}
        caption={secret ? t("For your eyes only") : t("The answer")}
      />
      {question.solution.margin && <p>{question.solution.margin}</p>}
      {secret && variants.length > 0 && <p>{t("Also right: {answers}", { answers: variants.join(", ") })}</p>}
      <p class="explanation">{question.solution.explanation}</p>
    </div>
  );
}
