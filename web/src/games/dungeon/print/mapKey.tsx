/** The quest book: what to read out, and what is where. */

import { rich, t } from "../../../i18n";
import {
  Banner,
  type Block,
  entry,
  flow,
  heading,
  large,
  numbered,
  onePage,
  prose,
  Table,
  Tick,
} from "../../../print/flow";
import { chunked, grouped, type Page } from "../../../print/sheets";
import { joined, listed } from "../../../ui/words";
import type { Square } from "../play/board/squares";
import { allyKind, idOf, monsterCounts, type QuestLayout, squareName } from "./questLayout";
import { tacticsBlocks } from "./tactics";
import { partyOf, tagNote, triggerKey } from "./triggerKey";
import type { Area, Helper, Lurker, MonsterKind, Quest, QuestKit, Treasure } from "./types.gen";

const SQUARES_A_LINE = 12;

const HABITS: Record<MonsterKind["habit"], string> = {
  brute: t("Goes for the nearest hero."),
  hunter: t("Goes for the weakest hero in reach."),
  archer: t("Finds a clear line, and keeps up to 4 squares away."),
  coward: t("Runs, once, when hurt or with no friend within 6 squares."),
  guard: t("Stays in its area until it is hurt."),
};
const TRICKS: Record<Exclude<MonsterKind["trick"], "summon" | null>, string> = {
  regenerate: t("Regains 1 life point each round."),
  sweep: t("Its close attack hits every hero next to it."),
  drain: t("Regains the life points that it takes."),
  blink: t("When wounded, it appears on the far side of its area."),
};

function winning({ goal, exits, lurkers }: Quest): string {
  if (goal.kind === "special") return t("They win when a trigger says so.");
  if (goal.kind === "escape")
    return t("They win when no hero is left on the board, and at least one has left by the way out.");
  if (goal.kind === "rescue")
    return t(
      "They win when every captive has been led to the way out. A hero frees one from the next square, once the area has no monster. Taking the first one raises the alarm.",
    );
  if (goal.kind === "fetch")
    return exits.length
      ? t("They win when every prize has been carried to the way out. Taking the first one raises the alarm.")
      : t("They win when every prize has been found. Taking the first one raises the alarm.");
  return lurkers.every((each) => each.goal)
    ? t("They win when every monster on the map is dead.")
    : t("They win when every monster marked “must be slain” is dead.");
}

function haul(quest: Quest, treasure: Treasure | null | undefined, lead: string): Block[] {
  if (!treasure) return [];
  const things = [
    treasure.gold && t("{gold} gold", { gold: treasure.gold }),
    ...(treasure.items ?? []).map((item) => quest.box.items[item]?.name),
    treasure.key && t("{key} (a key)", { key: treasure.key }),
    treasure.prize && t("{prize} (a prize)", { prize: treasure.prize }),
    treasure.find && t("{find} (a find)", { find: treasure.find }),
  ].flatMap((thing) => thing || []);
  return [
    ...prose(`${listed(things) || t("nothing of any worth")}.`, "p-do p-inset", lead),
    ...prose(treasure.text, "p-aloud p-inset"),
  ];
}

function lifeByParty(lives: number[] = []): string {
  return lives.length > 1 ? t("{lives} (1 to 5 heroes)", { lives: lives.join("/") }) : lives.join();
}

function areaBlocks(kit: QuestKit, area: Area, { inside, numbers, floor }: QuestLayout): Block[] {
  const { quest } = kit;
  const { monsters, furniture, traps } = quest.box;
  const line = (icon: string | undefined, name: string, squares: Square[], about = "", aside = "") =>
    chunked(squares, SQUARES_A_LINE).map((some) =>
      entry(
        icon,
        <>
          <b dir="auto">{name}</b> {some.map((square) => squareName(quest, square)).join(", ")}
          {about && <small>{about}</small>}
        </>,
        aside,
      ),
    );
  const alike = <T extends { square: Square }>(things: T[], draw: (thing: T, squares: Square[]) => Block[]) =>
    [...grouped(things, ({ square, ...rest }) => JSON.stringify(rest)).values()].flatMap((same) => {
      const squares = same.map((each) => each.square);
      return draw(same[0] as T, squares);
    });
  const errand = ({ later, seeks, move, tag }: Helper | Lurker, usual: number) => [
    later && t("Comes only with a trigger."),
    !!seeks &&
      t("Makes for “{tag}”, {move, plural, one {# square} other {# squares}} a round.", {
        tag: kit.labels[seeks] ?? seeks,
        move: move ?? usual,
      }),
    tagNote(kit, tag),
  ];
  const lurking = (lurker: Lurker, squares: Square[]) => {
    const { square, kind, name, life, goal, alarm, treasure } = lurker;
    const figures = monsters[kind] as MonsterKind;
    const about = [
      name && `${figures.name}.`,
      life && t("Life {life}.", { life: lifeByParty(kit.lurker_life[square]) }),
      goal && !quest.lurkers.every((each) => each.goal) && t("Must be slain."),
      alarm && t("Comes only after the alarm."),
      ...errand(lurker, figures.move),
    ];
    return [
      ...line(figures.icon, name ?? figures.name, squares, joined(about), partyOf(lurker)),
      ...haul(quest, treasure, t("Its slayer gets:")),
    ];
  };
  const byParty = (first: Lurker, second: Lurker) => (first.party ?? 1) - (second.party ?? 1);
  const title = numbered(
    numbers.get(idOf(area)) ?? 0,
    area.name || (area.corridor ? t("A corridor") : t("A room")),
    <>
      {t("Searched")} <Tick />
    </>,
  );
  const contents = [
    ...prose(area.text, "p-aloud"),
    ...prose(area.note, "p-note"),
    ...prose(area.sealed ? t("No way leads here.") : "", "p-note"),
    ...prose(tagNote(kit, area.tag) || "", "p-note"),
    ...alike([...inside.lurkers(area)].sort(byParty), lurking),
    ...inside.helpers(area).flatMap((ally) => {
      const { icon, life = 0, move = 0, attack = 0, defence = 0 } = allyKind(quest.box, ally.kind) ?? {};
      const figures = t("An ally: Life {life}, Move {move}, Attack {attack}, Defend {defence}.", {
        life: ally.life ?? life,
        move,
        attack,
        defence,
      });
      return line(icon, ally.name, [ally.square], joined([figures, ...errand(ally, move)]), partyOf(ally));
    }),
    ...alike(inside.plates(area), (plate, squares) =>
      line("boot-prints", t("Floor plate"), squares, tagNote(kit, plate.tag) || "", partyOf(plate)),
    ),
    ...inside
      .captives(area)
      .flatMap(({ name, square, text }) => [
        ...line("person", name, [square], t("A captive. When freed, read on.")),
        ...prose(text, "p-aloud p-inset"),
      ]),
    ...alike(inside.traps(area), ({ kind, damage, known }, squares) => {
      const trap = traps[kind];
      const boost = kit.trap_boosts[kind];
      const about = joined([
        trap?.text,
        t("Lose {damage} life.", { damage }),
        boost && t("Then {boost}.", { boost }),
        kit.is_advanced && known && t("It is in plain sight."),
      ]);
      return line(trap?.icon, t("Trap: {name}", { name: trap?.name ?? "" }), squares, about);
    }),
    ...alike(inside.fixtures(area), ({ kind, name, treasure, use, tag }, squares) => {
      const sort = furniture[kind];
      const aside = joined([sort?.tall && t("tall"), sort?.searchable && !treasure && t("empty")], ", ");
      return [
        ...line(
          sort?.icon,
          name ?? sort?.name ?? kind,
          squares,
          joined([!!use && t("Offer: “{words}”.", { words: use }), tagNote(kit, tag)]),
          aside,
        ),
        ...haul(quest, treasure, t("It holds:")),
      ];
    }),
    ...inside.doors(area).flatMap(({ doorway, side, key, secret, gate, open, tag }) => {
      const number = numbers.get(floor.get(2 * doorway - side) as Square);
      const about = [
        number && t("It leads to {number}.", { number }),
        key && t("It needs: {key}.", { key }),
        open && t("It starts open."),
        tagNote(kit, tag),
      ];
      const sign = secret
        ? { icon: "secret-door", name: t("Secret door") }
        : gate
          ? { icon: "medieval-gate", name: t("Gate") }
          : key
            ? { icon: "padlock", name: t("Locked door") }
            : { icon: "wooden-door", name: t("Door") };
      return line(sign.icon, sign.name, [doorway], joined(about));
    }),
    ...line("exit-door", t("The way out"), inside.exits(area)),
    ...haul(quest, area.treasure, t("A search for treasure finds:")),
  ];
  return [title, ...(contents.length ? contents : prose(t("It is empty."), "p-note"))];
}

function trickOf({ quest, most_minions }: QuestKit, { trick, minion }: MonsterKind): string | null {
  if (trick !== "summon") return trick && TRICKS[trick];
  return t(
    "Every second round it calls up a minion, up to {most, plural, =2 {two} other {#}} at a time: {minion}.",
    { most: most_minions, minion: quest.box.monsters[minion ?? ""]?.name ?? "" },
  );
}

function monsterBlock(kit: QuestKit, id: string, kind: MonsterKind): Block {
  const rows = [
    [t("Move"), t("Attack"), t("Shoot"), t("Defend"), t("Dodge"), t("Gold")],
    [kind.move, kind.attack, kind.far_attack || "–", kind.defence, kind.far_defence, kind.gold],
  ];
  return entry(
    kind.icon,
    <>
      {rich("<b>{name}</b> · Life <b>{life}</b>", { name: kind.name, life: lifeByParty(kit.kind_life[id]) })}
      <small>
        {kind.blurb} {HABITS[kind.habit]} <b>{trickOf(kit, kind)}</b>
      </small>
      <Table rows={rows} />
      {kind.more_dice?.some(Boolean) && (
        <small>
          {t(
            "Against 1 to 5 heroes, add to the dice of every attack and move: {dice}. It rolls at least 1.",
            { dice: kind.more_dice.join("/") },
          )}
        </small>
      )}
    </>,
  );
}

function pursuitBlocks({ quest: { pursuit, goal, box }, most_pursuers: most }: QuestKit): Block[] {
  if (!pursuit || goal.kind === "slay" || goal.kind === "special") return [];
  const monster = box.monsters[pursuit.monster]?.name ?? pursuit.monster;
  const rule = t(
    "every {rounds, plural, one {# round} other {# rounds}} {goal, select, escape {from the start} other {after the alarm}}, a monster comes in by the stairs, up to {most, plural, =4 {four} other {#}} at a time: {monster}. It first acts in the next round.",
    { rounds: pursuit.every, goal: goal.kind, monster, most },
  );
  return [...prose(rule, "p-note", t("Pursuit:")), ...prose(pursuit.text, "p-aloud")];
}

export function keyPages(kit: QuestKit, layout: QuestLayout): Page[] {
  const { quest } = kit;
  const { monsters } = quest.box;
  const { goal } = quest;
  const roamers = [...new Set(quest.roamers)].map((kind) => monsters[kind]?.name ?? kind);
  const hasAlarm = goal.kind === "fetch" || goal.kind === "rescue";
  const under = t("A level {level} quest for 1 to 5 heroes. Only the game master may read on.", {
    level: quest.level,
  });
  return flow(
    <Banner icon="dungeon-gate" title={quest.title} under={under} />,
    [
      heading(t("Before you start"), "scroll-unfurled"),
      ...prose(
        t(
          "Read out whatever has a solid bar beside it. A dotted bar is for you alone. Leave out any monster that is marked for more heroes than you have.",
        ),
        "p-note",
      ),
      ...prose(quest.intro, "p-aloud"),
      ...prose(goal.text, "p-aloud", t("Your goal:")),
      ...prose(winning(quest), "p-note"),
      ...prose(
        roamers.length > 1
          ? t("{monsters}. Pick by chance.", { monsters: listed(roamers, "or") })
          : `${roamers[0]}.`,
        "p-note",
        t("Roaming monster:"),
      ),
      ...prose(hasAlarm ? quest.alarm : "", "p-aloud", t("At the alarm:")),
      ...pursuitBlocks(kit),
      ...layout.areas.flatMap((area) => areaBlocks(kit, area, layout)),
      ...triggerKey(kit),
      heading(t("If the heroes win"), "laurel-crown"),
      ...prose(quest.victory, "p-aloud"),
      ...prose(
        quest.reward
          ? t("Every hero, fallen or not, gets {gold} gold and is now at least level {level}.", {
              gold: quest.reward,
              level: kit.next_level,
            })
          : t("Every hero, fallen or not, is now at least level {level}.", { level: kit.next_level }),
        "p-do",
      ),
      heading(t("If they all fall"), "tombstone"),
      ...prose(quest.defeat, "p-aloud"),
      ...prose(t("They keep what they found, and may try again."), "p-do"),
    ],
    t("Game master only."),
  );
}

export function monsterPages(kit: QuestKit, layout: QuestLayout): Page[] {
  const kinds = [...monsterCounts(kit, layout).keys()].map((id) => ({
    id,
    kind: kit.quest.box.monsters[id] as MonsterKind,
  }));
  const under = t("Its slayer gets the gold, unless it was summoned or came in pursuit.");
  kinds.sort((first, second) => first.kind.level - second.kind.level);
  if (kit.is_advanced) {
    const { box } = kit.quest;
    const blocks = kinds.flatMap(({ id, kind }) => {
      const tactics = box.tactics?.[id];
      return [
        { ...large(monsterBlock(kit, id, kind)), keep: !!tactics },
        ...(tactics ? tacticsBlocks(kit, id, tactics) : []),
      ];
    });
    const how = t(
      "Each takes the next of its moves that could do anything. A boss’s life is cut into equal phases.",
    );
    return flow(
      <Banner icon="orc-head" title={t("Monsters")} under={joined([how, under])} />,
      blocks,
      t("Game master only."),
    );
  }
  return onePage(
    <Banner icon="orc-head" title={t("Monsters")} under={under} />,
    kinds.map(({ id, kind }) => large(monsterBlock(kit, id, kind))),
    t("Game master only."),
  );
}
