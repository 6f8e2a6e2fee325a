// The play notebook deals by itself, and keeps its table in view.
import type { App, Panel } from "./lab";
import { codeCells, hasImported, save, source, until, watchReader } from "./lab";

// Opening a notebook must never run a stranger's code: only these lines are ever run unasked.
const OUR_LINE =
  /^(from cookies_widget import Table|(table = )?Table\([3-8]?\)|table)? *(#[ -~]*)?$/;

export const isPlay = (panel: Panel) => /(^|[/:])00_play\.ipynb$/.test(panel.context.path);

function tableCell(panel: Panel) {
  const [cell] = codeCells(panel);
  const lines = cell ? source(cell).split("\n") : [];
  const ours = lines.some((l) => l.includes("Table(")) && lines.every((l) => OUR_LINE.test(l));
  return ours ? cell : undefined;
}

/** Someone who has scrolled meanwhile is left alone. */
export async function showTable(panel: Panel, run?: Promise<unknown>): Promise<void> {
  const moved = watchReader(panel);
  const [cell] = codeCells(panel);
  await run;
  if (!cell || moved()) return;
  const notebook = panel.content;
  if (run) {
    notebook.activeCellIndex = notebook.widgets.indexOf(cell);
    await notebook.scrollToItem(notebook.activeCellIndex, "start").catch(() => {});
  }
  await until(() => moved() || cell.node.querySelector(".cw-felt"), 120_000);
  await new Promise(requestAnimationFrame);
  if (!moved()) cell.node.querySelector(".cw-table")?.scrollIntoView({ block: "nearest" });
}

/** False if it should be tried again when the notebook is next in front. */
export async function deal(app: App, panel: Panel): Promise<boolean> {
  await panel.sessionContext.ready;
  const kernel = panel.sessionContext.session?.kernel;
  if (!kernel || !tableCell(panel)) return true;
  showTable(panel);
  await kernel.info;
  // After a reload the kernel still holds a game, which must go on.
  if (await hasImported(kernel, "cookies_widget._widgets.table")) return true;
  // Lab runs the active cell of the notebook in front, and either may have changed meanwhile.
  const cell = tableCell(panel);
  if (app.shell.currentWidget !== panel || !cell) return false;
  if (cell.model.executionState === "running") return true;
  panel.content.deselectAll();
  panel.content.activeCellIndex = panel.content.widgets.indexOf(cell);
  await app.commands.execute("notebook:run-cell");
  await save(panel);
  return true;
}
