import { t } from "../../../../i18n";
import { classes } from "../../../../ui/browser/screen";
import { hue, Icon, Medallion } from "../../../../ui/icons/Icon";
import { Gold, LifeTrack } from "../../../../ui/Tallies";
import { capital } from "../../../../ui/words";
import type { Hero, View } from "../../types.gen";
import { chargeIcon, lookOf } from "../common";
import { AllyCards, Finds } from "../plot/Panels";
import { PowerPips } from "../powers/Cards";

const STATUS = { fallen: t("Fallen"), escaped: t("Escaped"), shopping: t("Shopping"), standing: "" };

export function Life({ hero }: { hero: Hero }) {
  return <LifeTrack label={t("Life")} now={hero.life} most={hero.sheet.life} />;
}

export function Party({ view }: { view: View }) {
  return (
    <ul class="party" aria-label={t("The party")}>
      {view.heroes.map((hero) => {
        const look = lookOf(view, hero);
        const kind = view.brief.box.heroes[hero.kind]?.name ?? "";
        const active = view.exploring
          ? view.pressed && view.moving.includes(hero.id)
          : view.turn?.hero === hero.id;
        const status =
          (view.is_advanced && hero.status === "fallen" ? t("Down") : STATUS[hero.status]) ||
          ((view.stage === "shop" || (!active && !!view.plans[hero.id] && !view.exploring)) && t("Ready"));
        return (
          <li
            key={hero.id}
            class={classes("hero-card", hero.status)}
            style={hue(look.colour)}
            aria-current={active}
          >
            <Medallion {...look} />
            <div class="grow">
              <p class="row">
                <b class="grow one-line" dir="auto">
                  {hero.name}
                </b>
                <Gold amount={hero.gold} />
              </p>
              <small>
                {t("Level {level} {kind}", { level: hero.level, kind })}
                {status && ` · ${status}`}
                {active &&
                  view.turn?.hero === hero.id &&
                  !!view.turn.left &&
                  ` · ${t("{count, plural, one {# step} other {# steps}}", { count: view.turn.left })}`}
              </small>
              <Life hero={hero} />
              <PowerPips view={view} hero={hero} />
            </div>
          </li>
        );
      })}
      <AllyCards view={view} />
    </ul>
  );
}

export function Goal({ view }: { view: View }) {
  return (
    <section class="panel quest-goal" aria-label={t("The quest")}>
      <h2>{view.brief.title}</h2>
      <p>{view.plot?.goal ?? view.brief.goal.text}</p>
      <ul class="tags">
        {view.round > 0 && (
          <li>
            <Icon icon="sands-of-time" /> {t("Round {round}", { round: view.counted_round })}
          </li>
        )}
        {view.alarm && (
          <li class="alarmed">
            <Icon icon="ringing-bell" /> {t("Alarm raised")}
          </li>
        )}
        {view.key_names.map((name, place) => (
          <li key={view.keys[place]}>
            <Icon icon="key" /> {capital(name)}
          </li>
        ))}
        {view.charges.map((charge) => (
          <li key={`charge ${charge.id}`}>
            <Icon icon={chargeIcon(charge)} />{" "}
            {charge.safe ? t("{name}: safe", { name: capital(charge.name) }) : capital(charge.name)}
          </li>
        ))}
      </ul>
      <Finds view={view} />
    </section>
  );
}
