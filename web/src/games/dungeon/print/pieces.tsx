/** Hero sheets, Gaming cards, figures, counters and the shop. */

import { rich, t } from "../../../i18n";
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
} from "../../../print/cutouts";
import { Banner, entry, heading, onePage, Table } from "../../../print/flow";
import { fittedOrBrief } from "../../../print/measuring";
import { FRAME, grouped, type Page } from "../../../print/sheets";
import { Icon } from "../../../ui/icons/Icon";
import { listed, signed } from "../../../ui/words";
import { stepsOf } from "../editor/plan/tags";
import { PATCHES, STATUSES } from "../play/powers/words";
import { allyKind, monsterCounts, type QuestLayout } from "./questLayout";
import type { HeroKind, Item, Quest, QuestKit, StartingHero } from "./types.gen";

const HALF_PAGE = { width: FRAME.width, height: FRAME.height / 2 };
/** More of one thing than this are never in use at once. */
const MOST_ALIKE = 24;

function HeroSheet({ kit, hero }: { kit: QuestKit; hero: StartingHero }) {
  const { box, level } = kit.quest;
  const kind = box.heroes[hero.kind] as HeroKind;
  const { sheet, lives } = hero;
  const uses = kind.levels[level - 1]?.uses ?? 0;
  const levels = [
    [t("Level"), t("Life"), t("Attack"), t("Defend"), t("Dodge"), t("Search"), ...(uses ? [t("Knack")] : [])],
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
            <span class="p-name">{kind.name}</span>{" "}
            {t("Level {level}. {blurb}.", { level, blurb: kind.blurb })}
          </p>
          <span class="p-write p-label">{t("Name")}</span>
        </div>
        <div class="p-stats">
          <Stat name={t("Move")}>
            {hero.steps ?? t("{dice}d6{bonus}", { dice: sheet.move_dice, bonus: signed(sheet.move_bonus) })}
          </Stat>
          <Stat name={t("Attack")}>{sheet.attack}</Stat>
          <Stat name={t("Shoot")}>{sheet.far_attack || "–"}</Stat>
          <Stat name={t("Defend")}>{sheet.defence}</Stat>
          <Stat name={t("Dodge")}>{sheet.far_defence}</Stat>
          <Stat name={t("Search")}>{sheet.search}</Stat>
        </div>
        <div class="p-track">
          <b class="p-label">{t("Wounds")}</b> <Bubbles count={Math.max(...lives)} />
        </div>
        <div class="p-spread">
          <div>
            <Table
              rows={[
                [t("Heroes in the party"), 1, 2, 3, 4, 5],
                [t("Your life points"), ...lives],
              ]}
            />
            <Table rows={levels} />
            <small>{t("Each level’s figures, before gear and a small party’s extra life.")}</small>
            <p class="p-label p-spaced">
              {kit.is_advanced ? t("Move, take one action, and move on") : t("Move, then fight, then search")}
            </p>
            <small>
              {t(
                "On a die, 1 to 3 is a skull, and 4 or 5 is a white shield. Defend is for close attacks, and Dodge is for shots.",
              )}
            </small>
          </div>
          <Lines name={t("Knack")}>
            <p>
              {kind.knack_text}{" "}
              {kind.knack === "flask" &&
                t("Roll {count, plural, one {# die} other {# dice}}.", { count: kit.flask_dice })}
            </p>
            {uses > 0 && <Bubbles count={uses} />}
            <p class="p-label">{t("Gear and gold")}</p>
            {kind.gear.map((name) => (
              <small key={name}>
                <b>{box.items[name]?.name}.</b> {box.items[name]?.effect}.
              </small>
            ))}
            <small>{rich("<b>{gold} gold</b> for a new hero.", { gold: hero.gold })}</small>
          </Lines>
        </div>
      </div>
    </div>
  );
}

export function heroPages(kit: QuestKit): Page[] {
  return cardPages(
    fittedOrBrief(kit.heroes, HALF_PAGE, [10, 9, 8], (hero) => <HeroSheet kit={kit} hero={hero} />),
    HALF_PAGE,
  );
}

export function gamingCardPages({ quest: { box }, card_effects }: QuestKit): Page[] {
  const fronts = fittedOrBrief(box.cards, CARD, [10.5, 9], (card) => (
    <div class="p-card p-story-card">
      <div>
        <p class="p-name">{card.title}</p>
        <Icon icon={card.icon} />
        <p>{card.text}</p>
        <b class="p-answer">{card_effects[box.cards.indexOf(card)]}</b>
      </div>
    </div>
  ));
  const back = (
    <CardBack icon="dungeon-gate" title={t("Dungeon Crawl")}>
      <p class="p-label">{t("Gaming card")}</p>
    </CardBack>
  );
  return cardPages(fronts, CARD, copies(fronts.length, back));
}

export function questFigurePages(kit: QuestKit, layout: QuestLayout, side: number): Page[] {
  const { box, captives, helpers = [] } = kit.quest;
  const heroes = Object.values(box.heroes).flatMap((kind) =>
    kind ? { icon: kind.icon, name: kind.name, colour: kind.colour } : [],
  );
  const monsters = [...monsterCounts(kit, layout)].flatMap(([name, count]) =>
    twins(Math.min(MOST_ALIKE, count), {
      icon: box.monsters[name]?.icon,
      name: box.monsters[name]?.name ?? name,
    }),
  );
  const people = captives.map(({ name }) => ({ icon: "person", name, colour: "priest" }));
  const allies = helpers.map(({ kind, name }) => ({
    icon: allyKind(box, kind)?.icon,
    name,
    colour: "ranger",
  }));
  return figurePages([...heroes, ...people, ...allies, ...monsters], side - 2);
}

function advancedCounters({ plates = [], doors, finds = [], triggers = [] }: Quest): Piece[] {
  const each = (count: number, looks: Piece[], colour: string) =>
    looks.flatMap(({ icon, name }) => copies(count, { icon, name, colour }));
  const floods = new Set(triggers.flatMap(stepsOf).flatMap(({ flood }) => flood ?? []));
  const waters = [
    { icon: "droplets", name: t("Shallow water") },
    { icon: "big-wave", name: t("Deep water") },
  ];
  const gates = doors.filter(({ gate }) => gate);
  return [
    ...each(Math.min(MOST_ALIKE, plates.length), [{ icon: "boot-prints", name: t("Floor plate") }], "dwarf"),
    ...each(Math.min(MOST_ALIKE, gates.length), [{ icon: "medieval-gate", name: t("Gate") }], "dwarf"),
    ...each(floods.size, waters, "wizard"),
    ...finds.map(({ name }) => ({ icon: "swap-bag", name, colour: "priest" })),
    ...each(MOST_ALIKE, [{ icon: "hazard-sign", name: t("Danger") }], "warrior"),
    ...each(3, Object.values(STATUSES), "rogue"),
    ...each(9, Object.values(PATCHES), "ranger"),
  ];
}

export function questCounterPages({ quest, is_advanced }: QuestKit, side: number): Page[] {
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
    // Translators: “Open” is on a counter that marks an open door.
    ...some(quest.doors.length, { icon: "open-gate", name: t("Open door"), colour: "ranger" }),
    ...some(quest.doors.filter((door) => door.secret).length, {
      icon: "secret-door",
      name: t("Secret door"),
      colour: "wizard",
    }),
    ...some(quest.exits.length, { icon: "exit-door", name: t("Way out"), colour: "rogue" }),
    ...[...keys].map((name) => ({ icon: "key", name, colour: "priest" })),
    ...treasures.flatMap(({ prize }) =>
      prize ? { icon: "cut-diamond", name: prize, colour: "priest" } : [],
    ),
    ...copies(8, { icon: "broken-heart", name: t("Wound") }),
    ...(is_advanced ? advancedCounters(quest) : []),
  ];
  return counterPages(pieces, side - 2, t("Game master only, until they are laid. Cut along the lines."));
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
          {item.effect}. {who && t("{heroes} only.", { heroes: who })}
        </small>
      </>
    );
    return entry(item.icon, text, `${item.price}`);
  };
  const shelf = (title: { name: string; icon: string }, wanted: (item: Item) => boolean) =>
    items.some(wanted) ? [heading(title.name, title.icon), ...items.filter(wanted).map(row)] : [];
  const under = t(
    "Open before the quest. Prices are in gold, and it buys at half price. It sells no potion to a hero who has {count}.",
    { count: box.party.most_potions },
  );
  return onePage(<Banner icon="swap-bag" title={t("The shop")} under={under} />, [
    ...shelf({ name: t("Weapons"), icon: "gladius" }, (item) => isSold(item) && item.slot === "weapon"),
    ...shelf(
      { name: t("Things to wear"), icon: "breastplate" },
      (item) => isSold(item) && !["weapon", "potion"].includes(item.slot),
    ),
    ...shelf({ name: t("Potions"), icon: "health-potion" }, (item) => isSold(item) && item.slot === "potion"),
    ...shelf({ name: t("Not for sale today"), icon: "padlock" }, (item) => !isSold(item)),
  ]);
}
