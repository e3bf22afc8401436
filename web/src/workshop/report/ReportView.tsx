import { useState } from "preact/hooks";
import { capital } from "../../ui/words";
import { Length, RateBar } from "./figures";
import { HeatMap } from "./HeatMap";
import { Dangers, Itinerary, Unvisited } from "./Places";
import type { Report } from "./types.gen";
import { Verdict } from "./Verdict";

function Parties({ report: { plan, parties } }: { report: Report }) {
  return (
    <section class="panel stack">
      <h3>Wins and length</h3>
      <table class="figures">
        <thead>
          <tr>
            <th scope="col">{capital(plan.player_nouns[1])}</th>
            <th scope="col" class="roomy">
              Won
            </th>
            <th scope="col">{capital(plan.round_noun)}s</th>
            <th scope="col">Minutes</th>
          </tr>
        </thead>
        <tbody>
          {parties.map(({ players, wins, rounds, minutes, unfinished }) => (
            <tr key={players}>
              <th scope="row" class="party-size">
                {players}
              </th>
              <td>
                {wins && <RateBar rate={wins} />}
                {unfinished > 0 && <small class="fault">{unfinished} unfinished</small>}
              </td>
              <td class="length">
                <Length span={rounds} />
              </td>
              <td class="length">
                <Length span={minutes} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <small class="muted">
        The whisker on each bar is its 95% interval, where the true rate very likely lies. A length is the
        median, then the shortest and the longest.
      </small>
    </section>
  );
}

export function ReportView({ report }: { report: Report }) {
  const { plan, parties } = report;
  const [size, setSize] = useState<number | null>(null);
  const [picked, setPicked] = useState<number>();
  const findings = parties.find((party) => party.players === size) ?? report.overall;
  const hasMap = plan.places.some((place) => place.cells.length > 0);
  return (
    <>
      <div class="report-columns">
        <Verdict {...report}>
          <ul class="remarks">
            {report.remarks.map((remark) => (
              <li key={remark}>{remark}</li>
            ))}
          </ul>
        </Verdict>
        <Parties report={report} />
      </div>
      <section class="panel stack">
        <div class="row wrap">
          <h3 class="report-heading">
            {hasMap
              ? `Where ${plan.player_nouns[1]} fall`
              : `${capital(plan.fall_noun)}s, by ${plan.place_noun}`}{" "}
            <small class="muted">in {findings.games.toLocaleString("en-GB")} games</small>
          </h3>
          <fieldset class="row party-filter" aria-label="Size of party">
            {[report.overall, ...parties].map(({ players }) => (
              <button
                key={players}
                type="button"
                aria-label={players ? `${players} ${plan.player_nouns[players > 1 ? 1 : 0]}` : "All sizes"}
                aria-pressed={players === findings.players}
                onClick={() => setSize(players)}
              >
                {players ?? "All"}
              </button>
            ))}
          </fieldset>
        </div>
        {hasMap ? (
          <div class="map-and-dangers">
            <HeatMap plan={plan} findings={findings} picked={picked} />
            <Dangers plan={plan} findings={findings} picked={picked} onPick={setPicked} />
          </div>
        ) : (
          <Itinerary plan={plan} findings={findings} />
        )}
      </section>
      <Unvisited plan={plan} findings={findings} />
    </>
  );
}
