import { type ComponentChildren, h, render } from "preact";
import { expect, test, vi } from "vitest";

const MARKERS = "{count, plural, one {# marker} other {# markers}}";

function loadedIn(language: string) {
  vi.resetModules();
  document.documentElement.lang = language;
  return import(".");
}

function html(children: ComponentChildren): string {
  const box = document.createElement("p");
  render(children, box);
  return box.innerHTML;
}

test("a translation follows its own language's plurals and numbers", async () => {
  const { t } = await loadedIn("fr");
  const translated = "{count, plural, one {# jeton} other {# jetons}}";
  expect([0, 1, 2, 1200].map((count) => t(translated, { count }))).toEqual([
    "0 jeton",
    "1 jeton",
    "2 jetons",
    "1\u202f200 jetons",
  ]);
});

test("a message that the server could not translate keeps English plurals", async () => {
  const { t } = await loadedIn("fr");
  expect(t(`\x01${MARKERS}`, { count: 0 })).toBe("0 markers");
});

test("a translation may move a sentence's elements", async () => {
  const template = "<unseen>Jetzt </unseen>{code} <b>scannen</b>";
  const { rich } = await loadedIn("de");
  expect(html(rich(template, { code: h("i", null, "QR") }))).toBe(
    '<span class="unseen">Jetzt </span><i>QR</i> <b>scannen</b>',
  );
});

test("a name that holds braces or tags stays text", async () => {
  const { rich, t } = await loadedIn("en");
  const name = "<b>{name}</b> #";
  expect(t("Remove {name}?", { name })).toBe("Remove <b>{name}</b> #?");
  expect(html(rich("<b>{name}</b> wins", { name }))).toBe("<b>&lt;b&gt;{name}&lt;/b&gt; #</b> wins");
});
