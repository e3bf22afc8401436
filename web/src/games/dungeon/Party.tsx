import { hue, Icon, Medallion } from "../../ui/Icon";
import { classes } from "../../ui/screen";
import { Gold, LifeTrack } from "../../ui/Tallies";
import { capital } from "../../ui/words";
import { chargeIcon, lookOf } from "./common";
import type { Hero, View } from "./types.gen";

const STATUS = { fallen: "Fallen", escaped: "Escaped", shopping: "Shopping", standing: "" };

export function Life({ hero }: { hero: Hero }) {
  return <LifeTrack label="Life" now={hero.life} most={hero.sheet.life} />;
}

export function Party({ view }: { view: View }) {
  return (
    <ul class="party" aria-label="The party">
      {view.heroes.map((hero) => {
        const look = lookOf(view, hero);
        const active = view.turn?.hero === hero.id;
        const status = STATUS[hero.status] || (view.stage === "shop" && "Ready");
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
                Level {hero.level} {view.brief.box.heroes[hero.kind]?.name}
                {status && ` · ${status}`}
                {active && !!view.turn?.left && ` · ${view.turn.left} to go`}
              </small>
              <Life hero={hero} />
            </div>
          </li>
        );
      })}
    </ul>
  );
}

export function Goal({ view }: { view: View }) {
  return (
    <section class="panel quest-goal" aria-label="The quest">
      <h2>{view.brief.title}</h2>
      <p>{view.brief.goal.text}</p>
      <ul class="tags">
        {view.round > 0 && (
          <li>
            <Icon icon="sands-of-time" /> Round {view.round}
          </li>
        )}
        {view.alarm && (
          <li class="alarmed">
            <Icon icon="ringing-bell" /> Alarm raised
          </li>
        )}
        {view.keys.map((key) => (
          <li key={key}>
            <Icon icon="key" /> {capital(key)}
          </li>
        ))}
        {view.charges.map((charge) => (
          <li key={`charge ${charge.id}`}>
            <Icon icon={chargeIcon(charge)} /> {capital(charge.name)}
            {charge.safe && ": safe"}
          </li>
        ))}
      </ul>
    </section>
  );
}
