import type { GameProps } from "../../shell/contract";
import { counted, listed, nameOf } from "../../shell/names";
import { Icon, Medallion } from "../../ui/Icon";
import { Log } from "../../ui/Log";
import { wide } from "../../ui/screen";
import { Characters } from "./Characters";
import { Draw, Pool } from "./Draw";
import { Levels } from "./Levels";
import { CLASSES } from "./Marker";
import { Question, Solution } from "./Question";
import { OwnTeam, Teams, teamOf } from "./Teams";
import type { GameEvent, View } from "./types.gen";

export type Props = GameProps<View, GameEvent>;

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
      <div class="stack chronicle">
        <SideScores {...props} />
        <Log lines={log} most={8} />
      </div>
      {inTeams ? <Teams {...props} /> : <Characters {...props} />}
    </div>
  );
}

function Stage(props: Props) {
  const { view, table, outcome } = props;
  const { question } = view;
  const lastAnswer = question?.solution && (
    <aside class="parchment recap" aria-label="The last question">
      <p class="muted">{question.text}</p>
      <Solution question={question} name={nameOf(table, question.answerer)} />
    </aside>
  );
  // On a phone the other teams come below, and must be in sight while markers land on them.
  const crowded = view.stage === "place" && view.teams.length > 0 && !wide.value;
  const asking = question && view.stage !== "level" && view.stage !== "place";
  return (
    <section class="stage" aria-label="Play">
      {outcome ? (
        <Victory {...props} />
      ) : asking ? (
        <Question {...props} question={question} />
      ) : (
        <>
          {view.stage === "level" ? <Levels {...props} /> : <Draw {...props} />}
          {!crowded && lastAnswer}
        </>
      )}
    </section>
  );
}

function Victory({ view, table, outcome, ending }: Props) {
  const winner = view.characters.find((character) => character.wounds < character.limit);
  if (!winner || !outcome) return null;
  const scars = winner.wounds ? counted(winner.wounds, "wound") : "not a scratch";
  return (
    <div class="victory stack">
      <div class="laurels">
        <Icon icon="laurels" />
        <Medallion icon={CLASSES[winner.kind].icon} colour={winner.kind} />
      </div>
      <h2 dir="auto">{outcome.text}</h2>
      <p class="muted">
        {view.teams.length > 0
          ? `Well played, ${listed(outcome.winners.map((seat) => nameOf(table, seat)))}.`
          : `${counted(outcome.turns, "question")} asked, and ${scars} to show for it.`}
      </p>
      {ending}
    </div>
  );
}

function SideScores({ view }: Props) {
  if (view.side_scores.length === 0) return null;
  const best = [...view.side_scores].sort((a, b) => b.points - a.points);
  return (
    <p class="side-scores">
      <Icon icon="ghost" /> <b>Side scores:</b>{" "}
      {best.map(({ name, points }) => `${name} ${points}`).join(", ")}
    </p>
  );
}
