import { expect, test } from "vitest";
import { inPlace } from "./answers";

test("a piece of writing keeps its place, and under the pointer its words", () => {
  const before: [number, string][] = [
    [7, "Luck"],
    [9, "Gone"],
  ];
  const now: [number, string][] = [
    [2, "New"],
    [7, "Luck, and much more"],
  ];
  expect(inPlace(before, now, true)).toEqual([
    [7, "Luck"],
    [9, "Gone"],
    [2, "New"],
  ]);
  expect(inPlace(before, now, false)).toEqual([
    [7, "Luck, and much more"],
    [2, "New"],
  ]);
});
