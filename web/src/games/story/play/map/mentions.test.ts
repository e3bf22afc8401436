import { expect, test } from "vitest";
import { wordsOf } from "../../../../ui/speech/voice";
import { quoted } from "./mentions";

const CAST = [{ name: "Mrs Crumble" }, { name: "Baron von Buzz" }];

function speakerAt(text: string, word: string) {
  return quoted(
    CAST,
    text,
    wordsOf(text).findIndex((each) => each.includes(word)),
  )?.name;
}

test("words in quotes belong to the one who is named outside them", () => {
  const text = "“Stop the Baron!” cries Mrs Crumble.\n\n“Never,” says the Baron.";
  expect(["Stop", "Baron!", "cries", "Never"].map((word) => speakerAt(text, word))).toEqual([
    "Mrs Crumble",
    "Mrs Crumble",
    undefined,
    "Baron von Buzz",
  ]);
});

test("so do words in the quotes of other languages", () => {
  for (const text of ["„Halt, du!“, ruft Frau Crumble.", "«¡Halt, tú!», grita la señora Crumble."])
    expect(["Halt", "Crumble"].map((word) => speakerAt(text, word))).toEqual(["Mrs Crumble", undefined]);
});

test("“she” is the passage’s one person, and a doubt marks nobody", () => {
  expect(speakerAt("You find Mrs Crumble.\n\n“Help,” she wails.", "Help")).toBe("Mrs Crumble");
  expect(speakerAt("You find Mrs Crumble.\n\n“Halt,” squeaks a voice.", "Halt")).toBeUndefined();
  expect(speakerAt("“Hello,” says Mrs Crumble to the Baron.", "Hello")).toBeUndefined();
});
