import { Icon } from "../../ui/Icon";
import { classes } from "../../ui/screen";
import { areaAt, type Offer, sameAction } from "./common";
import type { GameAction, Hero, Search, View } from "./types.gen";

const SEARCHES: Array<{ kind: Search["kind"]; name: string; icon: string }> = [
  { kind: "treasure", name: "Treasure", icon: "two-coins" },
  { kind: "traps", name: "Traps", icon: "wolf-trap" },
  { kind: "doors", name: "Doors", icon: "secret-door" },
];

interface SearchesProps {
  view: View;
  hero: Hero;
  offers: Offer[];
  send(action: GameAction): unknown;
}

/** In two words. A tap on the button gets the server's whole sentence. */
function whyNot(view: View, hero: Hero, kind: Search["kind"]): string {
  const area = areaAt(view.board, hero.square);
  if (area && view.searched[kind]?.includes(area.id)) return "Searched";
  if (view.monsters.some(({ square }) => area?.squares.includes(square))) return "Fight first";
  return view.turn?.stage === "move" && kind === "doors" ? "Find a wall" : "Not now";
}

export function Searches({ view, hero, offers, send }: SearchesProps) {
  return (
    <>
      {SEARCHES.map(({ kind, name, icon }) => {
        const action: Search = { type: "search", kind };
        const offer = offers.find((each) => sameAction(action, each.action));
        const odds = offer?.hint?.match(/\d+%/)?.[0] ?? "";
        const why = offer ? undefined : whyNot(view, hero, kind);
        return (
          <button
            key={kind}
            type="button"
            class={classes("search", why && "barred")}
            onClick={() => send(action)}
          >
            <span>
              <span class="unseen">Search for </span>
              <Icon icon={icon} /> {name}
            </span>
            <small>
              {why ?? (
                <>
                  <span aria-hidden="true">Search</span> {odds}
                </>
              )}
            </small>
          </button>
        );
      })}
    </>
  );
}
