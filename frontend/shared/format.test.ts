import { expect, test } from "vitest";
import { counted, fixed, percent } from "./format";
import cases from "./format.cases.json";

test.each(cases.percent as [number, number, string][])("%d of %d is %s", (part, all, text) => {
  expect(percent(part / all)).toBe(text);
});

test.each(cases.counted as [number, string, string][])("%d %s is %s", (count, noun, text) => {
  expect(counted(count, noun)).toBe(text);
});

test.each(cases.fixed as [number, number, string][])("%d to %d places is %s", (n, places, text) => {
  expect(fixed(n, places)).toBe(text);
});
