/** A table's picture books, which outlast the games that they tell of. */
import type { FunctionComponent } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { keysFor } from "../api/device";
import { call } from "../api/http";
import type { Finished } from "../api/types.gen";
import { t } from "../i18n";
import { type BookProps, gameModules } from "../table/games";
import { lazyPage } from "../ui/lazyPage";
import { FinishedGames, useFinishedGames } from "./FinishedGames";

export function BookShelf({ code }: { code: string }) {
  const [chosen, choose] = useState<Finished>();
  const books = useFinishedGames(code, {
    find: () => call(`/tables/${encodeURIComponent(code)}/books`),
    none: t("No story has been finished at table {code} yet.", { code }),
    choose,
  });
  useEffect(() => {
    document.title = `${t("Picture books")} · ${code}`;
  }, [code]);
  const Reader: FunctionComponent<BookProps> | undefined = useMemo(() => {
    const load = chosen && gameModules(chosen.game).book;
    return load && lazyPage(async () => (await load()).default);
  }, [chosen?.game]);
  return (
    <FinishedGames
      code={code}
      title={t("Picture books")}
      games={books}
      lookOf={() => ({ icon: "book-cover" })}
      choose={choose}
    >
      {chosen && Reader && (
        <Reader
          code={code}
          began={chosen.first}
          token={keysFor(code).seats[0]}
          onClose={() => choose(undefined)}
        />
      )}
    </FinishedGames>
  );
}
