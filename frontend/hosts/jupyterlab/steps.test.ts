import { expect, test } from "vitest";
import type { Panel } from "./lab";
import { firstUnfinished } from "./steps";

/** A heading, or else a question with that status. "veiling" is an open prediction. */
function cell(what: string) {
  const isHeading = what.startsWith("#");
  const found: Record<string, unknown> = {
    "[data-question]": isHeading ? null : { dataset: { status: what.replace("veiling", "open") } },
    ".cw-veiling:not(.cw-lesson-own *)": what === "veiling",
  };
  return {
    model: {
      type: isHeading ? "markdown" : "code",
      sharedModel: { getSource: () => what },
      getMetadata: () => undefined,
    },
    node: { querySelector: (selector: string) => found[selector] },
  };
}

function opensAt(...cells: string[]) {
  const panel = { content: { widgets: cells.map(cell) } } as unknown as Panel;
  return firstUnfinished(panel)?.model.sharedModel.getSource();
}

test("an answer from another lesson does not make a lesson look begun", () => {
  expect(opensAt("# Title", "## Predict", "veiling", "## Practice", "right")).toBe("# Title");
  expect(opensAt("# Title", "locked", "## Again", "veiling")).toBe("## Again");
  expect(opensAt("# Title", "locked", "## Practice", "wrong")).toBe("## Practice");
});
