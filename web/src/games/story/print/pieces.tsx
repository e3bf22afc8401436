/** Monster cards, the puzzle card, figures, tokens and the handouts. */

import { drawingUrl } from "../../../api/drawings";
import { t } from "../../../i18n";
import {
  Bubbles,
  CardBack,
  cardPages,
  copies,
  counterPages,
  figurePages,
  type Piece,
  Stat,
  twins,
  WIDE_CARD,
} from "../../../print/cutouts";
import { Banner, entry, heading, large, onePage, prose } from "../../../print/flow";
import { fittedOrBrief } from "../../../print/measuring";
import { FRAME, grouped, type Page, times } from "../../../print/sheets";
import { bundled } from "../../../ui/icons/bundledIcon";
import { Icon } from "../../../ui/icons/Icon";
import { joined } from "../../../ui/words";
import { entries } from "../play/common";
import { byParty, cardsOf, type FullCard } from "./booklet";
import { names, scenesOf, stepListsOf, stepsOf } from "./steps";
import type { Adventure, AdventureKit, FilledFolio, Token } from "./types.gen";

const TOKEN = 31;
const FIGURE = 23;

const MOST_ROWS = 12;
const HALF_PAGE = { width: FRAME.width, height: FRAME.height / 2 };

/** Each card, with the most of it that one list of steps can bring. */
function cast(kit: AdventureKit): Array<[FullCard, number]> {
  const lists = scenesOf(kit.adventure).flatMap(stepListsOf);
  const crowds = lists.map((steps) => steps.flatMap((step) => names(step.monsters)));
  crowds.push(
    ...cardsOf(kit).flatMap(([, card]) => card.printed_phases.map(({ special }) => special?.monsters ?? [])),
  );
  return cardsOf(kit).map(([name, card]) => {
    const most = crowds.reduce((most, crowd) => Math.max(most, crowd.filter((it) => it === name).length), 1);
    return [card, card.named ? 1 : Math.min(MOST_ROWS, most)];
  });
}

function MonsterCard({ card, count, brief }: { card: FullCard; count: number; brief: boolean }) {
  return (
    <div
      class="p-card p-monster"
      data-colour={card.label === "ally" ? "rogue" : card.label ? "wizard" : undefined}
    >
      <div>
        <div class="p-who">
          <span class="p-seal">
            <Icon icon={bundled(card.icon, { icon: "imp-laugh" })} />
          </span>
          <p dir="auto">
            <span class="p-name">{card.name}</span>{" "}
            {card.label && <b class="p-number">{card.label === "boss" ? t("Boss") : t("Ally")}</b>}
            {!brief && <small>{card.text}</small>}
          </p>
        </div>
        <div class="p-stats">
          <Stat name={t("To Hit")}>{card.to_hit}</Stat>
          <Stat name={t("Damage")}>{card.damage}</Stat>
          <Stat name={t("ARM")}>{card.arm}</Stat>
          <Stat name={t("Move")}>{card.speed}</Stat>
          <Stat name={t("Reach")}>{card.range}</Stat>
        </div>
        <small>
          <b>{t("HP {hp}.", { hp: byParty(card.hps) })}</b>{" "}
          {brief ? t("Keep a tally of the damage.") : t("Fill a bubble for each point of damage.")}{" "}
          {card.label !== "ally" && t("An argument or an idea fills {sway}.", { sway: card.sway })}{" "}
          {card.printed_phases.length > 1 &&
            t("{phases} equal phases.", { phases: card.printed_phases.length })}
        </small>
        {times(brief ? 0 : count, (row) => (
          <div key={row} class="p-track">
            {count > 1 && <b>{row + 1}</b>}
            <Bubbles count={Math.max(...card.hps)} />
          </div>
        ))}
      </div>
    </div>
  );
}

export function monsterCardPages(kit: AdventureKit): Page[] {
  const fronts = fittedOrBrief(cast(kit), WIDE_CARD, [14, 12.5, 11, 10, 9, 8], ([card, count], brief) => (
    <MonsterCard card={card} count={count} brief={brief} />
  ));
  const back = (
    <CardBack icon="spell-book" title={t("Story Adventure")}>
      <p class="p-label">{t("Who goes there?")}</p>
    </CardBack>
  );
  return cardPages(fronts, WIDE_CARD, copies(fronts.length, back));
}

/** Its two sides share a page and are folded back to back, so any printer will do. */
export function puzzlePages({ puzzle }: Adventure): Page[] {
  if (!puzzle) return [];
  const sides = [
    { name: t("Front"), text: puzzle.front, keys: puzzle.keys ?? [] },
    { name: t("Reverse"), text: puzzle.back, keys: [] },
  ];
  const [front, back] = fittedOrBrief(sides, HALF_PAGE, [17, 15, 13, 11, 9, 8], (side, brief) => (
    <div class="p-card p-puzzle" data-colour="priest">
      <div>
        <p class="p-name" dir="auto">
          <Icon icon="jigsaw-piece" /> {puzzle.title}
        </p>
        <p class="p-riddle" dir="auto">
          {brief
            ? t("This side is too long for a card. The game master will read it from the booklet.")
            : side.text.trim()}
        </p>
        <p class="p-keys">{!brief && side.keys.map((key) => <b key={key}>{key}</b>)}</p>
        <p class="p-label">{side.name}</p>
      </div>
    </div>
  ));
  const turned = <div class="p-fitted p-upside-down">{back}</div>;
  return cardPages([front, turned], HALF_PAGE).map((page) => ({
    ...page,
    note: t("Cut round the outside, and fold across the middle."),
  }));
}

export function storyFigurePages(kit: AdventureKit, folios: FilledFolio[]): Page[] {
  const { vendor } = kit.adventure;
  const heroes = folios.map(({ folio }) => ({
    icon: folio.figure,
    name: folio.name,
    colour: "priest",
    drawing: folio.drawing ? drawingUrl(folio.drawing) : undefined,
  }));
  const others = cast(kit).flatMap(([{ icon, name, label }, count]) =>
    twins(count, { icon, name, colour: label === "ally" ? "rogue" : undefined }),
  );
  const seller = vendor ? [{ icon: vendor.icon, name: vendor.name, colour: "monster" }] : [];
  const blanks = copies(kit.numbers.most_heroes, { icon: "person", name: "________", colour: "blank" });
  return figurePages([...heroes, ...blanks, ...seller, ...others], FIGURE);
}

/** Each look of each person and thing, once. */
export function thingPages({ adventure }: AdventureKit): Page[] {
  const looks = scenesOf(adventure)
    .flatMap((scene) => entries(scene.things ?? {}))
    .flatMap(([, { name, icon, kind, changes = [] }]) =>
      [{ name, icon }, ...changes].map((look) => ({
        name: look.name ?? name,
        icon: look.icon ?? icon,
        colour: kind === "person" || kind === "animal" ? "ranger" : "dwarf",
      })),
    );
  const once = new Map(looks.map((look) => [`${look.name} ${look.icon}`, look]));
  return counterPages([...once.values()], TOKEN, t("In the story’s order. Cut along the lines."));
}

// Translators: where a token is worn.
const WORN_ON = {
  head: t("head"),
  neck: t("neck"),
  body: t("body"),
  feet: t("feet"),
  main_hand: t("main hand"),
  off_hand: t("off hand"),
  pet: t("pet"),
};

export function effectOf(token: Token): string {
  const notes = [
    (token.kind === "gear" || token.kind === "pet") && token.wear && WORN_ON[token.wear],
    token.kind === "buff" && t("buff"),
    token.cursed && t("cursed"),
    token.paw && t("paw mark"),
  ];
  const tags = joined(notes, ", ");
  return joined([token.effect, tags && `(${tags})`]);
}

export function tokenPages(kit: AdventureKit): Page[] {
  const { adventure } = kit;
  const { box, vendor, finds } = adventure;
  const forAll = (tokens: string[]) => tokens.flatMap((name) => copies(kit.numbers.most_heroes, name));
  const wanted = [
    ...box.outfit.weapons.flatMap((name) => copies(2, name)),
    ...forAll([...box.outfit.kit, ...names(adventure.kit), "100g"]),
    ...stepsOf(adventure).flatMap((step) => (step.everyone ? forAll(names(step.give)) : names(step.give))),
    ...cast(kit).flatMap(([card, count]) => copies(count, names(card.loot)).flat()),
    ...(vendor?.stock ?? []).flatMap((name) => copies(box.loot[name]?.kind === "potion" ? 2 : 1, name)),
  ];
  const colours = {
    weapon: "warrior",
    gear: "priest",
    potion: "rogue",
    buff: "wizard",
    pet: "dwarf",
    thing: "ranger",
    gold: "monster",
  };
  const loot = [...grouped(wanted, (name) => name)].flatMap(([name, all]): Piece[] => {
    const token = box.loot[name];
    if (!token) return [];
    const { icon, kind, price } = token;
    const text = joined([effectOf(token), kind !== "gold" && t("{price}g", { price })], " · ");
    const count = Math.min(2 * kit.numbers.most_heroes, all.length);
    return copies(count, { icon, name: token.name, text, colour: colours[kind] });
  });
  const found = Object.values(finds ?? {}).flatMap((find) =>
    find ? { ...find, text: t("Takes no slot") } : [],
  );
  return counterPages(
    [...loot, ...found],
    TOKEN,
    t("Game master only, until they are found. Cut along the lines."),
  );
}

export function vendorPages({ vendor, box }: Adventure): Page[] {
  if (!vendor) return [];
  const stock = vendor.stock.flatMap((name) => box.loot[name] ?? []);
  const under = t(
    "Prices are in gold, which you may pool. Anything that you sell fetches half, rounded down.",
  );
  const ware = (token: Token) => {
    const about = (
      <>
        <b>{token.name}</b>
        <p>{effectOf(token)}</p>
        <small>{token.text}</small>
      </>
    );
    return large(entry(token.icon, about, t("{price}g", { price: token.price })));
  };
  return onePage(
    <Banner icon={bundled(vendor.icon)} title={vendor.name} under={under} />,
    [...prose(vendor.text, "p-aloud"), ...stock.map(ware)],
    t("Keep it hidden until the story calls for it."),
  );
}

export function spellPages({
  adventure: { box },
  numbers,
  signatures,
  first_kit: kit,
}: AdventureKit): Page[] {
  const spells = grouped(
    Object.values(box.spells).flatMap((spell) => spell ?? []),
    (spell) => spell.level,
  );
  const titleOf = (level: number) => {
    const [numeral, from] = ["I".repeat(level), numbers.spell_levels[level]];
    return from
      ? t("Level {numeral}: from character level {from}", { numeral, from })
      : t("Level {numeral} spells", { numeral });
  };
  const weapons = box.outfit.weapons.flatMap((name) => box.loot[name] ?? []);
  const { points, lowest_score: least, top_score: most } = numbers;
  const under = t(
    "Spread {points} points over STR, WIS and DEX, each from {least} to {most}. Max HP is STR + d4, and To Hit is 23 − DEX. Take one weapon, {kit}, and {gold} gold.",
    { points, least, most, kit, gold: box.outfit.gold },
  );
  const row = (icon: string | undefined, name: string, text: string | undefined) =>
    entry(
      icon,
      <>
        <b>{name}</b>
        <small>{text}</small>
      </>,
    );
  return onePage(<Banner icon="quill-ink" title={t("Making a character")} under={under} />, [
    heading(t("Pick a tribe"), "person"),
    ...entries(box.tribes).map(([key, tribe]) => {
      const { name = "", effect = "" } = signatures[key] ?? {};
      return row(
        tribe.figures[0]?.icon,
        tribe.name,
        joined([tribe.text, t("{name}: {effect}.", { name, effect })]),
      );
    }),
    heading(t("Pick a weapon"), "gladius"),
    ...weapons.map((weapon) => row(weapon.icon, weapon.name, weapon.effect)),
    heading(t("Pick your spells"), "sparkles"),
    ...prose(
      t(
        "You know one spell at WIS 8, two at 11, three at 14 and four at 17. If you know any, you learn one more at every second level.",
      ),
    ),
    ...[...spells].flatMap(([level, all]) => [
      { node: <p class="p-label">{titleOf(level)}</p>, keep: true },
      ...all.map((spell) => row(spell.icon, spell.name, spell.effect)),
    ]),
  ]);
}
