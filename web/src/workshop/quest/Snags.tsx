import type { Square } from "../../games/dungeon/board/squares";
import type { Desk } from "./desk";
import type { Keeper } from "./keeper";
import { placeName } from "./looks";
import { squareOf } from "./plan";

export interface Snag {
  number: number;
  message: string;
  square: Square | null;
  field: string | null;
}

const MOST_LISTED = 100;

export function snagsOf({ written: { value: written } }: Keeper): Snag[] {
  return (written?.snags ?? []).map(({ message, at, field }, place) => ({
    number: place + 1,
    message,
    field,
    square: at && squareOf(written?.corner ?? 0, at),
  }));
}

export function Snags({ desk, snags }: { desk: Desk; snags: Snag[] }) {
  const goTo = ({ square, field }: Snag) => {
    if (square !== null) desk.seek(square);
    else if (field) desk.tab.value = "quest";
    else desk.pick("start");
  };
  return (
    <ol class="stack listing snags">
      {snags.slice(0, MOST_LISTED).map((snag) => (
        <li key={snag.number}>
          <button type="button" onClick={() => goTo(snag)}>
            <b>{snag.number}</b>
            <span class="grow">
              {snag.message}
              {snag.square !== null && <small class="one-line">{placeName(desk, snag.square)}</small>}
            </span>
          </button>
        </li>
      ))}
    </ol>
  );
}
