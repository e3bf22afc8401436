import "./translate.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { language as readersLanguage, t } from "../../i18n";
import { ask, change, messageOf } from "../api";
import { Pager, Waiting } from "../controls";
import { FileHeader } from "../FileHeader";
import type { TranslationPage, TranslationSaved } from "../types.gen";
import { TextRow } from "./TextRow";

export function TranslatePage({ name }: { name: string }) {
  const [wanted, setWanted] = useState({ into: readersLanguage, page: 1, only_to_do: false });
  const [shown, setShown] = useState<TranslationPage>();
  const [failure, setFailure] = useState<string>();
  // Each save rewrites the file, so they go one at a time, and a page is read after them.
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  const inTurn = <T,>(work: () => Promise<T>) => {
    const done = queue.current.then(work);
    queue.current = done.catch(() => {});
    return done;
  };
  useEffect(() => {
    const show = (page: TranslationPage) => {
      document.title = t("Translate {title} · Skullery", { title: page.title });
      setShown(page);
      setFailure(undefined);
    };
    inTurn(() => ask<TranslationPage>("/translation", { name, ...wanted })).then(show, (error) =>
      setFailure(messageOf(error)),
    );
  }, [name, wanted]);
  const header = <FileHeader title={shown?.title ?? t("Translate")} name={name} kind={shown?.kind} />;
  if (failure || !shown)
    return (
      <>
        {header}
        {failure ? (
          <p class="panel fault" role="alert">
            {failure}
          </p>
        ) : (
          <Waiting>{t("Dusting the shelves…")}</Waiting>
        )}
      </>
    );
  const { language, done, whole, stale, page, pages, rows } = shown;
  const save = async (key: string, parts: Record<string, string>) => {
    const query = { name, into: language };
    const counts = await inTurn(() => change<TranslationSaved>("PUT", "/translation", query, { key, parts }));
    setShown((now) => (now?.language === language ? { ...now, ...counts } : now));
  };
  const turnTo = (to: number) => {
    setWanted({ ...wanted, page: to });
    scrollTo(0, 0);
  };
  return (
    <>
      {header}
      <section class="panel stack translate-head">
        <div class="row">
          <label class="row">
            {t("Translate into")}
            <select
              value={language}
              onChange={(event) => setWanted({ ...wanted, into: event.currentTarget.value, page: 1 })}
            >
              {Object.entries(shown.languages).map(([tag, own]) => (
                <option key={tag} value={tag} lang={tag}>
                  {own}
                </option>
              ))}
            </select>
          </label>
          <span class="grow" />
          <button
            type="button"
            aria-pressed={wanted.only_to_do}
            onClick={() => setWanted({ ...wanted, only_to_do: !wanted.only_to_do, page: 1 })}
          >
            {t("Only what is left")}
          </button>
        </div>
        <p role="status">
          {t("Translated: {done, number} of {whole, number}.", { done, whole })}{" "}
          {stale > 0 &&
            t(
              "{stale, plural, one {# translation is stale, since its text has changed.} other {# translations are stale, since their texts have changed.}}",
              { stale },
            )}
        </p>
        <small class="muted">
          {t(
            "It is saved as you type. Each player reads their own language, and the original where there is none.",
          )}
        </small>
      </section>
      <ul class="stack text-rows">
        {rows.map((row) => (
          <TextRow
            key={`${language} ${row.key}`}
            row={row}
            language={language}
            save={(parts) => save(row.key, parts)}
          />
        ))}
      </ul>
      <Pager what="texts" page={page} pages={pages} onPage={turnTo} />
    </>
  );
}
