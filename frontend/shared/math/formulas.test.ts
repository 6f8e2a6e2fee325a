import { expect, test } from "vitest";
import { inParts } from "./formulas";

test("formulas are found, and prices are left alone", () => {
  expect(inParts("Is $P(A|B)$ over $$\\frac12$$?")).toEqual([
    "Is ",
    { tex: "P(A|B)", display: false },
    " over ",
    { tex: "\\frac12", display: true },
    "?",
  ]);
  for (const prices of ["Win $2 or $3", "From $2-$3", "2$ or 3$", "$5"]) {
    expect(inParts(prices)).toEqual([prices]);
  }
  expect(inParts("\\$x\\$").join("")).toBe("$x$");
});
