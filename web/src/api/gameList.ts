import { effect, signal } from "@preact/signals";
import { t } from "../i18n";
import { ownerKey } from "./device";
import { call, sleep } from "./http";
import type { Catalogue, Entry, GameInfo, TableInfo } from "./types.gen";

const RETRY_MS = 3000;

export const catalogue = signal<Catalogue | null>(null);

let latest = 0;

export async function loadCatalogue() {
  const mine = ++latest;
  while (mine === latest) {
    try {
      const loaded = await call<Catalogue>("/catalogue", ownerKey.peek());
      // Replies can overtake each other, and a guest's must not replace the owner's.
      if (mine === latest) catalogue.value = loaded;
      return;
    } catch {
      await sleep(RETRY_MS);
    }
  }
}

// The owner sees more, so look again when this device is paired.
effect(() => {
  ownerKey.value;
  loadCatalogue();
});

/** What a kind of content or record is called. A new game's kind goes by its id. */
export function kindName(kind: string): string {
  return t(
    "{kind, select, deck {deck} quest {quest} adventure {adventure} campaign {campaign} other {{kind}}}",
    { kind },
  );
}

/** A game's decks, quests or adventures, with the one that a table starts on first. */
export function contentFor(game: string): Entry[] {
  const entries = catalogue.value?.content.filter((entry) => entry.game === game) ?? [];
  const isFirst = ({ name }: Entry) => name === gameInfo(game)?.first_content;
  return [...entries.filter(isFirst), ...entries.filter((entry) => !isFirst(entry))];
}

/** The first quest of each campaign, or the like. */
export function seriesFor(game: string): Entry[] {
  return contentFor(game).filter((entry) => entry.starts_series);
}

/** In groups, each where its first member was. Those of no series come last. */
export function bySeries<Item extends { series?: string }>(items: Item[]): Array<[string, Item[]]> {
  const titles = new Set([...items.flatMap(({ series }) => series || []), ""]);
  return [...titles]
    .map((title): [string, Item[]] => [title, items.filter(({ series = "" }) => series === title)])
    .filter(([, members]) => members.length > 0);
}

export function gameInfo(name: string): GameInfo | undefined {
  return catalogue.value?.games.find((game) => game.name === name);
}

export const hasLikes = (table: TableInfo) => !!gameInfo(table.game)?.mixes_content;
