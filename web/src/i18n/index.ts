/** Sentences for people, in this device's language. See docs/messages.md. */

import { IntlMessageFormat } from "intl-messageformat";
import { type ComponentChildren, h } from "preact";

/** The server has put this language's templates in place of the English ones: see server/client_text.py. */
export const language = document.documentElement.lang || "en";

/** Our English is British: it has no comma before the "and" of a list. */
const ENGLISH = "en-GB";

/** For `Intl`. */
export const locale = language === "en" ? ENGLISH : language;

/** It starts a template that has no translation, which keeps English plurals: in French, 0 would be "0 marker". */
const STILL_ENGLISH = "\x01";

const formats = new Map<string, IntlMessageFormat>();

function formatOf(template: string, ignoreTag: boolean): IntlMessageFormat {
  const [text, itsLocale] = template.startsWith(STILL_ENGLISH)
    ? [template.slice(1), ENGLISH]
    : [template, locale];
  const format = formats.get(template) ?? new IntlMessageFormat(text, itsLocale, undefined, { ignoreTag });
  formats.set(template, format);
  return format;
}

/** `template` is a literal in ICU MessageFormat, so that it can be extracted and translated. */
export function t(template: string, values?: Record<string, string | number>): string {
  return formatOf(template, true).format(values) as string;
}

type Tag = (inside: ComponentChildren) => ComponentChildren;

/** `<unseen>` is for screen readers alone. */
const TAGS: Record<string, Tag> = {
  ...Object.fromEntries(
    ["b", "strong", "em", "code", "kbd", "small"].map((name): [string, Tag] => [
      name,
      (inside) => h(name, null, inside),
    ]),
  ),
  unseen: (inside) => h("span", { class: "unseen" }, inside),
};

/** As `t`, for a sentence that holds elements: as values, or as tags such as `<b>…</b>`. */
export function rich(template: string, values?: Record<string, ComponentChildren | Tag>): ComponentChildren {
  return formatOf(template, false).format<ComponentChildren>({ ...TAGS, ...values });
}
