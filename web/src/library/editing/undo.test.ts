import { signal } from "@preact/signals";
import { expect, test } from "vitest";
import { UndoHistory } from "./undo";

test("a run of typing is undone together, and a new change ends what could be redone", () => {
  const text = signal("");
  const history = new UndoHistory(text, () => {});
  const change = (to: string, field?: string) => {
    history.note(text.value, field);
    text.value = to;
  };
  change("a", "title");
  change("ab", "title");
  change("abc", "blurb");
  const after = (step: () => void) => [step(), text.value][1];
  expect([history.undo, history.undo, history.undo, history.redo].map(after)).toEqual(["ab", "", "", "ab"]);
  change("abd", "blurb");
  expect([history.redo, history.undo].map(after)).toEqual(["abd", "ab"]);
});
