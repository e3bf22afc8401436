import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ApiError } from "../api/http";
import type { Finished } from "../api/types.gen";
import { t } from "../i18n";
import { Medallion } from "../ui/icons/Icon";
import { LanguageRow } from "../ui/LanguageChoice";
import { dated, listed } from "../ui/words";

interface Search {
  find(): Promise<Finished[]>;
  /** Said when nothing is found. */
  none: string;
  choose(game: Finished): void;
}

/** A table's finished games, the latest first, or a sentence on why there are none. An only one is chosen. */
export function useFinishedGames(code: string, { find, none, choose }: Search) {
  const [games, setGames] = useState<Finished[] | string>(t("Finding the table…"));
  useEffect(() => {
    find().then(
      (found) => {
        setGames(found.length ? found.reverse() : none);
        if (found.length === 1 && found[0]) choose(found[0]);
      },
      (error: ApiError) => setGames(error.message),
    );
  }, [code]);
  return games;
}

interface Props {
  code: string;
  title: string;
  games: Finished[] | string;
  lookOf(game: Finished): { icon: string; note?: string };
  choose(game: Finished): void;
  children?: ComponentChildren;
}

export function FinishedGames({ code, title, games, lookOf, choose, children }: Props) {
  return (
    <main class="lone panel stack">
      <h1 class="centred">{title}</h1>
      {typeof games === "string" ? (
        <p class="centred" role="status">
          {games}
        </p>
      ) : (
        games.map((game) => (
          <button key={game.first} type="button" class="game-choice" onClick={() => choose(game)}>
            <Medallion icon={lookOf(game).icon} />
            <span class="grow">
              {game.content_title}
              <small class="muted">
                {lookOf(game).note}{" "}
                {t("With {names}, {when}.", { names: listed(game.names), when: dated(game.saved_at) })}
              </small>
            </span>
          </button>
        ))
      )}
      <div class="choices side-by-side">
        <a class="button" href={`/t/${code}`}>
          {t("Table {code}", { code })}
        </a>
        <a class="button" href="/">
          {t("Home")}
        </a>
      </div>
      <LanguageRow />
      {children}
    </main>
  );
}
