import type { SeatInfo, TableInfo } from "./types.gen";

export function seatAt(table: TableInfo, seat: number | null): SeatInfo | undefined {
  return table.seats.find((each) => each.seat === seat);
}

export function nameOf(table: TableInfo, seat: number | null): string {
  return seatAt(table, seat)?.name ?? "";
}

export function refereeTitle(table: TableInfo): string {
  return table.venue ? "Question Master" : "Game master";
}

export function isOffline(seat: SeatInfo | undefined): boolean {
  return !!seat && seat.bot === null && !seat.online;
}

export function listed(items: string[]): string {
  return new Intl.ListFormat("en-GB").format(items);
}

/** The time if it was today, and else the day. */
export function dated(seconds: number): string {
  const date = new Date(seconds * 1000);
  const isToday = date.toDateString() === new Date().toDateString();
  return date.toLocaleString([], isToday ? { timeStyle: "short" } : { dateStyle: "medium" });
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
