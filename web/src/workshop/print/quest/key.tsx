/** The quest book: what to read out, and what is where. */

import type { Square } from "../../../games/dungeon/board/squares";
import { listed } from "../../../ui/words";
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
} from "../flow";
import { chunked, grouped, type Page, times } from "../sheets";
import { bestiary, idOf, type Survey, squareName } from "./survey";
import type { Area, Lurker, MonsterKind, Quest, QuestKit, Treasure } from "./types.gen";

const SQUARES_A_LINE = 12;

const HABITS: Record<MonsterKind["habit"], string> = {
  brute: "Goes for the nearest hero.",
  hunter: "Goes for the weakest hero in reach.",
  archer: "Finds a clear line, and keeps up to 4 squares away.",
  coward: "Runs, once, when hurt or with no friend within 6 squares.",
  guard: "Stays in its area until it is hurt.",
};
const TRICKS: Record<NonNullable<MonsterKind["trick"]>, string> = {
  summon: "Every second round it calls up a minion, up to two at a time:",
  regenerate: "Regains 1 life point each round.",
  sweep: "Its close attack hits every hero next to it.",
  drain: "Regains the life points that it takes.",
  blink: "When wounded, it appears on the far side of its area.",
};

function winning({ goal, exits, lurkers }: Quest): string {
  const alarm = "Taking the first one raises the alarm.";
  if (goal.kind === "escape")
    return "They win when no hero is left on the board, and at least one has left by the way out.";
  if (goal.kind === "rescue")
    return `They win when every captive has been led to the way out. A hero frees one from the next square, once the area has no monster. ${alarm}`;
  if (goal.kind === "fetch")
    return `They win when every prize has been ${exits.length ? "carried to the way out" : "found"}. ${alarm}`;
  return `They win when every monster ${lurkers.every((each) => each.goal) ? "on the map" : "marked “must be slain”"} is dead.`;
}

function haul(quest: Quest, treasure: Treasure | null | undefined, lead: string): Block[] {
  if (!treasure) return [];
  const things = [
    treasure.gold && `${treasure.gold} gold`,
    ...(treasure.items ?? []).map((item) => quest.box.items[item]?.name),
    treasure.key && `${treasure.key} (a key)`,
    treasure.prize && `${treasure.prize} (a prize)`,
  ].flatMap((thing) => thing || []);
  return [
    ...prose(`${listed(things) || "nothing of any worth"}.`, "p-do p-inset", `${lead}:`),
    ...prose(treasure.text, "p-aloud p-inset"),
  ];
}

function lifeByParty(kind: MonsterKind, life?: number | null): string {
  const first = life ?? kind.life;
  return kind.life_per_hero
    ? `${times(5, (more) => first + more * kind.life_per_hero).join("/")} (1 to 5 heroes)`
    : `${first}`;
}

function areaBlocks(quest: Quest, area: Area, { inside, numbers, floor }: Survey): Block[] {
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
  const alike = <T extends { square: Square; treasure?: Treasure | null }>(
    things: T[],
    draw: (thing: T, squares: Square[]) => Block[],
  ) =>
    [...grouped(things, ({ square, ...rest }) => JSON.stringify(rest)).values()].flatMap((same) =>
      draw(
        same[0] as T,
        same.map((each) => each.square),
      ),
    );
  const lurking = ({ kind, name, life, party = 1, goal, alarm, treasure }: Lurker, squares: Square[]) => {
    const figures = monsters[kind] as MonsterKind;
    const about = [
      name && `${figures.name}.`,
      life && `Life ${lifeByParty(figures, life)}.`,
      goal && !quest.lurkers.every((each) => each.goal) && "Must be slain.",
      alarm && "Comes only after the alarm.",
    ];
    const when = party > 1 ? `${party}${party < 5 ? "+" : ""} heroes` : "";
    return [
      ...line(figures.icon, name ?? figures.name, squares, about.filter(Boolean).join(" "), when),
      ...haul(quest, treasure, "Its slayer gets"),
    ];
  };
  const byParty = (first: Lurker, second: Lurker) => (first.party ?? 1) - (second.party ?? 1);
  const title = numbered(
    numbers.get(idOf(area)) ?? 0,
    area.name || (area.corridor ? "A corridor" : "A room"),
    <>
      Searched <Tick />
    </>,
  );
  const contents = [
    ...prose(area.text, "p-aloud"),
    ...prose(area.note, "p-note"),
    ...prose(area.sealed ? "No way leads here." : "", "p-note"),
    ...alike([...inside.lurkers(area)].sort(byParty), lurking),
    ...inside
      .captives(area)
      .flatMap(({ name, square, text }) => [
        ...line("person", name, [square], "A captive. When freed, read on."),
        ...prose(text, "p-aloud p-inset"),
      ]),
    ...alike(inside.traps(area), ({ kind, damage }, squares) => {
      const trap = traps[kind];
      const about = `${trap?.text} Lose ${damage} life.${trap?.boost ? ` Then ${boostText(trap.boost)}.` : ""}`;
      return line(trap?.icon, `Trap: ${trap?.name}`, squares, about);
    }),
    ...alike(inside.fixtures(area), ({ kind, name, treasure }, squares) => {
      const sort = furniture[kind];
      const aside = [sort?.tall && "tall", sort?.searchable && !treasure && "empty"]
        .filter(Boolean)
        .join(", ");
      return [
        ...line(sort?.icon, name ?? sort?.name ?? kind, squares, "", aside),
        ...haul(quest, treasure, "It holds"),
      ];
    }),
    ...inside.doors(area).flatMap(({ doorway, side, key, secret }) => {
      const other = numbers.get(floor.get(2 * doorway - side) as Square);
      const about = [other && `It leads to ${other}.`, key && `It needs: ${key}.`].filter(Boolean).join(" ");
      const sign = secret
        ? { icon: "secret-door", name: "Secret door" }
        : { icon: "padlock", name: "Locked door" };
      return line(sign.icon, sign.name, [doorway], about);
    }),
    ...line("exit-door", "The way out", inside.exits(area)),
    ...haul(quest, area.treasure, "A search for treasure finds"),
  ];
  return [title, ...(contents.length ? contents : prose("It is empty.", "p-note"))];
}

export function boostText({ stat, amount }: { stat: string; amount: number }): string {
  const size = amount < 0 ? `−${-amount}` : `+${amount}`;
  if (stat === "move" || stat === "search")
    return `${size} to the next ${stat === "move" ? "move" : "search test"}`;
  return `${size} ${Math.abs(amount) === 1 ? "die" : "dice"} in the next ${stat}`;
}

function monsterBlock(quest: Quest, kind: MonsterKind): Block {
  const minion = kind.minion ? ` ${quest.box.monsters[kind.minion]?.name}.` : "";
  const rows = [
    ["Move", "Attack", "Shoot", "Defend", "Dodge", "Gold"],
    [kind.move, kind.attack, kind.far_attack || "–", kind.defence, kind.far_defence, kind.gold],
  ];
  return entry(
    kind.icon,
    <>
      <b>{kind.name}</b> · Life <b>{lifeByParty(kind)}</b>
      <small>
        {kind.blurb} {HABITS[kind.habit]} <b>{kind.trick && TRICKS[kind.trick] + minion}</b>
      </small>
      <Table rows={rows} />
    </>,
  );
}

export function keyPages(kit: QuestKit, survey: Survey): Page[] {
  const { quest } = kit;
  const { monsters } = quest.box;
  const { pursuit, goal } = quest;
  const nameOf = (kind: string) => monsters[kind]?.name ?? kind;
  const roamers = [...new Set(quest.roamers)].map(nameOf);
  const hasAlarm = goal.kind === "fetch" || goal.kind === "rescue";
  const since = goal.kind === "escape" ? "from the start" : "after the alarm";
  const nextLevel = Math.min(5, quest.level + Number(quest.promotes ?? true));
  const under = `A level ${quest.level} quest for 1 to 5 heroes. Only the game master may read on.`;
  return flow(
    <Banner icon="dungeon-gate" title={quest.title} under={under} />,
    [
      heading("Before you start", "scroll-unfurled"),
      ...prose(
        "Read out whatever has a solid bar beside it. A dotted bar is for you alone. Leave out any monster that is marked for more heroes than you have.",
        "p-note",
      ),
      ...prose(quest.intro, "p-aloud"),
      ...prose(goal.text, "p-aloud", "Your goal:"),
      ...prose(winning(quest), "p-note"),
      ...prose(
        `${listed(roamers, "or")}.${roamers.length > 1 ? " Pick by chance." : ""}`,
        "p-note",
        "Roaming monster:",
      ),
      ...prose(hasAlarm ? quest.alarm : "", "p-aloud", "At the alarm:"),
      ...(pursuit && goal.kind !== "slay"
        ? [
            ...prose(
              `every ${pursuit.every} rounds ${since}, one ${nameOf(pursuit.monster)} comes in by the stairs, up to four at a time. It first acts in the next round.`,
              "p-note",
              "Pursuit:",
            ),
            ...prose(pursuit.text, "p-aloud"),
          ]
        : []),
      ...survey.areas.flatMap((area) => areaBlocks(quest, area, survey)),
      heading("If the heroes win", "laurel-crown"),
      ...prose(quest.victory, "p-aloud"),
      ...prose(
        `Every hero, fallen or not, ${quest.reward ? `gets ${quest.reward} gold and ` : ""}is now at least level ${nextLevel}.`,
        "p-do",
      ),
      heading("If they all fall", "tombstone"),
      ...prose(quest.defeat, "p-aloud"),
      ...prose("They keep what they found, and may try again.", "p-do"),
    ],
    "Game master only.",
  );
}

export function monsterPages(kit: QuestKit, survey: Survey): Page[] {
  const kinds = [...bestiary(kit, survey).keys()].flatMap((kind) => kit.quest.box.monsters[kind] ?? []);
  const under = "Its slayer gets the gold, unless it was summoned or came in pursuit.";
  return onePage(
    <Banner icon="orc-head" title="Monsters" under={under} />,
    kinds
      .sort((first, second) => first.level - second.level)
      .map((kind) => large(monsterBlock(kit.quest, kind))),
    "Game master only.",
  );
}
