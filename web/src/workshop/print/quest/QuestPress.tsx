import { useState } from "preact/hooks";
import { Pick, Press } from "../Press";
import type { Part } from "../sheets";
import { useParts } from "../useParts";
import { boardPages, wingPages } from "./boards";
import { mapPages } from "./gmMap";
import { keyPages, monsterPages } from "./key";
import { gamingCardPages, heroPages, questCounterPages, questFigurePages, shopPages } from "./pieces";
import { rulesPages } from "./rules";
import { survey } from "./survey";
import type { QuestKit } from "./types.gen";

function partsOf(kit: QuestKit, side: number): Part[] {
  const { quest, board } = kit;
  const found = survey(kit);
  return [
    { id: "rules", name: "Rules", about: "One page, for ordinary dice", pages: rulesPages(), bound: true },
    { id: "map", name: "Game master’s map", about: "With every secret", pages: mapPages(kit, found) },
    { id: "key", name: "Quest book", about: "The key to the map", pages: keyPages(kit, found), bound: true },
    {
      id: "monsters",
      name: "Monster table",
      about: "Those in this quest",
      pages: monsterPages(kit, found),
      bound: true,
    },
    { id: "heroes", name: "Hero sheets", about: `Six heroes at level ${quest.level}`, pages: heroPages(kit) },
    { id: "shop", name: "Shop", about: "Prices, and what things do", pages: shopPages(quest), bound: true },
    { id: "cards", name: "Gaming cards", about: "The same for every quest", pages: gamingCardPages(quest) },
    {
      id: "figures",
      name: "Figures",
      about: "To fold and stand up",
      pages: questFigurePages(kit, found, side),
    },
    {
      id: "counters",
      name: "Counters",
      about: "Furniture, traps and keys",
      pages: questCounterPages(kit, side),
    },
    {
      id: "wings",
      name: "Secret places",
      about: "To lay when they are found",
      pages: wingPages(kit, found, side),
    },
    {
      id: "board",
      name: "Player board",
      about: "It gives nothing away",
      pages: boardPages(board, found.numbers, side),
    },
  ];
}

export function QuestPress({ kit }: { kit: QuestKit }) {
  const [side, setSide] = useState(25);
  const { parts, stale } = useParts(() => partsOf(kit, side), [kit, side]);
  return (
    <Press title={kit.quest.title} parts={parts} stale={stale}>
      <Pick
        legend="Squares on the board"
        value={side}
        options={[
          [25, "25 mm, for miniatures"],
          [20, "20 mm, for less paper"],
        ]}
        onPick={setSide}
      />
    </Press>
  );
}
