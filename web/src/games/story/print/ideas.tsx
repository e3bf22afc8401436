/** The written answers to the players' own ideas, to look up beside the booklet. */

import { rich, t } from "../../../i18n";
import { Banner, type Block, entry, flow, heading, numbered, paragraph, prose } from "../../../print/flow";
import type { Page } from "../../../print/sheets";
import { listed } from "../../../ui/words";
import { ABILITIES } from "../play/abilities";
import { entries } from "../play/common";
import { cardsOf, option, termsOf, titled } from "./booklet";
import { approachNames, asSteps, itemsIn, names, scenesOf, spoken, stepWriter } from "./steps";
import type { AdventureKit, Reaction, Scene } from "./types.gen";

function titleOf(kit: AdventureKit, { examples = [], approach, about }: Reaction, scene?: Scene): string {
  if (examples[0]) return t("“{idea}”, or the like", { idea: itemsIn(examples[0])[0] ?? "" });
  const kinds = approachNames(kit, approach) || t("Any idea");
  const things = names(about).map((name) => scene?.things?.[name]?.name ?? name);
  return things.length ? t("{kinds}: {things}", { kinds, things: listed(things, "or") }) : kinds;
}

function reactionBlocks(kit: AdventureKit, reactions: Reaction[] = [], scene?: Scene): Block[] {
  const [write, { box, finds }] = [stepWriter(kit), kit.adventure];
  return reactions.flatMap((reaction) => {
    const items = names(reaction.with).map((name) => box.loot[name]?.name ?? finds?.[name]?.name ?? name);
    const terms = [
      items.length > 0 && t("With: {items}.", { items: listed(items, "or") }),
      ...termsOf(kit, reaction),
      reaction.weakness && t("Its weakness: fill twice as many bubbles."),
    ];
    return [
      ...option(titleOf(kit, reaction, scene), terms, true),
      ...write(asSteps(reaction.do), t("No roll."), "p-inset"),
      ...write(asSteps(reaction.pass), t("Pass."), "p-inset"),
      ...write(asSteps(reaction.fail), t("Fail."), "p-inset"),
    ];
  });
}

function sceneBlocks(kit: AdventureKit, scene: Scene, at: number): Block[] {
  const obstacles = entries(scene.things ?? {})
    .filter(([, { way_past }]) => names(way_past).length > 0)
    .flatMap(([, { name, way_past }]) =>
      prose(t("To get past {name}: {kinds}.", { name, kinds: approachNames(kit, way_past) }), "p-note"),
    );
  const blocks = [
    ...reactionBlocks(kit, scene.reactions, scene),
    ...titled(t("If an idea of their own gets them on"), [...obstacles, ...stepWriter(kit)(scene.onward)]),
  ];
  return blocks.length ? [numbered(at + 1, scene.title), ...blocks] : [];
}

export function ideaPages(kit: AdventureKit): Page[] {
  const scenes = scenesOf(kit.adventure).flatMap((scene, at) => sceneBlocks(kit, scene, at));
  const monsters = cardsOf(kit).flatMap(([, card]) => {
    const blocks = [
      ...reactionBlocks(kit, card.reactions),
      ...prose(spoken(card.gives_up), "p-aloud", t("When an idea finishes it.")),
    ];
    return blocks.length ? [heading(card.name, card.icon), ...blocks] : [];
  });
  if (scenes.length + monsters.length === 0) return [];
  const kinds = entries(kit.approaches).map(([, { label, icon, ability }]) =>
    entry(icon, <b>{label}</b>, ABILITIES[ability].short),
  );
  return flow(
    <Banner icon="light-bulb" title={t("Answers to ideas")} under={kit.adventure.title} />,
    [
      paragraph(
        rich(
          "<b>When a child has an idea,</b> say which of these it is, and have them roll against its ability. Then look under the scene or the monster. Each answer works once. If none fits, say what happens yourself: a failure should be as funny as a success.",
        ),
      ),
      ...kinds,
      ...scenes,
      ...monsters,
    ],
    t("Game master only."),
  );
}
