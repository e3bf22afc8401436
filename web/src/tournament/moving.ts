/** A winner's token also opens a seat at the final, so nobody types a new code. */
import { call } from "../shell/api";
import { addSeat, keysFor } from "../shell/device";
import { seatAt } from "../shell/names";
import type { Bracket, TableLine, Update } from "../shell/types.gen";

export function tablesOf(bracket: Bracket): TableLine[] {
  return [...bracket.groups, bracket.final];
}

/** For a winner who comes to the bracket without passing the end of their group's game. */
export async function carryWinners({ groups, code: final }: Bracket) {
  for (const { code, winner } of groups) {
    for (const token of winner ? keysFor(code).seats : []) {
      const seen = await call<Update>(`/tables/${code}`, token).catch(() => undefined);
      if (seen && seatAt(seen.table, seen.you)?.team === winner) addSeat(final, token);
    }
  }
}

/** The latest table at which this device has a seat, or has asked for one. */
export function myTable(bracket: Bracket): TableLine | undefined {
  return tablesOf(bracket)
    .reverse()
    .find(({ code }) => keysFor(code).seats.length > 0 || keysFor(code).claim);
}
