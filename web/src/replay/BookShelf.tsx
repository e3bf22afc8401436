/** A table's picture books, which outlast the games that they tell of. */
import type { FunctionComponent } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { keysFor } from "../api/device";
import { type ApiError, call } from "../api/http";
import type { Finished } from "../api/types.gen";
import { t } from "../i18n";
import { type BookProps, gameModules } from "../table/games";
import { Medallion } from "../ui/icons/Icon";
import { LanguageRow } from "../ui/LanguageChoice";
import { lazyPage } from "../ui/lazyPage";
import { dated, listed } from "../ui/words";

export function BookShelf({ code }: { code: string }) {
  const [books, setBooks] = useState<Finished[] | string>(t("Finding the table…"));
  const [chosen, choose] = useState<Finished>();
  useEffect(() => {
    document.title = `${t("Picture books")} · ${code}`;
    call<Finished[]>(`/tables/${encodeURIComponent(code)}/books`).then(
      (found) => {
        setBooks(
          found.length ? found.reverse() : t("No story has been finished at table {code} yet.", { code }),
        );
        if (found.length === 1) choose(found[0]);
      },
      (error: ApiError) => setBooks(error.message),
    );
  }, [code]);
  const Reader: FunctionComponent<BookProps> | undefined = useMemo(() => {
    const load = chosen && gameModules(chosen.game).book;
    return load && lazyPage(async () => (await load()).default);
  }, [chosen?.game]);
  return (
    <main class="lone panel stack">
      <h1 class="centred">{t("Picture books")}</h1>
      {typeof books === "string" ? (
        <p class="centred" role="status">
          {books}
        </p>
      ) : (
        books.map((book) => (
          <button key={book.first} type="button" class="game-choice" onClick={() => choose(book)}>
            <Medallion icon="book-cover" />
            <span class="grow">
              {book.content_title}
              <small class="muted">
                {t("With {names}, {when}.", { names: listed(book.names), when: dated(book.saved_at) })}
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
      {chosen && Reader && (
        <Reader
          code={code}
          began={chosen.first}
          token={keysFor(code).seats[0]}
          onClose={() => choose(undefined)}
        />
      )}
    </main>
  );
}
