// Where a student is in a lesson. A step begins at each Markdown cell that begins with a heading.
import type { Cell, Panel } from "./lab";
import { codeCells, hasTag, source, until } from "./lab";

export const WIDGET_VIEW = "application/vnd.jupyter.widget-view+json";

/** The depth of the heading that a cell begins with, or 0. */
export const level = (cell: Cell) =>
  cell.model.type === "markdown" ? (/^#+(?= )/.exec(source(cell))?.[0].length ?? 0) : 0;

const status = (cell: Cell) =>
  cell.node.querySelector<HTMLElement>("[data-question]")?.dataset.status;
const isAnswered = (cell: Cell) => ![undefined, "open"].includes(status(cell));
const isUnfinished = (cell: Cell) => ["open", "wrong"].includes(status(cell) ?? "");
const mainPath = (panel: Panel) => panel.content.widgets.filter((c) => !hasTag(c, "optional"));

export const showsWidget = (cell: Cell) =>
  cell.model.outputs?.toJSON().some((output) => output.data?.[WIDGET_VIEW]) ?? false;

export const hasError = (cell: Cell) =>
  cell.model.outputs?.toJSON().some((output) => output.output_type === "error") ?? false;

/** Open whatever a cell is folded into, and go to it. */
export async function reveal(panel: Panel, cell: Cell): Promise<void> {
  const above = panel.content.widgets.slice(0, panel.content.widgets.indexOf(cell));
  for (const depth of [2, 3]) {
    const heading = above.findLast((each) => level(each) && level(each) <= depth);
    if (heading) heading.headingCollapsed = false;
  }
  await until(() => !cell.isHidden, 2_000);
  await goTo(panel, cell);
}

/** The place of the open prediction that hides the rest of the lesson, or -1. */
export const veilAt = (panel: Panel) =>
  panel.content.widgets.findIndex((cell) =>
    cell.node.querySelector(".cw-veiling:not(.cw-lesson-own *)"),
  );

/** Widgets reach the page some time after their cells have run. */
export function questionsDrawn(panel: Panel): Promise<void> {
  const asking = codeCells(panel).filter((c) => /Question\(/.test(source(c)) && showsWidget(c));
  return until(() => asking.every(status) || panel.node.querySelector(".cw-whose"), 30_000);
}

/** Open the steps that lead up to the last answer: a fresh copy does not know of stored work. */
export async function openWorkedSteps(panel: Panel): Promise<void> {
  const cells = mainPath(panel);
  const last = cells.findLastIndex(isAnswered);
  for (const [place, cell] of cells.slice(0, last + 1).entries()) {
    // A fold inside a step holds a solution, and is the student's to open.
    if (level(cell) !== 2 || !cell.headingCollapsed) continue;
    cell.headingCollapsed = false;
    await until(() => !cells[place + 1]?.isHidden, 2_000);
  }
}

/** The heading of the first step that has an unfinished question, or else of the next to do. */
export function firstUnfinished(panel: Panel): Cell | undefined {
  const cells = mainPath(panel).filter((cell) => !cell.isHidden);
  // A question below the veil may have been answered in another lesson.
  const veil = panel.content.widgets[veilAt(panel)];
  const begun = cells.slice(0, veil && cells.indexOf(veil)).some(isAnswered);
  if (!begun) return cells[0];
  const closed = cells.findIndex((cell) => level(cell) === 2 && cell.headingCollapsed);
  const reached = closed < 0 ? cells : cells.slice(0, closed);
  const asking = reached.findIndex(isUnfinished);
  if (asking >= 0) return cells.slice(0, asking).findLast(level) ?? cells[0];
  // A step with no question in it may or may not be done, so the last one opened counts as not.
  const opened = reached.findLastIndex((cell) => level(cell) === 2);
  const done = opened < 0 || reached.slice(opened).some(status);
  return done && closed >= 0 ? cells[closed] : cells[Math.max(opened, 0)];
}

/** Put a step at the top of the window, but never its open question below the bottom. */
export async function goTo(panel: Panel, heading: Cell): Promise<void> {
  const notebook = panel.content;
  const place = notebook.widgets.indexOf(heading);
  notebook.deselectAll();
  notebook.activeCellIndex = place;
  // Only this calls off Lab's own scroll to the last cell, which comes late on a slow computer.
  await notebook.scrollToItem(place, "start").catch(() => {});
  heading.node.scrollIntoView({ block: "start" });
  const next = notebook.widgets.slice(place + 1).find((cell) => level(cell) || isUnfinished(cell));
  const form = next && !next.isHidden && next.node.querySelector("[data-question]");
  if (
    form &&
    form.getBoundingClientRect().top > notebook.node.getBoundingClientRect().bottom - 80
  ) {
    form.scrollIntoView({ block: "nearest" });
  }
}
