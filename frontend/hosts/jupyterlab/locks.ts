// A student's copy is locked by its cells' own metadata, which any JupyterLab respects.
import type { Cell, Panel } from "./lab";
import { codeCells, hasTag, source } from "./lab";
import { showsWidget, WIDGET_VIEW } from "./steps";

const LOCKS = ["editable", "deletable"];
const ONLY_IMPORTS = /^((from cookies_widget\S* import .*)?\n?)+$/;
const ONLY_A_WIDGET = /^((\w+) = )?(labs\.[A-Z]|classroom\.[A-Z]|Table\()/;
// Lab's own locks let a stray key add, move or retype cells, and turn a paragraph into a heading.
const EDITS =
  /^notebook:(insert-|change-cell-to-|cut-cell|paste-.*cell|delete-cell|merge-|split-|move-cell-|duplicate-|run-cell-and-insert|(un|re)do-cell)/;

const holdsAnswer = (cell: Cell) => /Question\([\s\S]*\banswer\s*=/.test(source(cell));
const isReadOnly = (cell: Cell) => cell.model.getMetadata("editable") === false;

export const isLocked = (panel: Panel) =>
  panel.content.widgets.some(isReadOnly) ||
  codeCells(panel).some((cell) => cell.inputHidden && holdsAnswer(cell));

/** Whether the command `id` would change a locked cell, or the cells around it. */
export const isForbidden = (panel: Panel, id: string) =>
  EDITS.test(id) &&
  panel.content.widgets.some((cell) => panel.content.isSelectedOrActive(cell) && isReadOnly(cell));

export function hideAnswers(panel: Panel): void {
  for (const cell of codeCells(panel).filter(holdsAnswer)) cell.inputHidden = true;
}

export function unlock(panel: Panel): void {
  for (const cell of panel.content.widgets) {
    for (const key of LOCKS) cell.model.deleteMetadata(key);
    cell.inputHidden = false;
  }
}

/** A widget's saved picture shows the answers that the teacher gave when she tried it. */
function dropPictures({ model: { outputs } }: Cell): void {
  const kept = structuredClone(outputs?.toJSON() ?? []);
  for (const { data } of kept) if (data?.[WIDGET_VIEW]) delete data["image/png"];
  outputs?.fromJSON(kept);
}

/** Hide the code that only makes a widget. Other code stays open to change, unless optional. */
export function lock(panel: Panel): void {
  for (const cell of panel.content.widgets) {
    const [isCode, text] = [cell.model.type === "code", source(cell).trim()];
    const plumbing = ONLY_IMPORTS.test(text) || ONLY_A_WIDGET.test(text) || holdsAnswer(cell);
    const hidden = isCode && text !== "" && plumbing && !hasTag(cell, "raises-exception");
    cell.model.setMetadata("deletable", false);
    if (hidden || !isCode || hasTag(cell, "optional")) cell.model.setMetadata("editable", false);
    cell.inputHidden = hidden;
    if (showsWidget(cell)) dropPictures(cell);
  }
}

/** Tell the style sheet what is locked. */
export function showLocks(panel: Panel): void {
  panel.toggleClass("cw-lesson-locked", isLocked(panel));
  panel.toggleClass("cw-lesson-no-code", panel.content.widgets.every(isReadOnly));
  for (const cell of panel.content.widgets) {
    cell.node.classList.toggle("cw-cell-locked", isReadOnly(cell));
    cell.node.classList.toggle("cw-cell-optional", hasTag(cell, "optional"));
    cell.node.classList.toggle("cw-cell-how-to-start", hasTag(cell, "how-to-start"));
  }
}
