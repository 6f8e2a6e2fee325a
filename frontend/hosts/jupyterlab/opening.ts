// The play notebook and the teacher's open on their first widget, with nothing to run by hand.
import type { App, Cell, Panel } from "./lab";
import { codeCells, hasImported, save, source, until, watchReader } from "./lab";

interface Opening {
  /** Opening a notebook must never run a stranger's code: only these lines are ever run unasked. */
  line: RegExp;
  /** What a kernel has imported once it holds the widgets. */
  module: string;
  /** What is on the page once the first widget is drawn. */
  drawn: string;
}

const OPENINGS = new Map<string, Opening>([
  [
    "00_play.ipynb",
    {
      line: /^(from cookies_widget import Table|(table = )?Table\(([3-8]|language="[a-z]{2,3}")?\)|table)? *(#[ -~]*)?$/,
      module: "cookies_widget._table.widget",
      drawn: ".cw-felt",
    },
  ],
  [
    "class_board.ipynb",
    {
      line: /^(from cookies_widget import classroom|((live|board) = )?classroom\.(LiveClass|Board|Handouts)\(\)|live|board)?$/,
      module: "cookies_widget.classroom._live.live_class",
      drawn: ".cw button",
    },
  ],
]);

export const openingOf = (panel: Panel) => OPENINGS.get(panel.context.path.replace(/.*[/:]/, ""));

/** None if the first cell has been changed, since the others need it. */
function cellsToRun(panel: Panel, { line }: Opening): Cell[] {
  const cells = codeCells(panel);
  const isOurs = (cell: Cell) => {
    const lines = source(cell).split("\n");
    return lines.some((l) => /^[^#]*\(/.test(l)) && lines.every((l) => line.test(l));
  };
  return cells[0] && isOurs(cells[0]) ? cells.filter(isOurs) : [];
}

/** Someone who has scrolled meanwhile is left alone. */
export async function showFirst(panel: Panel, opening: Opening, run?: Promise<unknown>) {
  const moved = watchReader(panel);
  const [cell] = codeCells(panel);
  await run;
  if (!cell || moved()) return;
  const notebook = panel.content;
  if (run) {
    notebook.activeCellIndex = notebook.widgets.indexOf(cell);
    await notebook.scrollToItem(notebook.activeCellIndex, "start").catch(() => {});
  }
  await until(() => moved() || cell.node.querySelector(opening.drawn), 120_000);
  await new Promise(requestAnimationFrame);
  if (!moved()) cell.node.querySelector(".cw")?.scrollIntoView({ block: "nearest" });
}

/** False if it should be tried again when the notebook is next in front. */
export async function begin(app: App, panel: Panel, opening: Opening): Promise<boolean> {
  await panel.sessionContext.ready;
  const kernel = panel.sessionContext.session?.kernel;
  if (!kernel || !cellsToRun(panel, opening).length) return true;
  showFirst(panel, opening);
  await kernel.info;
  // After a reload the kernel still holds a game or a class, which must go on.
  if (await hasImported(kernel, opening.module)) return true;
  // Lab runs the selected cells of the notebook in front, and either may have changed meanwhile.
  const cells = cellsToRun(panel, opening);
  if (app.shell.currentWidget !== panel || !cells[0]) return false;
  if (cells[0].model.executionState === "running") return true;
  const notebook = panel.content;
  notebook.deselectAll();
  notebook.activeCellIndex = notebook.widgets.indexOf(cells[0]);
  for (const cell of cells.slice(1)) notebook.select(cell);
  const run = app.commands.execute("notebook:run-cell");
  // Lab has just made the last of them the active cell.
  if (cells.length > 1) showFirst(panel, opening, run);
  await run;
  await save(panel);
  return true;
}
