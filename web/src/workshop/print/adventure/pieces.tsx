/** Monster cards, the puzzle card, figures, tokens and the handouts. */
import { drawingUrl } from "../../../shell/drawings";
import { bundled } from "../../../ui/bundled";
import { Icon } from "../../../ui/Icon";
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
} from "../cutting";
import { Banner, entry, heading, large, onePage, prose } from "../flow";
import { fittedOrBrief } from "../measuring";
import { FRAME, grouped, type Page, times } from "../sheets";
import { byParty } from "./booklet";
import { names, scenesOf, stepListsOf, stepsOf } from "./steps";
import type { Adventure, Card, FilledFolio, Token } from "./types.gen";

const TOKEN = 31;
const FIGURE = 23;
const MOST_HEROES = 5;
const MOST_ROWS = 12;
const HALF_PAGE = { width: FRAME.width, height: FRAME.height / 2 };

/** Each card, with the most of it that one list of steps can bring. */
function cast(adventure: Adventure): Array<[Card, number]> {
  const lists = scenesOf(adventure).flatMap(stepListsOf);
  const crowds = lists.map((steps) =>
    grouped(
      steps.flatMap((step) => names(step.monsters)),
      (name) => name,
    ),
  );
  return Object.entries(adventure.monsters ?? {}).map(([name, card]) => {
    const most = crowds.reduce((most, crowd) => Math.max(most, crowd.get(name)?.length ?? 0), 1);
    return [card as Card, card?.named ? 1 : Math.min(MOST_ROWS, most)];
  });
}

function MonsterCard({ card, count, brief }: { card: Card; count: number; brief: boolean }) {
  const more = card.hp_per_hero ?? 0;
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
            {card.label && <b class="p-number">{card.label === "boss" ? "Boss" : "Ally"}</b>}
            {!brief && <small>{card.text}</small>}
          </p>
        </div>
        <div class="p-stats">
          <Stat name="To Hit">{card.to_hit}</Stat>
          <Stat name="Damage">{card.damage}</Stat>
          <Stat name="ARM">{card.arm ?? 0}</Stat>
          <Stat name="Move">{card.speed ?? 6}</Stat>
          <Stat name="Reach">{card.range ?? 6}</Stat>
        </div>
        <small>
          <b>HP {byParty(card.hp, more)}.</b>{" "}
          {brief ? "Keep a tally of the damage." : "Fill a bubble for each point of damage."}
        </small>
        {times(brief ? 0 : count, (row) => (
          <div key={row} class="p-track">
            {count > 1 && <b>{row + 1}</b>}
            <Bubbles count={card.hp + more * (MOST_HEROES - 1)} />
          </div>
        ))}
      </div>
    </div>
  );
}

export function monsterCardPages(adventure: Adventure): Page[] {
  const fronts = fittedOrBrief(
    cast(adventure),
    WIDE_CARD,
    [14, 12.5, 11, 10, 9, 8],
    ([card, count], brief) => <MonsterCard card={card} count={count} brief={brief} />,
  );
  const back = (
    <CardBack icon="spell-book" title="Story Adventure">
      <p class="p-label">Who goes there?</p>
    </CardBack>
  );
  return cardPages(fronts, WIDE_CARD, copies(fronts.length, back));
}

/** Its two sides share a page and are folded back to back, so any printer will do. */
export function puzzlePages({ puzzle }: Adventure): Page[] {
  if (!puzzle) return [];
  const sides = [
    { name: "Front", text: puzzle.front, keys: puzzle.keys ?? [] },
    { name: "Back", text: puzzle.back, keys: [] },
  ];
  const [front, back] = fittedOrBrief(sides, HALF_PAGE, [17, 15, 13, 11, 9, 8], (side, brief) => (
    <div class="p-card p-puzzle" data-colour="priest">
      <div>
        <p class="p-name" dir="auto">
          <Icon icon="jigsaw-piece" /> {puzzle.title}
        </p>
        <p class="p-riddle" dir="auto">
          {brief
            ? "This side is too long for a card. The game master will read it from the booklet."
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
    note: "Cut round the outside, and fold across the middle.",
  }));
}

export function storyFigurePages(adventure: Adventure, folios: FilledFolio[]): Page[] {
  const { vendor } = adventure;
  const heroes = folios.map(({ folio }) => ({
    icon: folio.figure,
    name: folio.name,
    colour: "priest",
    drawing: folio.drawing ? drawingUrl(folio.drawing) : undefined,
  }));
  const others = cast(adventure).flatMap(([{ icon, name, label }, count]) =>
    twins(count, { icon, name, colour: label === "ally" ? "rogue" : undefined }),
  );
  const seller = vendor ? [{ icon: vendor.icon, name: vendor.name, colour: "monster" }] : [];
  const blanks = copies(MOST_HEROES, { icon: "person", name: "________", colour: "blank" });
  return figurePages([...heroes, ...blanks, ...seller, ...others], FIGURE);
}

export function effectOf(token: Token): string {
  const place = token.kind === "gear" && token.wear && `${token.wear.replace("_", " ")}`;
  const notes = [
    place,
    token.kind === "buff" && "buff",
    token.kind === "pet" && "pet",
    token.cursed && "cursed",
    token.paw && "paw mark",
  ];
  const tags = notes.filter(Boolean).join(", ");
  return [token.effect, tags && `(${tags})`].filter(Boolean).join(" ");
}

export function tokenPages(adventure: Adventure): Page[] {
  const { box, vendor, finds } = adventure;
  const forAll = (tokens: string[]) => tokens.flatMap((name) => copies(MOST_HEROES, name));
  const wanted = [
    ...box.outfit.weapons.flatMap((name) => copies(2, name)),
    ...forAll([...box.outfit.kit, ...names(adventure.kit), "100g"]),
    ...stepsOf(adventure).flatMap((step) => (step.everyone ? forAll(names(step.give)) : names(step.give))),
    ...cast(adventure).flatMap(([card, count]) => copies(count, names(card.loot)).flat()),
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
    const text = [effectOf(token), token.kind !== "gold" && `${token.price}g`].filter(Boolean).join(" · ");
    return copies(Math.min(2 * MOST_HEROES, all.length), {
      icon: token.icon,
      name: token.name,
      text,
      colour: colours[token.kind],
    });
  });
  const found = Object.values(finds ?? {}).flatMap((find) =>
    find ? { ...find, text: "Takes no slot" } : [],
  );
  return counterPages(
    [...loot, ...found],
    TOKEN,
    "Game master only, until they are found. Cut along the lines.",
  );
}

export function vendorPages({ vendor, box }: Adventure): Page[] {
  if (!vendor) return [];
  const stock = vendor.stock.flatMap((name) => box.loot[name] ?? []);
  const under = "Prices are in gold, which you may pool. Anything that you sell fetches half, rounded down.";
  return onePage(
    <Banner icon={bundled(vendor.icon)} title={vendor.name} under={under} />,
    [
      ...prose(vendor.text, "p-aloud"),
      ...stock.map((token) =>
        large(
          entry(
            token.icon,
            <>
              <b>{token.name}</b>
              <p>{effectOf(token)}</p>
              <small>{token.text}</small>
            </>,
            `${token.price}g`,
          ),
        ),
      ),
    ],
    "Keep it hidden until the story calls for it.",
  );
}

export function spellPages({ box }: Adventure): Page[] {
  const spells = grouped(
    Object.values(box.spells).flatMap((spell) => spell ?? []),
    (spell) => spell.level,
  );
  const titles = ["Level I spells", "Level II: from character level 2", "Level III: from character level 4"];
  const tribes = Object.values(box.tribes).flatMap((tribe) => tribe ?? []);
  const weapons = box.outfit.weapons.flatMap((name) => box.loot[name] ?? []);
  const kit = box.outfit.kit.map((name) => box.loot[name]?.name).join(" and a ");
  const under = `Spread 30 points over STR, WIS and DEX, each from 3 to 18. Max HP is STR + d4, and To Hit is 23 − DEX. Take one weapon, a ${kit}, and ${box.outfit.gold} gold.`;
  const row = (icon: string | undefined, name: string, text: string | undefined) =>
    entry(
      icon,
      <>
        <b>{name}</b>
        <small>{text}</small>
      </>,
    );
  return onePage(<Banner icon="quill-ink" title="Making a character" under={under} />, [
    heading("Pick a tribe", "person"),
    ...tribes.map((tribe) => row(tribe.figures[0]?.icon, tribe.name, tribe.text)),
    heading("Pick a weapon", "gladius"),
    ...weapons.map((weapon) => row(weapon.icon, weapon.name, weapon.effect)),
    heading("Pick your spells", "sparkles"),
    ...prose(
      "You know one spell at WIS 8, two at 11, three at 14 and four at 17. If you know any, you learn one more at every second level.",
    ),
    ...[...spells].flatMap(([level, all]) => [
      { node: <p class="p-label">{titles[level - 1]}</p>, keep: true },
      ...all.map((spell) => row(spell.icon, spell.name, spell.effect)),
    ]),
  ]);
}
