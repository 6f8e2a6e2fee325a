// A student's copy is locked by its cells' own metadata, which any JupyterLab respects.
import type { Cell, Panel } from "./lab";
import { hasTag, save } from "./lab";

const LOCKS = ["editable", "deletable"];
// Lab's own locks let a stray key add, move or retype cells, and turn a paragraph into a heading.
const EDITS =
  /^notebook:(insert-|change-cell-to-|cut-cell|paste-.*cell|delete-cell|merge-|split-|move-cell-|duplicate-|run-cell-and-insert|(un|re)do-cell)/;

const isReadOnly = (cell: Cell) => cell.model.getMetadata("editable") === false;

export const isLocked = (panel: Panel) => panel.content.widgets.some(isReadOnly);

export const isStudentCopy = (panel: Panel) =>
  !!(panel.content.model.getMetadata("cookies_widget") as { student_copy?: true })?.student_copy;

/** Whether the command `id` would change a locked cell, or the cells around it. */
export const isForbidden = (panel: Panel, id: string) =>
  EDITS.test(id) &&
  panel.content.widgets.some((cell) => panel.content.isSelectedOrActive(cell) && isReadOnly(cell));

export function unlock(panel: Panel): void {
  for (const cell of panel.content.widgets) {
    for (const key of LOCKS) cell.model.deleteMetadata(key);
    cell.inputHidden = false;
  }
}

/** Python makes it, from the saved file. Returns what to tell the teacher. */
export async function makeStudentCopy(panel: Panel): Promise<string> {
  const kernel = panel.sessionContext.session?.kernel;
  if (!kernel) return "Run the lesson first.";
  await save(panel);
  const name = panel.context.path.replace(/.*[/:]/, "");
  const code = `__import__("cookies_widget").classroom.student_copy(${JSON.stringify(name)})`;
  const reply = await kernel.requestExecute({ code, silent: true, stop_on_error: false }).done;
  if (reply.content.status !== "ok") return `No copy was made. ${reply.content.evalue}`;
  return `The copy to hand out is for-students/${name}. It has none of your answers as text.`;
}

/** Tell the style sheet what is locked. */
export function showLocks(panel: Panel): void {
  panel.toggleClass("cw-lesson-own", !isLocked(panel)); // a teacher's, which is never veiled
  panel.toggleClass("cw-lesson-locked", isLocked(panel));
  panel.toggleClass("cw-lesson-no-code", panel.content.widgets.every(isReadOnly));
  for (const cell of panel.content.widgets) {
    cell.node.classList.toggle("cw-cell-locked", isReadOnly(cell));
    cell.node.classList.toggle("cw-cell-optional", hasTag(cell, "optional"));
    cell.node.classList.toggle("cw-cell-how-to-start", hasTag(cell, "how-to-start"));
  }
}
