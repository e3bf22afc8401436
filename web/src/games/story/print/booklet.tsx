/** The game master's booklet: all that is needed to run an adventure with no computer. */

import { locale, rich, t } from "../../../i18n";
import {
  Banner,
  type Block,
  entry,
  flow,
  heading,
  numbered,
  paragraph,
  prose,
  runsOf,
  Tick,
} from "../../../print/flow";
import { chunked, type Page } from "../../../print/sheets";
import { joined, listed } from "../../../ui/words";
import { ABILITIES } from "../play/abilities";
import { entries } from "../play/common";

import { puzzleAnswer } from "./puzzle";
import { approachNames, names, scenesOf, spoken, stepsOf, stepWriter } from "./steps";
import { mapBlocks } from "./tiles";
import type { Act, AdventureKit, Card, CardFigures, Option, PrintedPhase, Scene } from "./types.gen";

const onPaper = () => [
  rich(
    "<b>Read out</b> whatever has a solid bar beside it. For [name], say the name of whoever acted last. A dotted bar is for you alone, and bold type is something to do.",
  ),
  rich(
    "<b>In each scene,</b> lay its tile, read it out and ask, “What do you do?” Find the choice nearest to their answer, or look in “Answers to ideas”, or pick an ability and let them try. Tick a choice once it is taken: it cannot be taken again unless it says so.",
  ),
  rich(
    "<b>If they come back</b> to a scene, skip its opening. Use what is written for a return, if anything, and then the choices that are left.",
  ),
  rich(
    "<b>Work down</b> each passage, and skip what follows an “If” that is not true. At “Go to” or “The act ends”, stop there and do so.",
  ),
  rich(
    "<b>Story marks</b> are the words after “Tick”. They remember what has happened. Keep them in the list below, in pencil.",
  ),
  rich(
    "<b>Where a note</b> says to tap, or to let the computer do it, you do it with the rules page and the dice.",
  ),
];

function label(text: string): Block {
  return { node: <p class="p-label">{text}</p>, keep: true };
}

export function titled(title: string, blocks: Block[]): Block[] {
  return blocks.length ? [label(title), ...blocks] : [];
}

function section(title: { name: string; icon: string }, blocks: Block[]): Block[] {
  return blocks.length ? [heading(title.name, title.icon), ...blocks] : [];
}

export function option(title: string, terms: Array<string | false | 0 | undefined>, tick: boolean): Block[] {
  const [first, ...more] = runsOf(joined(terms));
  const node = (
    <p class="p-option">
      {tick ? <Tick /> : <b class="p-again">∞</b>}
      <span>
        <b dir="auto">{title}</b> <small>{first}</small>
      </span>
    </p>
  );
  return [{ node, keep: true }, ...prose(more.join(" "), "p-text p-inset")];
}

export function termsOf({ conditions }: AdventureKit, way: Pick<Option, "if" | "pay" | "check">) {
  const [condition, check] = [conditions[way.if ?? ""], names(way.check)];
  const abilities = listed(check.map((each) => ABILITIES[each].short));
  return [
    condition && t("Only if {condition}.", { condition }),
    way.pay && t("It costs {gold} gold.", { gold: way.pay }),
    check.length === 1 && t("Roll against {abilities}.", { abilities }),
    check.length > 1 && t("Roll against the average of {abilities}.", { abilities }),
  ];
}

/** Who and what to put on the tile, and how the story changes them. */
function thingBlocks({ conditions }: AdventureKit, scene: Scene): Block[] {
  const things = entries(scene.things ?? {}).map(([, thing]) => thing);
  const always = things.filter((thing) => !conditions[thing.if ?? ""]).map(({ name }) => name);
  const sentences = things.flatMap(({ name, if: when = "", changes = [] }) => [
    conditions[when] && t("While {condition}: {name}.", { condition: conditions[when] ?? "", name }),
    ...changes.map((change) => {
      const condition = conditions[change.if] ?? "";
      return change.name || change.icon
        ? t("Once {condition}, swap {name} for its other picture.", { condition, name })
        : t("Once {condition}, move {name}.", { condition, name });
    }),
  ]);
  const text = joined([always.length > 0 && `${listed(always)}.`, ...new Set(sentences)]);
  return prose(text, "p-note p-fine", t("On the tile:"));
}

function endingBlocks({ adventure: { endings = [], ending }, conditions }: AdventureKit): Block[] {
  const several = endings.flatMap(({ title, text, if: when = "" }, at) => [
    ...option(
      t("Ending {number} of {of}: {title}", { number: at + 1, of: endings.length, title }),
      [conditions[when] ? t("If {condition}.", { condition: conditions[when] ?? "" }) : t("Otherwise.")],
      true,
    ),
    ...prose(spoken(text), "p-aloud p-inset"),
  ]);
  return [
    ...titled(t("Read the first ending that is true"), several),
    ...prose(spoken(ending), "p-aloud", several.length > 0 && t("And then.")),
  ];
}

function storyBlocks(kit: AdventureKit): Block[] {
  const { adventure } = kit;
  const write = stepWriter(kit);
  const scenes = scenesOf(adventure);
  const choiceBlocks = (choice: Option) => [
    ...option(
      choice.label,
      [...termsOf(kit, choice), choice.repeat && t("It can be taken again.")],
      !choice.repeat,
    ),
    ...write(choice.do, "", "p-inset"),
    ...write(choice.pass, t("Pass."), "p-inset"),
    ...write(choice.fail, t("Fail."), "p-inset"),
  ];
  const sceneBlocks = (scene: Scene) => [
    numbered(
      scenes.indexOf(scene) + 1,
      scene.title,
      t("Tile: {tile}", { tile: adventure.tiles[scene.tile]?.name ?? "" }),
    ),
    ...(scene.again?.length
      ? [...titled(t("If they have been here before"), write(scene.again)), label(t("The first time"))]
      : []),
    ...thingBlocks(kit, scene),
    ...prose(spoken(scene.aloud), "p-aloud"),
    ...prose(spoken(scene.secret), "p-note"),
    ...write(scene.enter),
    ...titled(t("If someone searches (once)"), write(scene.search)),
    ...titled(t("After a fight here, however it ends"), write(scene.defeated)),
    ...titled(t("When the puzzle is solved"), write(scene.solved)),
    ...titled(t("They might…"), (scene.choices ?? []).flatMap(choiceBlocks)),
  ];
  const ending = (act: Act, at: number) => {
    const next = adventure.acts[at + 1]?.scenes[0];
    return [
      heading(t("When act {number} ends", { number: at + 1 }), "laurel-crown"),
      ...(act.xp ?? []).flatMap(({ for: reason, if: when = "", xp }) => {
        const condition = kit.conditions[when];
        return prose(
          condition ? t("{reason}, if {condition}.", { reason, condition }) : `${reason}.`,
          "p-text",
          t("{xp} XP each:", { xp }),
        );
      }),
      ...(next
        ? prose(
            t("Everyone heals. Have a snack, then go to {number}.", { number: scenes.indexOf(next) + 1 }),
            "p-do",
          )
        : endingBlocks(kit)),
    ];
  };
  return adventure.acts.flatMap((act, at) => [
    {
      node: <p class="p-act">{t("Act {number}: {title}", { number: at + 1, title: act.title })}</p>,
      keep: true,
    },
    ...act.scenes.flatMap(sceneBlocks),
    ...ending(act, at),
  ]);
}

export function byParty(figures: number[]): string {
  if (new Set(figures).size === 1) return `${figures[0]}`;
  return t("{figures} for 1 to {most} characters", { figures: figures.join("/"), most: figures.length });
}

/** A card, with the figures that the rules work out for it. */
export type FullCard = Card & CardFigures;

export function cardsOf({ adventure, cards }: AdventureKit): Array<[string, FullCard]> {
  return entries(cards).map(([name, figures]) => [
    name,
    { ...(adventure.monsters?.[name] as Card), ...figures },
  ]);
}

function phaseBlocks(kit: AdventureKit, { title, say, special }: PrintedPhase, at: number): Block[] {
  const opening = [
    label(t("Phase {number}: {title}", { number: at + 1, title })),
    ...prose(spoken(say), "p-aloud"),
  ];
  if (!special) return opening;
  const { damage, everyone, dodge } = special;
  const helpers = special.monsters.map((name) => kit.adventure.monsters?.[name]?.name ?? name);
  const effects = [
    everyone ? t("It is aimed at everyone.") : t("It is aimed at whoever has most HP."),
    dodge.length > 0 &&
      t("Roll against {abilities} to escape it.", {
        abilities: listed(dodge.map((each) => ABILITIES[each].short)),
      }),
    damage && t("Damage {damage}.", { damage }),
    special.stun && t("Whoever is caught loses a turn."),
    helpers.length > 0 && t("Add to the fight: {foes}.", { foes: listed(helpers) }),
    special.foiled_by.length > 0 &&
      t("To foil it: {kinds}.", { kinds: approachNames(kit, special.foiled_by) }),
  ];
  return [
    ...opening,
    ...prose(joined(effects), "p-text", `${special.name}.`),
    ...prose(spoken(special.warning), "p-aloud p-inset", t("A round ahead.")),
    ...prose(spoken(special.blow), "p-aloud p-inset", t("It comes.")),
    ...prose(spoken(special.foiled), "p-aloud p-inset", t("Foiled.")),
  ];
}

function monsterBlocks(kit: AdventureKit, card: FullCard): Block[] {
  const { adventure } = kit;
  const { to_hit: toHit, damage, arm, speed, range, pounds } = card;
  const loot = [
    ...(card.gold ? [t("{gold} gold", { gold: card.gold })] : []),
    ...names(card.loot).map((name) => adventure.box.loot[name]?.name ?? name),
  ];
  const friend = adventure.monsters?.[card.friend ?? ""]?.name;
  const sentences = [
    t("HP {hp}. To Hit {toHit}, damage {damage}, ARM {arm}.", { hp: byParty(card.hps), toHit, damage, arm }),
    t("Moves {speed} feet, reaches {range}, weighs {pounds, plural, one {# pound} other {# pounds}}.", {
      speed,
      range,
      pounds,
    }),
    card.label !== "ally" &&
      t("An argument or an idea fills {sway, plural, one {# bubble} other {# bubbles}}.", {
        sway: card.sway,
      }),
    friend && t("If kindness finishes it, {friend} joins the party.", { friend }),
    card.grabs && t("It picks up loot that is lying about."),
  ];
  const figures = (
    <>
      <b dir="auto">{card.name}</b>
      <small>{joined(sentences)}</small>
    </>
  );
  const label = card.label && { boss: t("boss"), ally: t("ally") }[card.label];
  return [
    { node: <div class="p-spaced">{entry(card.icon, figures, label).node}</div>, keep: true },
    ...prose(card.text, "p-note"),
    ...(card.ways ?? []).flatMap((way) => [
      ...option(
        way.label,
        [...termsOf(kit, way), way.approach && `(${approachNames(kit, way.approach)})`],
        true,
      ),
      ...prose(spoken(way.reply), "p-aloud p-inset", t("Pass.")),
      ...prose(spoken(way.say), "p-aloud p-inset", t("Talked round.")),
      ...prose(spoken(way.fail), "p-aloud p-inset", t("Fail.")),
    ]),
    ...card.printed_phases.flatMap((phase, at) => phaseBlocks(kit, phase, at)),
    ...prose(spoken(card.beaten), "p-aloud", t("At 0 HP.")),
    ...prose(
      loot.length ? t("Beaten or talked round, it leaves {loot}.", { loot: listed(loot) }) : "",
      "p-do",
    ),
  ];
}

function markBlocks({ adventure, marks }: AdventureKit): Block[] {
  const flags = [...new Set(stepsOf(adventure).flatMap((step) => names(step.set)))];
  const inOrder = flags.map((flag) => marks[flag] ?? flag).sort(new Intl.Collator(locale).compare);
  return chunked(inOrder, 2).map((pair, at, all) => ({
    keep: at < all.length - 1,
    node: (
      <p class="p-mark-row">
        {pair.map((name) => (
          <span key={name}>
            <Tick /> {name.slice(0, 200)}
          </span>
        ))}
      </p>
    ),
  }));
}

export function bookletPages(kit: AdventureKit): Page[] {
  const { adventure } = kit;
  const { puzzle, box } = adventure;
  const [first, last] = adventure.levels;
  const extras = listed(names(adventure.kit).map((name) => box.loot[name]?.name ?? name));
  const raising = extras
    ? t(
        "Raise any character below level {first} to it, and give each of those: {extras}. The ready-made folios are at that level, with their points still to spend, and need these tokens too.",
        { first, extras },
      )
    : t(
        "Raise any character below level {first} to it. The ready-made folios are at that level, with their points still to spend.",
        { first },
      );
  const under = [
    adventure.blurb,
    t("Levels {first} to {last}. Only the game master may read on.", { first, last }),
  ].join(" ");
  const solving = puzzle && [
    ...prose(puzzle.front, "p-aloud", t("Front.")),
    ...prose(puzzle.back, "p-aloud", t("Back.")),
    ...puzzle.hints.flatMap((hint, at) => prose(hint, "p-note", t("Hint {number}.", { number: at + 1 }))),
    ...(puzzle.wrong ?? []).flatMap((text) => prose(spoken(text), "p-aloud", t("A wrong try."))),
    ...puzzleAnswer(kit, puzzle),
    ...prose(puzzle.solution, "p-note"),
  ];
  const mishaps = [
    ...prose(t("Roll a d20, and again if it is over {count}.", { count: box.mishaps.length }), "p-note"),
    ...box.mishaps.flatMap((mishap, at) => prose(spoken(mishap.text), "p-text p-fine", `${at + 1}.`)),
  ];
  return flow(
    <Banner icon="spell-book" title={adventure.title} under={under} />,
    [
      ...section({ name: t("Running it from paper"), icon: "quill-ink" }, onPaper().map(paragraph)),
      ...section({ name: t("About this story"), icon: "open-book" }, [
        ...prose(adventure.guide, "p-note"),
        ...prose(first ? raising : "", "p-do"),
      ]),
      ...section({ name: t("Story marks"), icon: "check-mark" }, markBlocks(kit)),
      ...section({ name: t("How the tiles join"), icon: "treasure-map" }, mapBlocks(kit)),
      ...storyBlocks(kit),
      ...section(
        { name: t("Monsters and allies"), icon: "imp-laugh" },
        cardsOf(kit).flatMap(([, card]) => monsterBlocks(kit, card)),
      ),
      ...section(
        { name: t("The puzzle: {title}", { title: puzzle?.title ?? "" }), icon: "jigsaw-piece" },
        solving ?? [],
      ),
      ...section(
        { name: t("Rescues, to use in turn"), icon: "health-potion" },
        (adventure.rescues ?? []).flatMap((text, at) => prose(spoken(text), "p-aloud", `${at + 1}.`)),
      ),
      ...section({ name: t("Mishaps, for a roll of 1"), icon: "rolling-dices" }, mishaps),
    ],
    t("Game master only."),
  );
}
