import { expect, test } from "vitest";
import { commonest } from "./pace";
import type { Seats } from "./types";

const seats = (here: number[], away: number[]) =>
  ({
    steps: ["Predict", "Play", "Compare"],
    students: [...here.map((step) => ({ step })), ...away.map((step) => ({ step, away: true }))],
  }) as Seats;

test("the class's step is that of the students who are here, if any are", () => {
  expect(commonest(seats([2, 2, 1], [0, 0, 0]))).toBe(2);
  expect(commonest(seats([], [1, 1, 2]))).toBe(1);
  expect(commonest(seats([], []))).toBe(0);
});
