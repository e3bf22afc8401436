/** Hero sheets, Gaming cards, figures, counters and the shop. */

import { Icon } from "../../../ui/Icon";
import { listed, signed } from "../../../ui/words";
import {
  Bubbles,
  CARD,
  CardBack,
  cardPages,
  copies,
  counterPages,
  figurePages,
  Lines,
  type Piece,
  Stat,
  twins,
} from "../cutting";
import { Banner, entry, heading, onePage, Table } from "../flow";
import { fittedOrBrief } from "../measuring";
import { FRAME, grouped, type Page } from "../sheets";
import { boostText } from "./key";
import { bestiary, type Survey } from "./survey";
import type { Box, Card, HeroKind, Item, Quest, QuestKit, StartingHero } from "./types.gen";

const HALF_PAGE = { width: FRAME.width, height: FRAME.height / 2 };
/** More of one thing than this are never in use at once. */
const MOST_ALIKE = 24;
const FLASK_DICE = 3;

function HeroSheet({ quest, hero }: { quest: Quest; hero: StartingHero }) {
  const { box, level } = quest;
  const kind = box.heroes[hero.kind] as HeroKind;
  const { sheet } = hero;
  const lives = box.party.extra_life.map((extra) => sheet.life + extra);
  const uses = kind.levels[level - 1]?.uses ?? 0;
  const levels = [
    ["Level", "Life", "Attack", "Defend", "Dodge", "Search", ...(uses ? ["Knack"] : [])],
    ...kind.levels.map((each, at) => [
      at + 1,
      each.life,
      signed(each.attack),
      each.defence,
      each.far_defence,
      each.search,
      ...(uses ? [each.uses] : []),
    ]),
  ];
  return (
    <div class="p-card p-player-sheet" data-colour={kind.colour}>
      <div>
        <div class="p-who">
          <span class="p-seal">
            <Icon icon={kind.icon} />
          </span>
          <p>
            <span class="p-name">{kind.name}</span> Level {level}. {kind.blurb}.
          </p>
          <span class="p-write p-label">Name</span>
        </div>
        <div class="p-stats">
          <Stat name="Move">
            {sheet.move_dice}d6{signed(sheet.move_bonus)}
          </Stat>
          <Stat name="Attack">{sheet.attack}</Stat>
          <Stat name="Shoot">{sheet.far_attack || "–"}</Stat>
          <Stat name="Defend">{sheet.defence}</Stat>
          <Stat name="Dodge">{sheet.far_defence}</Stat>
          <Stat name="Search">{sheet.search}</Stat>
        </div>
        <div class="p-track">
          <b class="p-label">Wounds</b> <Bubbles count={Math.max(...lives)} />
        </div>
        <div class="p-spread">
          <div>
            <Table
              rows={[
                ["Heroes in the party", 1, 2, 3, 4, 5],
                ["Your life points", ...lives],
              ]}
            />
            <Table rows={levels} />
            <small>Each level’s figures, before gear and a small party’s extra life.</small>
            <p class="p-label p-spaced">Move, then fight, then search</p>
            <small>
              On a die, 1 to 3 is a skull, and 4 or 5 is a white shield. Defend is for close attacks, and
              Dodge is for shots.
            </small>
          </div>
          <Lines name="Knack">
            <p>
              {kind.knack_text} {kind.knack === "flask" && `Roll ${FLASK_DICE} dice.`}
            </p>
            {uses > 0 && <Bubbles count={uses} />}
            <p class="p-label">Gear and gold</p>
            {kind.gear.map((name) => (
              <small key={name}>
                <b>{box.items[name]?.name}.</b> {box.items[name]?.effect}.
              </small>
            ))}
            <small>
              <b>{hero.gold} gold</b> for a new hero.
            </small>
          </Lines>
        </div>
      </div>
    </div>
  );
}

export function heroPages({ quest, heroes }: QuestKit): Page[] {
  return cardPages(
    fittedOrBrief(heroes, HALF_PAGE, [10, 9, 8], (hero) => <HeroSheet quest={quest} hero={hero} />),
    HALF_PAGE,
  );
}

function effectOf(box: Box, card: Card): string {
  const item = box.items[card.item ?? ""];
  const effects = [
    card.gold && `${card.gold > 0 ? "Gain" : "Lose"} ${Math.abs(card.gold)} gold.`,
    item && `You get ${item.name}: ${item.effect?.toLowerCase()}.`,
    card.heal && `Heal ${card.heal} life points.`,
    card.damage && `Lose ${card.damage} life point${card.damage > 1 ? "s" : ""}.`,
    card.boost && `${boostText(card.boost)}.`,
    card.roamer && "A roaming monster appears next to you, and attacks! You may strike back once.",
  ];
  return effects.filter(Boolean).join(" ") || "Nothing happens.";
}

export function gamingCardPages({ box }: Quest): Page[] {
  const fronts = fittedOrBrief(box.cards, CARD, [10.5, 9], (card) => (
    <div class="p-card p-story-card">
      <div>
        <p class="p-name">{card.title}</p>
        <Icon icon={card.icon} />
        <p>{card.text}</p>
        <b class="p-answer">{effectOf(box, card)}</b>
      </div>
    </div>
  ));
  const back = (
    <CardBack icon="dungeon-gate" title="Dungeon Crawl">
      <p class="p-label">Gaming card</p>
    </CardBack>
  );
  return cardPages(fronts, CARD, copies(fronts.length, back));
}

export function questFigurePages(kit: QuestKit, survey: Survey, side: number): Page[] {
  const { box, captives } = kit.quest;
  const heroes = Object.values(box.heroes).flatMap((kind) =>
    kind ? { icon: kind.icon, name: kind.name, colour: kind.colour } : [],
  );
  const monsters = [...bestiary(kit, survey)].flatMap(([name, count]) =>
    twins(Math.min(MOST_ALIKE, count), {
      icon: box.monsters[name]?.icon,
      name: box.monsters[name]?.name ?? name,
    }),
  );
  const people = captives.map(({ name }) => ({ icon: "person", name, colour: "priest" }));
  return figurePages([...heroes, ...people, ...monsters], side - 2);
}

export function questCounterPages({ quest }: QuestKit, side: number): Page[] {
  const some = (count: number, piece: Piece) => copies(Math.min(MOST_ALIKE, count), piece);
  const ofKinds = (things: Array<{ kind: string }>, kinds: Partial<Record<string, Piece>>, colour: string) =>
    [...grouped(things, (each) => each.kind)].flatMap(([kind, all]) =>
      some(all.length, { icon: kinds[kind]?.icon, name: kinds[kind]?.name ?? kind, colour }),
    );
  const treasures = [...quest.areas, ...quest.fixtures, ...quest.lurkers].flatMap(
    (each) => each.treasure ?? [],
  );
  const keys = new Set(treasures.flatMap((each) => each.key ?? []));
  const pieces = [
    ...ofKinds(quest.fixtures, quest.box.furniture, "dwarf"),
    ...ofKinds(quest.traps, quest.box.traps, "warrior"),
    ...some(quest.doors.length, { icon: "open-gate", name: "Open", colour: "ranger" }),
    ...some(quest.doors.filter((door) => door.secret).length, {
      icon: "secret-door",
      name: "Secret door",
      colour: "wizard",
    }),
    ...some(quest.exits.length, { icon: "exit-door", name: "Way out", colour: "rogue" }),
    ...[...keys].map((name) => ({ icon: "key", name, colour: "priest" })),
    ...treasures.flatMap(({ prize }) =>
      prize ? { icon: "cut-diamond", name: prize, colour: "priest" } : [],
    ),
    ...copies(8, { icon: "broken-heart", name: "Wound" }),
  ];
  return counterPages(pieces, side - 2, "Game master only, until they are laid. Cut along the lines.");
}

export function shopPages({ box, level }: Quest): Page[] {
  const items = Object.values(box.items).flatMap((item) => item ?? []);
  const isSold = (item: Item) => (item.level ?? Infinity) <= level;
  const row = (item: Item) => {
    const who = listed(
      (item.only ?? []).map((kind) => box.heroes[kind]?.name ?? kind),
      "or",
    );
    const text = (
      <>
        <b>{item.name}</b>
        <small>
          {item.effect}. {who && `${who} only.`}
        </small>
      </>
    );
    return entry(item.icon, text, `${item.price}`);
  };
  const shelf = (title: { name: string; icon: string }, wanted: (item: Item) => boolean) =>
    items.some(wanted) ? [heading(title.name, title.icon), ...items.filter(wanted).map(row)] : [];
  const under = `Open before the quest. Prices are in gold, and it buys at half price. It sells no potion to a hero who has ${box.party.most_potions}.`;
  return onePage(<Banner icon="swap-bag" title="The shop" under={under} />, [
    ...shelf({ name: "Weapons", icon: "gladius" }, (item) => isSold(item) && item.slot === "weapon"),
    ...shelf(
      { name: "Things to wear", icon: "breastplate" },
      (item) => isSold(item) && !["weapon", "potion"].includes(item.slot),
    ),
    ...shelf({ name: "Potions", icon: "health-potion" }, (item) => isSold(item) && item.slot === "potion"),
    ...shelf({ name: "Not for sale today", icon: "padlock" }, (item) => !isSold(item)),
  ]);
}
