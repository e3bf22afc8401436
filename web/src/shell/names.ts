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

export function dated(seconds: number): string {
  const date = new Date(seconds * 1000);
  const isThisYear = date.getFullYear() === new Date().getFullYear();
  const detail: Intl.DateTimeFormatOptions = isThisYear
    ? { hour: "numeric", minute: "2-digit" }
    : { year: "numeric" };
  return date.toLocaleString([], { day: "numeric", month: "short", ...detail });
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
