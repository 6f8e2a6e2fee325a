import { expect, test } from "vitest";
import { besideThisNotebook } from "./win";

test.each([
  ["/user/a/lab/tree/7B/00_play.ipynb?reset", "/user/a/lab/tree/7B/07.ipynb"],
  ["/notebooks/00_play.ipynb", "/notebooks/07.ipynb"],
  ["/lab/index.html?path=00_play.ipynb", "/lab/index.html?path=07.ipynb"],
  ["/voila/render/00_play.ipynb", null],
  ["/", null],
])("from %s the lesson is at %s", (here, lesson) => {
  const site = "https://example.org";
  expect(besideThisNotebook("07.ipynb", site + here)).toBe(lesson && site + lesson);
});
