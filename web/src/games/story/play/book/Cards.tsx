import { rich, t } from "../../../../i18n";
import { classes, wide } from "../../../../ui/browser/screen";
import { bundled } from "../../../../ui/icons/bundledIcon";
import { Icon } from "../../../../ui/icons/Icon";
import type { CardView, View } from "../../types.gen";
import { Bubbles, MANY_BUBBLES, type Row } from "../fight/Bubbles";
import { Paragraphs } from "./Page";

/** With more on the table than these, each row's bubbles are squeezed into a strip. */
const ROOM_FOR_BUBBLES = { wide: 70, narrow: 30 };
export const SIDES = { front: t("Front"), back: t("Reverse") };
const LABELS = { boss: t("Boss"), ally: t("Ally") };

/** S35. It has a row for each monster of its kind. */
export function MonsterCard({ card, rows }: { card: CardView; rows: Row[] }) {
  const isLong = rows.some((row) => row.max_hp > MANY_BUBBLES);
  return (
    <article class={classes("monster-card", card.label, isLong && "long")}>
      <span class="art">
        <Icon icon={bundled(card.icon, { icon: "imp-laugh" })} />
        {card.label && <b>{LABELS[card.label]}</b>}
      </span>
      <div class="grow">
        <p class="title">
          {card.name} {card.phase_title && <small class="phase">{card.phase_title}</small>}
        </p>
        <p class="about">{card.text}</p>
        <p class="figures">
          {rich("To Hit <b>{toHit}</b> · Damage <b>{damage}</b> · ARM <b>{arm}</b>", {
            toHit: card.to_hit,
            damage: card.damage,
            arm: card.arm,
          })}{" "}
          {card.label !== "ally" && (
            <span class="sway">{rich("Talk or an idea fills <b>{bubbles}</b>", { bubbles: card.sway })}</span>
          )}
        </p>
        {rows.map((row) => (
          <p key={row.id} class="monster-row">
            {!!row.number && <b>{row.number}</b>}
            <Bubbles row={row} phases={card.phases} />
            <span class="hp-left" aria-hidden="true">
              {t("{hp} HP", { hp: row.hp })}
            </span>
            {row.hp === 0 && <b>{t("Out cold")}</b>}
          </p>
        ))}
      </div>
    </article>
  );
}

export function MonsterCards({ view }: { view: View }) {
  const foesFirst = [...view.creatures].sort((one, other) => Number(one.is_ally) - Number(other.is_ally));
  const kinds = [...new Set(foesFirst.map(({ card }) => card))];
  // Between fights an ally stands on the map, which needs the room.
  const isNeeded = view.fight || view.is_gm || view.creatures.some(({ is_ally }) => !is_ally);
  if (kinds.length === 0 || !isNeeded) return null;
  const bubbles = view.creatures.reduce((sum, { max_hp }) => sum + max_hp, 0);
  const crowded = kinds.length > 3 || bubbles > ROOM_FOR_BUBBLES[wide.value ? "wide" : "narrow"];
  const isBrief = crowded || kinds.length > 2 || !view.fight;
  return (
    <section
      class={classes("monster-cards", isBrief && "brief", crowded && "crowded")}
      aria-label={t("Monsters and allies")}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
      tabIndex={0}
    >
      {kinds.map((kind) => {
        const card = view.cards[kind];
        const rows = view.creatures.filter((creature) => creature.card === kind);
        const label = rows[0]?.is_ally ? "ally" : card?.label === "boss" ? "boss" : null;
        return card && <MonsterCard key={kind} card={{ ...card, label }} rows={rows} />;
      })}
    </section>
  );
}

/** S37: one side of the puzzle card. */
export function PuzzleSide({ title, side, text }: { title: string; side: keyof typeof SIDES; text: string }) {
  return (
    <article class={classes("puzzle-side", side)}>
      <p class="title">
        <Icon icon="jigsaw-piece" /> {title} <small>{SIDES[side]}</small>
      </p>
      <div class="riddle">
        <Paragraphs text={text} />
      </div>
    </article>
  );
}
