import { capital, counted, percent } from "../../ui/words";
import type { Findings, Plan, Visits } from "./types.gen";

const MOST_DANGERS = 6;
const MOST_CAUSES = 3;

interface Props {
  plan: Plan;
  findings: Findings;
}

function mostFalls({ places }: Findings): number {
  return places.reduce((most, visits) => Math.max(most, visits.falls), 1);
}

function Toll({ visits, most }: { visits: Visits; most: number }) {
  const causes = visits.causes.slice(0, MOST_CAUSES).map(({ name, count }) => `${name} (${count})`);
  return (
    <>
      <span class="toll" style={{ width: `${(100 * visits.falls) / most}%` }} />
      <small class="muted">{causes.join(" · ")}</small>
    </>
  );
}

/** The worst rooms. Picking one outlines it on the map. */
export function Dangers({
  plan,
  findings,
  picked,
  onPick,
}: Props & { picked?: number; onPick(at: number): void }) {
  const worst = [...findings.places.entries()]
    .filter(([, visits]) => visits.falls)
    .sort(([, a], [, b]) => b.falls - a.falls);
  if (worst.length === 0) return <p>Nobody fell.</p>;
  return (
    <ol class="dangers">
      {worst.slice(0, MOST_DANGERS).map(([at, visits]) => (
        <li key={at}>
          <button type="button" aria-current={at === picked} onClick={() => onPick(at)}>
            <span class="row">
              <span class="grow">{plan.places[at]?.name}</span>
              {counted(visits.falls, plan.fall_noun)}
            </span>
            <Toll visits={visits} most={mostFalls(findings)} />
          </button>
        </li>
      ))}
    </ol>
  );
}

/** For content with no map: every place, in its group. */
export function Itinerary({ plan, findings }: Props) {
  const groups = [...new Set(plan.places.map((place) => place.group))];
  const most = mostFalls(findings);
  return (
    <div class="itinerary">
      {groups.map((group) => (
        <section key={group} class="stack">
          <h4>{group}</h4>
          <ol>
            {plan.places.map((place, at) => {
              const visits = findings.places[at];
              if (!visits || place.group !== group) return null;
              return (
                <li
                  key={at}
                  class={visits.reached ? "" : "is-unreached"}
                  style={{ "--heat": Math.sqrt(visits.falls / most) }}
                >
                  <span class="row">
                    <b class="grow">{place.name}</b>
                    <small class="muted">
                      {visits.reached
                        ? `${percent(visits.reached / findings.games)} get here`
                        : "Never reached"}
                    </small>
                  </span>
                  {visits.falls > 0 && (
                    <>
                      {counted(visits.falls, plan.fall_noun)}
                      <Toll visits={visits} most={most} />
                    </>
                  )}
                </li>
              );
            })}
          </ol>
        </section>
      ))}
    </div>
  );
}

export function Unvisited({ plan, findings }: Props) {
  const missed = [...findings.never, ...findings.seldom];
  return (
    <section class="panel stack">
      <h3>{capital(plan.place_noun)}s that bots missed</h3>
      {missed.length === 0 && <p>None. Each was reached in at least one game in five.</p>}
      <ul class="unvisited">
        {missed.map((at) => {
          const [place, reached] = [plan.places[at], findings.places[at]?.reached];
          return (
            <li key={at} class="row">
              <span class="grow">
                {place?.name}{" "}
                <small class="muted">{place?.is_secret ? "behind a secret door" : place?.group}</small>
              </span>
              <b>{reached ? `${percent(reached / findings.games)} of games` : "Never reached"}</b>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
