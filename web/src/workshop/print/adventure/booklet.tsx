/** The game master's booklet: all that is needed to run an adventure with no computer. */
import { counted, listed } from "../../../ui/words";
import { Banner, type Block, entry, flow, heading, numbered, prose, runsOf, Tick } from "../flow";
import { chunked, type Page, times } from "../sheets";
import { checkText, conditionText, markName, names, scenesOf, spoken, stepsOf, stepWriter } from "./steps";
import { mapBlocks } from "./tiles";
import type { Act, Adventure, AdventureKit, Card, Option, Scene } from "./types.gen";

const ON_PAPER = [
  [
    "Read out",
    "whatever has a solid bar beside it. For [name], say the name of whoever acted last. A dotted bar is for you alone, and bold type is something to do.",
  ],
  [
    "In each scene,",
    "lay its tile, read it out and ask, “What do you do?” Find the choice nearest to their answer, or pick an ability and let them try. Tick a choice once it is taken: it cannot be taken again unless it says so.",
  ],
  [
    "If they come back",
    "to a scene, skip its opening. Use what is written for a return, if anything, and then the choices that are left.",
  ],
  [
    "Work down",
    "each passage, and skip what follows an “If” that is not true. At “Go to” or “The act ends”, stop there and do so.",
  ],
  [
    "Story marks",
    "are the words after “Tick”. They remember what has happened. Keep them in the list below, in pencil.",
  ],
  ["Where a note", "says to tap, or to let the computer do it, you do it with the rules page and the dice."],
];

function label(text: string): Block {
  return { node: <p class="p-label">{text}</p>, keep: true };
}

function titled(title: string, blocks: Block[]): Block[] {
  return blocks.length ? [label(title), ...blocks] : [];
}

function section(title: { name: string; icon: string }, blocks: Block[]): Block[] {
  return blocks.length ? [heading(title.name, title.icon), ...blocks] : [];
}

function option(title: string, terms: Array<string | false | 0 | undefined>, tick: boolean): Block[] {
  const [first, ...more] = runsOf(terms.filter(Boolean).join(" "));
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

function termsOf(adventure: Adventure, way: Pick<Option, "if" | "pay" | "check">) {
  return [
    way.if?.trim() && `Only if ${conditionText(adventure, way.if)}.`,
    way.pay && `It costs ${way.pay} gold.`,
    checkText(way.check) && `Roll against ${checkText(way.check)}.`,
  ];
}

function storyBlocks(adventure: Adventure): Block[] {
  const write = stepWriter(adventure);
  const scenes = scenesOf(adventure);
  const choiceBlocks = (choice: Option) => [
    ...option(
      choice.label,
      [...termsOf(adventure, choice), choice.repeat && "It can be taken again."],
      !choice.repeat,
    ),
    ...write(choice.do, "", "p-inset"),
    ...write(choice.pass, "Pass.", "p-inset"),
    ...write(choice.fail, "Fail.", "p-inset"),
  ];
  const sceneBlocks = (scene: Scene) => [
    numbered(scenes.indexOf(scene) + 1, scene.title, `Tile: ${adventure.tiles[scene.tile]?.name}`),
    ...(scene.again?.length
      ? [...titled("If they have been here before", write(scene.again)), label("The first time")]
      : []),
    ...prose(spoken(scene.aloud), "p-aloud"),
    ...prose(spoken(scene.secret), "p-note"),
    ...write(scene.enter),
    ...titled("If someone searches (once)", write(scene.search)),
    ...titled("After a fight here, however it ends", write(scene.defeated)),
    ...titled("When the puzzle is solved", write(scene.solved)),
    ...titled("They might…", (scene.choices ?? []).flatMap(choiceBlocks)),
  ];
  const ending = (act: Act, at: number) => {
    const next = adventure.acts[at + 1]?.scenes[0];
    return [
      heading(`When act ${at + 1} ends`, "laurel-crown"),
      ...(act.xp ?? []).flatMap((award) =>
        prose(
          `${award.for}${award.if?.trim() ? `, if ${conditionText(adventure, award.if)}` : ""}.`,
          "p-text",
          `${award.xp} XP each:`,
        ),
      ),
      ...prose(next ? `Everyone heals. Have a snack, then go to ${scenes.indexOf(next) + 1}.` : "", "p-do"),
      ...prose(next ? "" : spoken(adventure.ending), "p-aloud"),
    ];
  };
  return adventure.acts.flatMap((act, at) => [
    {
      node: (
        <p class="p-act">
          Act {at + 1}: {act.title}
        </p>
      ),
      keep: true,
    },
    ...act.scenes.flatMap(sceneBlocks),
    ...ending(act, at),
  ]);
}

export function byParty(first: number, step: number): string {
  return step ? `${times(5, (more) => first + more * step).join("/")} for 1 to 5 characters` : `${first}`;
}

function monsterBlocks(adventure: Adventure, card: Card): Block[] {
  const loot = [
    ...(card.gold ? [`${card.gold} gold`] : []),
    ...names(card.loot).map((name) => adventure.box.loot[name]?.name ?? name),
  ];
  const figures = (
    <>
      <b dir="auto">{card.name}</b>
      <small>
        HP {byParty(card.hp, card.hp_per_hero ?? 0)}. To Hit {card.to_hit}, damage {card.damage}, ARM{" "}
        {card.arm ?? 0}. Moves {card.speed ?? 6} feet, reaches {card.range ?? 6}, weighs{" "}
        {counted(card.pounds ?? 100, "pound")}.
        {card.label !== "ally" &&
          ` Successes to talk it round: ${byParty(card.resolve ?? 1, Number(card.label === "boss"))}.`}
        {card.grabs && " It picks up loot that is lying about."}
      </small>
    </>
  );
  return [
    { node: <div class="p-spaced">{entry(card.icon, figures, card.label).node}</div>, keep: true },
    ...prose(card.text, "p-note"),
    ...(card.ways ?? []).flatMap((way) => [
      ...option(way.label, termsOf(adventure, way), false),
      ...prose(spoken(way.say), "p-aloud p-inset", "Talked round."),
      ...prose(spoken(way.fail), "p-aloud p-inset", "Fail."),
    ]),
    ...prose(spoken(card.beaten), "p-aloud", "At 0 HP."),
    ...prose(loot.length ? `Beaten or talked round, it leaves ${listed(loot)}.` : "", "p-do"),
  ];
}

function markBlocks(adventure: Adventure): Block[] {
  const flags = [...new Set(stepsOf(adventure).flatMap((step) => names(step.set)))].sort();
  return chunked(flags.map(markName), 2).map((pair, at, all) => ({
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
  const { puzzle, levels, box } = adventure;
  const extras = listed(names(adventure.kit).map((name) => box.loot[name]?.name ?? name));
  const raising = `Raise any character below level ${levels[0]} to it${extras && `, and give each of those: ${extras}`}. The ready-made folios are at that level, with their points still to spend${extras && ", and need these tokens too"}.`;
  const under = `${adventure.blurb ?? ""} Levels ${levels[0]} to ${levels[1]}. Only the game master may read on.`;
  const cards = Object.values(adventure.monsters ?? {}).flatMap((card) => card ?? []);
  const solving = puzzle && [
    ...prose(puzzle.front, "p-aloud", "Front."),
    ...prose(puzzle.back, "p-aloud", "Back."),
    ...puzzle.hints.flatMap((hint, at) => prose(hint, "p-note", `Hint ${at + 1}.`)),
    ...prose(`${listed(puzzle.answers, "or")}.`, "p-do", "The answer:"),
    ...prose(puzzle.solution, "p-note"),
  ];
  const mishaps = [
    ...prose(`Roll a d20, and again if it is over ${box.mishaps.length}.`, "p-note"),
    ...box.mishaps.flatMap((mishap, at) => prose(spoken(mishap.text), "p-text p-fine", `${at + 1}.`)),
  ];
  return flow(
    <Banner icon="spell-book" title={adventure.title} under={under} />,
    [
      ...section(
        { name: "Running it from paper", icon: "quill-ink" },
        ON_PAPER.flatMap(([lead, text]) => prose(text, "p-text", lead)),
      ),
      ...section({ name: "About this story", icon: "open-book" }, [
        ...prose(adventure.guide, "p-note"),
        ...prose(levels[0] ? raising : "", "p-do"),
      ]),
      ...section({ name: "Story marks", icon: "check-mark" }, markBlocks(adventure)),
      ...section({ name: "How the tiles join", icon: "treasure-map" }, mapBlocks(kit)),
      ...storyBlocks(adventure),
      ...section(
        { name: "Monsters and allies", icon: "imp-laugh" },
        cards.flatMap((card) => monsterBlocks(adventure, card)),
      ),
      ...section({ name: `The puzzle: ${puzzle?.title}`, icon: "jigsaw-piece" }, solving ?? []),
      ...section(
        { name: "Rescues, to use in turn", icon: "health-potion" },
        (adventure.rescues ?? []).flatMap((text, at) => prose(spoken(text), "p-aloud", `${at + 1}.`)),
      ),
      ...section({ name: "Mishaps, for a roll of 1", icon: "rolling-dices" }, mishaps),
    ],
    "Game master only.",
  );
}
