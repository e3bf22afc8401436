/** What of the table's content is translated, for this device and for the others. */
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { call } from "../api/http";
import type { TableInfo, TableLanguages } from "../api/types.gen";
import { language } from "../i18n";
import { contentLanguage } from "../i18n/contentLanguage";

const RETRY_MS = 3000;

/** For the lobby: who will meet words that they may not read. */
export const languageNotices = signal<string[]>([]);

export function useTableLanguages({ code, game, content, content_language: written, languages }: TableInfo) {
  useEffect(
    () => () => {
      [languageNotices.value, contentLanguage.value] = [[], undefined];
    },
    [code, game, content, written],
  );
  useEffect(() => {
    if ([language, ...languages].every((tag) => tag === written)) {
      languageNotices.value = [];
      return;
    }
    let [isWanted, timer] = [true, 0];
    const ask = async () => {
      const reply = await call<TableLanguages>(`/tables/${code}/languages`).catch(() => undefined);
      if (!isWanted) return;
      if (!reply) timer = window.setTimeout(ask, RETRY_MS);
      else
        [languageNotices.value, contentLanguage.value] = [
          reply.notices,
          { written, shown: reply.content_in },
        ];
    };
    ask();
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [code, game, content, written, languages.join()]);
}
