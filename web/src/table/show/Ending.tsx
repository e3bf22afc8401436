/** How every game ends: places, honours, the player's own result, and the score for the evening. */

import type { ComponentChildren } from "preact";
import type { Outcome, Result, TableInfo } from "../../api/types.gen";
import { t } from "../../i18n";
import { classes, wide } from "../../ui/browser/screen";
import { usePageClass } from "../../ui/hooks/usePageClass";
import { hue, Icon } from "../../ui/icons/Icon";
import type { AnyGameUi, GameProps } from "../gameUi";
import { nameOf } from "../seatInfo";
import { Portrait } from "../seats/Portrait";
import { Evening } from "./Evening";
import { useFitted } from "./useFitted";

const MOST_ON_THE_PODIUM = 6;
const MOST_WITH_RUNNERS_UP = 12;
const LONG_NAME = 11;
const REVEAL_SECONDS = 2;
const CONFETTI = ["gold", "wizard", "rogue", "warrior", "priest"].flatMap((colour) => Array(6).fill(colour));

interface Props {
  ui: AnyGameUi;
  game: GameProps<unknown, unknown>;
  outcome: Outcome;
  /** What can be done next. */
  children?: ComponentChildren;
}

export function isLost({ together, winners }: Outcome): boolean {
  return together && winners.length === 0;
}

function onThePodium({ results, together }: Outcome): Result[] {
  if (together || results.length <= MOST_ON_THE_PODIUM) return results;
  const upTo = (last: number) => results.filter(({ place }) => place !== null && place <= last);
  return results.length <= MOST_WITH_RUNNERS_UP && upTo(3).length <= MOST_ON_THE_PODIUM ? upTo(3) : upTo(1);
}

/** The first place stands in the middle, and each next one on the other side. Equals stay together. */
function standing(results: Result[], result: Result): number {
  const places = [...new Set(results.map(({ place }) => place))];
  const flanksOneWinner = places.length === 2 && results[1]?.place !== 1;
  const rank = flanksOneWinner ? results.indexOf(result) : places.indexOf(result.place);
  return rank % 2 ? -rank : rank;
}

export function Ending({ ui, game, outcome, children }: Props) {
  const { table, you } = game;
  const { results, together } = outcome;
  const own = results.find(({ seat, name }) => seat === you && !name);
  const podium = wide.value ? onThePodium(outcome) : [];
  const others = results.filter((result) => !podium.includes(result));
  const ceremony = useFitted<HTMLDivElement>(wide.value);
  const whatNext = <div class="what-next">{children}</div>;
  usePageClass("has-ending");
  const card = (result: Result) => (
    <Card key={results.indexOf(result)} result={result} outcome={outcome} table={table} />
  );
  return (
    <section
      class={classes(
        "ending",
        together && "together",
        isLost(outcome) && "lost",
        others.length > 0 && "crowded",
        results.length > MOST_WITH_RUNNERS_UP && "packed",
      )}
      aria-label={t("The result")}
    >
      {!isLost(outcome) && <Confetti />}
      <div ref={ceremony} class="ceremony" tabIndex={wide.value ? 0 : undefined}>
        <h2 dir="auto">{outcome.text}</h2>
        {own && !wide.value && <OwnResult result={own} outcome={outcome} />}
        {!wide.value && whatNext}
        {ui.Epilogue && <ui.Epilogue {...game} />}
        {podium.length > 0 && (
          <ol class="podium" aria-label={t("Honours")}>
            {podium.map(card)}
          </ol>
        )}
        {others.length > 0 && (
          <ol class="roll-of-honour" aria-label={podium.length > 0 ? t("More honours") : t("Honours")}>
            {others.map(card)}
          </ol>
        )}
        {own && wide.value && <p class="centred">{own.summary}</p>}
      </div>
      {table.evening && <Evening table={table} scores={table.evening} outcome={outcome} you={you} />}
      {wide.value && whatNext}
    </section>
  );
}

function Card({ result, outcome, table }: { result: Result; outcome: Outcome; table: TableInfo }) {
  const { results, together } = outcome;
  const { seat, place, look, honour, note, name } = result;
  const shown = name || nameOf(table, seat);
  const turn = together ? results.indexOf(result) : results.length - 1 - results.indexOf(result);
  const style = {
    ...hue(look.colour),
    "--after": `${(REVEAL_SECONDS * turn) / results.length}s`,
    "--standing": standing(onThePodium(outcome), result),
  };
  return (
    <li class={classes("result", !together && `place-${place}`)} style={style}>
      <div class="figure-head">
        {place === 1 && <Icon icon="laurels" />}
        <Portrait figure={look.icon} drawing={look.drawing} />
        {!together && place !== null && (
          <span class="place">
            <span class="unseen">{t("Rank")} </span>
            {place}
          </span>
        )}
      </div>
      <p class="who one-line" dir="auto">
        <b class={classes(shown.length > LONG_NAME && "long-name")}>{shown}</b> <small>{note}</small>
      </p>
      <p class="honour">
        <Icon icon={honour.icon} />
        <b dir="auto">{honour.title}</b> <small dir="auto">{honour.feat}</small>
      </p>
    </li>
  );
}

function verdict({ place }: Result, outcome: Outcome): string {
  if (outcome.together) return isLost(outcome) ? t("A brave try!") : t("You did it together!");
  if (place === null) return t("Thanks for playing");
  return t(
    "{place, plural, =1 {You won!} =2 {Second place} =3 {Third place} =4 {Fourth place} =5 {Fifth place} =6 {Sixth place} =7 {Seventh place} =8 {Eighth place} =9 {Ninth place} =10 {Tenth place} other {Place #}}",
    { place },
  );
}

function OwnResult({ result, outcome }: { result: Result; outcome: Outcome }) {
  const { look, honour, summary } = result;
  return (
    <section class="parchment own-result" style={hue(look.colour)} aria-label={t("Your result")}>
      <Portrait figure={look.icon} drawing={look.drawing} />
      <h3>{verdict(result, outcome)}</h3>
      <p class="honour">
        <Icon icon={honour.icon} />
        <b dir="auto">{honour.title}</b> <small dir="auto">{honour.feat}</small>
      </p>
      <p>{summary}</p>
    </section>
  );
}

function Confetti() {
  return (
    <div class="confetti" aria-hidden="true">
      {CONFETTI.map((colour, number) => (
        <i
          key={number}
          style={{
            ...hue(colour),
            left: `${(number * 37) % 100}%`,
            animationDelay: `${1.4 + ((number * 7) % 16) / 10}s`,
            animationDuration: `${2.2 + (number % 4) * 0.3}s`,
          }}
        />
      ))}
    </div>
  );
}
