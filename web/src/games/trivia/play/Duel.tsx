import { t } from "../../../i18n";
import { nameOf } from "../../../table/seatInfo";
import { classes, wide } from "../../../ui/browser/screen";
import { Icon } from "../../../ui/icons/Icon";
import { Log } from "../../../ui/Log";
import type { DuelView } from "../types.gen";
import { restOf } from "./card/CardFace";
import { Draw, Pool } from "./Draw";
import { Levels } from "./Levels";
import { Characters } from "./players/Characters";
import { OwnTeam, Teams, teamOf } from "./players/Teams";
import type { Props } from "./props";
import { Question } from "./question/Question";
import { Solution } from "./question/Solution";
import { useFit } from "./useFit";

export function Duel(props: Props) {
  const { view, log } = props;
  const inTeams = view.teams.length > 0;
  if (!wide.value) {
    return (
      <div class="duel">
        {inTeams ? <OwnTeam {...props} /> : <Characters {...props} />}
        {(view.stage === "level" || view.stage === "place") && <Pool {...props} />}
        <Stage {...props} />
        {inTeams && <Teams {...props} except={teamOf(view, props.you)} />}
        <SideScores {...props} />
      </div>
    );
  }
  return (
    <div class="duel">
      <Pool {...props} />
      <Stage {...props} />
      <div class="stack duel-log">
        <SideScores {...props} />
        <Log lines={log} most={8} />
      </div>
      {inTeams ? <Teams {...props} /> : <Characters {...props} />}
    </div>
  );
}

function Stage(props: Props) {
  const { view, table } = props;
  const { question } = view;
  const { frame, content, scrolls } = useFit();
  const lastAnswer = question?.solution && (
    <aside class="parchment recap" aria-label={t("The last question")}>
      <p class="muted">{question.text}</p>
      <Solution question={question} name={nameOf(table, question.answerer)} />
    </aside>
  );
  // On a phone the other teams come below, and must be in sight while markers land on them.
  const crowded = view.stage === "place" && view.teams.length > 0 && !wide.value;
  const asking = question && view.stage !== "level" && view.stage !== "place";
  return (
    <section
      class={classes("stage", asking && "with-card", scrolls && "scrolls")}
      aria-label={t("The duel")}
      ref={frame}
      tabIndex={scrolls ? 0 : undefined}
    >
      <div class="fitted" ref={content}>
        <div class="scene">
          {asking ? (
            <Question {...props} question={question} />
          ) : (
            <>
              {view.stage === "level" ? <Levels {...props} /> : <Draw {...props} />}
              {!crowded && lastAnswer}
            </>
          )}
        </div>
      </div>
      <p class="unseen" aria-live="polite">
        {spoken(view)}
      </p>
    </section>
  );
}

/** What a screen reader would miss on the card. The table's page reads out the question and the ruling. */
function spoken({ stage, question }: DuelView): string {
  if (!question) return "";
  if (stage === "question") return restOf(question);
  return question.solution?.explanation ?? "";
}

function SideScores({ view }: Props) {
  if (view.side_scores.length === 0) return null;
  const best = [...view.side_scores].sort((a, b) => b.points - a.points);
  return (
    <p class="side-scores">
      <Icon icon="ghost" /> <b>{t("Side scores:")}</b>{" "}
      {best.map(({ name, points }) => `${name} ${points}`).join(", ")}
    </p>
  );
}
