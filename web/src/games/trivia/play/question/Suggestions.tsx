import { t } from "../../../../i18n";
import { listed } from "../../../../ui/words";
import type { QuestionView } from "../../types.gen";

/** Who suggests this answer, as a phrase. Empty if nobody does. */
export function backers({ suggestions }: QuestionView, text: string): string {
  const names = suggestions.filter((each) => each.text === text).map((each) => each.name);
  return names.length > 0
    ? t("{count, plural, one {{names} suggests} other {{names} suggest}}", {
        count: names.length,
        names: listed(names),
      })
    : "";
}

interface Props {
  question: QuestionView;
  /** What a tap on a suggestion does, if the viewer may answer with it. */
  adopt: (value: string) => (() => void) | undefined;
}

/** They keep their order, so that none moves from under a thumb when it gains a backer. */
export function Suggestions({ question, adopt }: Props) {
  const texts = [...new Map(question.suggestions.map(({ value, text }) => [value, text]))];
  if (texts.length === 0) return null;
  return (
    <ul class="suggestions" aria-label={t("Suggestions")}>
      {texts.map(([value, text]) => {
        const onClick = adopt(value);
        const body = (
          <span>
            <small>{backers(question, text)}</small> <b dir="auto">{text}</b>
          </span>
        );
        return (
          <li key={value}>
            {onClick ? (
              <button type="button" onClick={onClick}>
                {body}
                <span class="adopt">{t("Use it")}</span>
              </button>
            ) : (
              <div>{body}</div>
            )}
          </li>
        );
      })}
    </ul>
  );
}
