import { signal } from "@preact/signals";

/** The table's content is written in one language, and may reach this device in another. */
export const contentLanguage = signal<{ written: string; shown: string } | undefined>(undefined);

/** The language of the words that this device shows, for content that is written in `language`. */
export function shownIn(language: string): string {
  const { written, shown = language } = contentLanguage.value ?? {};
  return language === written ? shown : language;
}
