import { useState } from "preact/hooks";
import { Pick, Press } from "../Press";
import { type Part, times } from "../sheets";
import { useParts } from "../useParts";
import { aidPages } from "./aids";
import { bookletPages } from "./booklet";
import { folioPages } from "./folio";
import {
  monsterCardPages,
  puzzlePages,
  spellPages,
  storyFigurePages,
  tokenPages,
  vendorPages,
} from "./pieces";
import { rulesPages } from "./rules";
import { tilePages } from "./tiles";
import type { AdventureKit, FilledFolio } from "./types.gen";

function storyParts(kit: AdventureKit): Part[] {
  const { adventure } = kit;
  return [
    { id: "rules", name: "Rules", about: "One page, for ordinary dice", pages: rulesPages(), bound: true },
    {
      id: "booklet",
      name: "Booklet",
      about: "The whole story, to run it from",
      pages: bookletPages(kit),
      bound: true,
    },
    {
      id: "monsters",
      name: "Monster cards",
      about: "With health bubbles",
      pages: monsterCardPages(adventure),
    },
    { id: "puzzle", name: "Puzzle card", about: "To fold in half", pages: puzzlePages(adventure) },
    {
      id: "vendor",
      name: "Vendor’s book",
      about: "What is for sale",
      pages: vendorPages(adventure),
      bound: true,
    },
    { id: "tokens", name: "Tokens", about: "Loot, gold and finds", pages: tokenPages(adventure) },
    { id: "aids", name: "Rulers and a d20", about: "For a house with neither", pages: aidPages() },
    {
      id: "making",
      name: "Making a character",
      about: "Tribes, weapons and spells",
      pages: spellPages(adventure),
      bound: true,
    },
  ];
}

export function AdventurePress({ kit }: { kit: AdventureKit }) {
  const { adventure, saved, ready_mades } = kit;
  const [painted, setPainted] = useState(false);
  const [blanks, setBlanks] = useState(1);
  const [ids, setIds] = useState((saved.length ? saved.slice(0, 5) : ready_mades).map((each) => each.id));
  const story = useParts(() => storyParts(kit), [kit]);

  const people = useParts(() => {
    const chosen = [...saved, ...ready_mades].filter((each) => ids.includes(each.id));
    const folios = folioPages(adventure.box, [...chosen, ...times(blanks, () => undefined)]);
    return [
      { id: "folios", name: "Folios", about: "Choose whose, below", pages: folios },
      {
        id: "figures",
        name: "Figures",
        about: "To fold and stand up",
        pages: storyFigurePages(adventure, chosen),
      },
    ];
  }, [kit, ids, blanks]);
  const chooser = (legend: string, folios: FilledFolio[]) =>
    folios.length > 0 && (
      <fieldset class="labelled">
        <legend>{legend}</legend>
        <div class="press-chips">
          {folios.map(({ id, folio }) => (
            <button
              key={id}
              type="button"
              aria-pressed={ids.includes(id)}
              onClick={() => setIds(ids.includes(id) ? ids.filter((each) => each !== id) : [...ids, id])}
            >
              <span dir="auto">{folio.name}</span> {folios === saved && <small>level {folio.level}</small>}
            </button>
          ))}
        </div>
      </fieldset>
    );
  const parts = [
    ...story.parts,
    ...people.parts,
    { id: "tiles", name: "Map tiles", about: "To scale, for the figures", pages: tilePages(kit, painted) },
  ];
  return (
    <Press title={adventure.title} parts={parts} stale={story.stale || people.stale}>
      {chooser("Folios of your saved characters", saved)}
      {chooser("Ready-made folios", ready_mades)}
      <Pick
        legend="Blank folios"
        value={blanks}
        options={times(6, (count) => [count, `${count}`])}
        onPick={setBlanks}
      />
      <Pick
        legend="Map tiles"
        value={painted}
        options={[
          [false, "Easy on ink"],
          [true, "Full colour"],
        ]}
        onPick={setPainted}
      />
    </Press>
  );
}
