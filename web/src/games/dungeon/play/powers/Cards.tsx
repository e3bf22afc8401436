/** Powers as cards: on a hero's sheet, and in pairs to pick from in the shop. */
import "./powers.css";
import { t } from "../../../../i18n";
import { Button } from "../../../../ui/Button";
import { hue, Icon, Medallion } from "../../../../ui/icons/Icon";
import type { Hero, Power, View } from "../../types.gen";
import { captioned, lookOf, type Props, promptOf } from "../common";
import { factsOf, levelDice, restOf } from "./words";

function Face({ view, hero, name }: { view: View; hero: Hero; name: string }) {
  const [power, note] = [view.brief.box.powers[name] as Power, restOf(hero, name)];
  return (
    <>
      <Medallion icon={power.icon} />
      <span class="grow">
        <b>{power.name}</b> {note && <em>{note}</em>}
        <span class="power-text">{power.text}</span>
        <small>{factsOf(power, levelDice(view, hero))}</small>
      </span>
    </>
  );
}

export function PowerList({ view, hero, names }: { view: View; hero: Hero; names: string[] }) {
  if (names.length === 0) return null;
  return (
    <ul class="wares" aria-label={t("Your powers")} style={hue(lookOf(view, hero).colour)}>
      {names.map((name) => (
        <li key={name} class="ware power-card">
          <Face view={view} hero={hero} name={name} />
        </li>
      ))}
    </ul>
  );
}

/** The pairs from which this shopper has yet to pick. */
export function openPairs(view: View, hero: Hero): string[][] {
  return (view.shop?.pairs ?? []).filter((pair) => !pair.some((name) => hero.picks.includes(name)));
}

export function Picks({ game, hero }: { game: Props; hero: Hero }) {
  const { view, act } = game;
  const { powers } = view.brief.box;
  const pairs = view.shop?.pairs ?? [];
  const open = openPairs(view, hero);
  const learn = (power: string) => act({ type: "pick_power", power }, promptOf(game, "shop"));
  return (
    <div class="picks" style={hue(lookOf(view, hero).colour)}>
      {[...pairs].reverse().map((pair) => (
        <fieldset key={pair[0]} class={open.includes(pair) ? "open" : undefined}>
          <legend>{t("Level {level}: pick one", { level: powers[pair[0] ?? ""]?.level ?? 0 })}</legend>
          {pair.map((name) => {
            const isMine = hero.picks.includes(name);
            return (
              <Button
                key={name}
                class="power-card"
                aria-pressed={isMine}
                onClick={() => isMine || learn(name)}
              >
                <Face view={view} hero={hero} name={name} />
                {isMine && <Icon icon="check-mark" />}
              </Button>
            );
          })}
        </fieldset>
      ))}
      <h3>{t("Always yours")}</h3>
      <PowerList view={view} hero={hero} names={hero.powers.filter((name) => !pairs.flat().includes(name))} />
    </div>
  );
}

/** Which of a hero's powers are ready, for the party to plan by. */
export function PowerPips({ view, hero }: { view: View; hero: Hero }) {
  if (hero.powers.length === 0) return null;
  return (
    <p class="power-pips">
      {hero.powers.map((name) => {
        const { icon, name: title } = view.brief.box.powers[name] as Power;
        const rest = restOf(hero, name);
        return (
          <span
            key={name}
            class={rest && "resting"}
            role="img"
            aria-label={rest ? captioned(title, rest) : title}
          >
            <Icon icon={icon} />
          </span>
        );
      })}
    </p>
  );
}
