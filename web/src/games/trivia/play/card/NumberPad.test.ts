import { expect, test } from "vitest";
import { cleaned, sent, shown } from "./NumberPad";

test.each([
  ["1969", "1969"],
  ["384,400 km", "384 400"],
  ["-007.50.1", "−7.501"],
  ["000", "0"],
])("“%s” is shown as “%s”, and reads back the same", (typed, expected) => {
  expect(shown(cleaned(typed)).replace("\u202f", " ")).toBe(expected);
  expect(cleaned(shown(cleaned(typed)))).toBe(cleaned(typed));
});

test("three decimals are not sent as if they were thousands", () => {
  expect(["3.142", "3.14", "3142", "-"].map(sent)).toEqual(["3.1420", "3.14", "3142", undefined]);
});
