/** Intents and bosses in words: beside the board, over it, and in a seat's dock. */
import "./panels.css";
import { t } from "../../../../i18n";
import { classes } from "../../../../ui/browser/screen";
import { hue, Icon, Medallion } from "../../../../ui/icons/Icon";
import { capital, joined } from "../../../../ui/words";
import type { Acted, Monster, PhaseBegan, View } from "../../types.gen";
import type { Square } from "../board/squares";
import { areaAt, heroOf, lookOf } from "../common";
import {
  describePeril,
  howToStop,
  isIdle,
  lookOfIntent,
  lookOfMove,
  type Schemer,
  schemers,
  victimsOf,
} from "./words";

const MOST_LISTED = 6;
const MOST_EXPLAINED = 3;

function monsterOf(view: View, id: number): Monster | undefined {
  return view.monsters.find((monster) => monster.id === id);
}

function phasesOf(view: View, monster: Monster) {
  return view.tactics[monster.kind]?.phases ?? [];
}

/** For a wide screen. Bosses come first, and each move is explained once. */
export function Plans({ view }: { view: View }) {
  const rank = (monster: Schemer) => (phasesOf(view, monster).length > 0 ? 0 : isIdle(view, monster) ? 2 : 1);
  const all = schemers(view).sort((first, second) => rank(first) - rank(second));
  const texts = all.map((monster) => (isIdle(view, monster) ? "" : lookOfIntent(view, monster).text));
  const explained = [...new Set(texts.filter(Boolean))].slice(0, MOST_EXPLAINED);
  if (all.length === 0) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll
    <section class="panel plans" aria-label={t("What the monsters will do")} tabIndex={0}>
      {all.slice(0, MOST_LISTED).map((monster, place) => {
        const { icon, name, text } = lookOfIntent(view, monster);
        return (
          <div key={monster.id} class={classes("scheme", isIdle(view, monster) && "idle")}>
            <span class="schemer">
              <Icon icon={lookOf(view, monster).icon} />
            </span>
            <p class="grow">
              <span class="unseen">{capital(monster.name)}: </span>
              <b>
                <Icon icon={icon} /> {name}
              </b>{" "}
              <span class="victims">{victimsOf(view, monster)}</span>
              <small>
                {joined([
                  explained.includes(text) && texts.indexOf(text) === place && text,
                  howToStop(monster),
                ])}
              </small>
            </p>
          </div>
        );
      })}
      {all.length > MOST_LISTED && (
        <small>{t("And {count} more.", { count: all.length - MOST_LISTED })}</small>
      )}
    </section>
  );
}

function isDrowning(view: View): boolean {
  const hero = heroOf(view, view.you);
  return hero?.status === "standing" && view.plot?.water[areaAt(view.board, hero.square)?.id ?? 0] === 2;
}

export function Peril({ view }: { view: View }) {
  const peril =
    view.stage === "heroes" &&
    (describePeril(view) || (isDrowning(view) && t("Deep water: it hurts to stay")));
  return peril ? (
    <p class="peril">
      <Icon icon="hazard-sign" /> {peril}
    </p>
  ) : null;
}

/** What the picked monster's move does, and how to beat its kind. */
export function AboutFoe({ view, picked }: { view: View; picked: Square | null }) {
  const monster = view.monsters.find(({ square }) => square === picked);
  const tip = monster && view.tactics[monster.kind]?.tip;
  if (!monster || !tip) return null;
  const look = monster.intent && lookOfIntent(view, monster as Schemer);
  return (
    <div class="about-foe">
      {look?.text && (
        <p>
          <Icon icon={look.icon} /> <b>{look.name}</b> {look.text}
        </p>
      )}
      <p>
        <Icon icon="light-bulb" /> {tip}
      </p>
    </div>
  );
}

export function BossBars({ view }: { view: View }) {
  const bosses = view.monsters.filter(({ id }) => view.foes?.phase_marks[id]);
  if (bosses.length === 0) return null;
  return (
    <div class="boss-bars">
      {bosses.map((boss) => {
        const { life, most_life: most } = boss;
        const marks = view.foes?.phase_marks[boss.id] ?? [];
        const [name, phase] = [capital(boss.name), phasesOf(view, boss)[boss.phase - 1]?.name ?? ""];
        const label = t("{name}: life {life} of {most}. Phase {number} of {count}: {phase}", {
          name,
          life,
          most,
          number: boss.phase,
          count: marks.length,
          phase,
        });
        return (
          <div key={boss.id} class="boss-bar" role="img" aria-label={label}>
            <p>
              <b dir="auto">{name}</b> {phase}
            </p>
            <div class="shares">
              {marks.map((top, place) => {
                const share = top - (marks[place + 1] ?? 0);
                const left = Math.min(1, Math.max(0, (life - top + share) / Math.max(1, share)));
                return (
                  <span
                    key={place}
                    class={classes(place === boss.phase - 1 && "now")}
                    style={{ flexGrow: share }}
                  >
                    <i style={{ width: `${100 * left}%` }} />
                  </span>
                );
              })}
            </div>
            <b class="boss-life">{life}</b>
          </div>
        );
      })}
    </div>
  );
}

/** Over the board, while a monster makes its move. */
export function MoveBanner({ view, event }: { view: View; event: Acted }) {
  const monster = monsterOf(view, event.monster);
  if (!monster) return null;
  const { icon, name } = lookOfMove(view, monster, event.move);
  return (
    <div class="power-banner" style={hue("bad")}>
      <Medallion icon={icon} />
      <p>
        <small dir="auto">{capital(monster.name)}</small> <b>{name}</b>
      </p>
    </div>
  );
}

export function Speech({ view, event }: { view: View; event: PhaseBegan }) {
  const monster = monsterOf(view, event.monster);
  const phase = monster && phasesOf(view, monster)[event.phase - 1];
  if (!monster || !phase) return null;
  return (
    <div class="parchment gaming-card speech">
      <Icon icon={lookOf(view, monster).icon} />
      <p>
        <b dir="auto">{capital(monster.name)}</b> {t("“{text}”", { text: phase.says })}
      </p>
    </div>
  );
}
