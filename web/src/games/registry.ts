/** The one place in the client that lists the games. Their screens and tools are fetched only when needed. */
import type { ContentTools } from "../library/contentTools";
import type { GameModules } from "../table/games";
import { lazyPage } from "../ui/lazyPage";

interface Game extends GameModules {
  library?(): Promise<{ default: ContentTools }>;
}

export const GAMES: Record<string, Game> = {
  trivia: { play: () => import("./trivia/play"), library: () => import("./trivia/editor") },
  dungeon: {
    play: () => import("./dungeon/play"),
    library: () => import("./dungeon/editor"),
    OwnerSettings: lazyPage(
      async () => (await import("./dungeon/editor/generator/InLobby")).NewDungeonInLobby,
    ),
  },
  story: {
    play: () => import("./story/play"),
    book: () => import("./story/picturebook/Reader"),
    library: () => import("./story/editor"),
  },
};

/** For a game that has no screens of its own. */
export const PLAIN: GameModules = { play: () => import("./plain") };

export function loadContentTools(): Promise<ContentTools[]> {
  const loading = Object.values(GAMES).flatMap(({ library }) => library?.() ?? []);
  return Promise.all(loading.map(async (module) => (await module).default));
}
