import { sleep } from "../shell/api";
import type { AnyGameUi } from "../shell/contract";

/** The one place in the client that lists the games. Each loads only when it is played. */
const GAMES: Record<string, () => Promise<{ default: AnyGameUi }>> = {
  trivia: () => import("./trivia"),
  dungeon: () => import("./dungeon"),
  story: () => import("./story"),
};

const RELOAD_MS = 3000;

export async function loadGame(name: string): Promise<AnyGameUi> {
  try {
    return (await (GAMES[name]?.() ?? import("./plain"))).default;
  } catch (error) {
    // The Wi-Fi dropped, or the server has been upgraded. A browser does not try a failed import again.
    await sleep(RELOAD_MS);
    location.reload();
    throw error;
  }
}
