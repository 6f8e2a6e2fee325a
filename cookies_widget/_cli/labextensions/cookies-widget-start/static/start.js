// A JupyterLab extension that puts the table on screen when the play notebook opens.
// It imports nothing, so it needs no build and fits every Lab 4, Notebook 7 and JupyterLite.
(() => {
  const NAME = "cookies-widget-start";
  const PLAY = /(^|[/:])00_play\.ipynb$/;
  // Opening a notebook must never run a stranger's code: only these lines are ever run unasked.
  const OUR_LINE =
    /^(from cookies_widget import Table|(table = )?Table\([3-8]?\)|table)? *(#[ -~]*)?$/;

  function tableCell(notebook) {
    const cell = notebook.widgets.find((each) => each.model.type === "code");
    const source = cell?.model.sharedModel.getSource() ?? "";
    const ours = source.includes("Table(") && source.split("\n").every((l) => OUR_LINE.test(l));
    return ours ? cell : undefined;
  }

  /** After a reload the kernel still holds a game, which must go on. */
  async function hasDealt(kernel) {
    const code = "__import__('sys').modules['cookies_widget._widgets.table'] and None";
    const reply = await kernel.requestExecute({ code, silent: true, stop_on_error: false }).done;
    return reply.content.status === "ok";
  }

  /** On a laptop the hand would be below the fold. Someone who has scrolled is left alone. */
  function bringIntoView(panel) {
    const observer = new MutationObserver(look);
    function look() {
      // In a toss of all seven cards, the hand is empty.
      const felt = panel.node.querySelector(".cw-felt:has(.cw-hand li, .cw-pile li)");
      if (!felt) return;
      observer.disconnect();
      requestAnimationFrame(() => felt.scrollIntoView({ block: "nearest" }));
    }
    observer.observe(panel.node, { childList: true, subtree: true });
    for (const event of ["wheel", "touchmove", "keydown"]) {
      panel.node.addEventListener(event, () => observer.disconnect(), {
        once: true,
        passive: true,
      });
    }
    look();
  }

  async function deal(app, panel) {
    await Promise.all([panel.context.ready, panel.sessionContext.ready, panel.revealed]);
    const kernel = panel.sessionContext.session?.kernel;
    if (!kernel || !tableCell(panel.content)) return true;
    bringIntoView(panel);
    await kernel.info;
    if (await hasDealt(kernel)) return true;
    // Lab runs the active cell of the notebook in front, and either may have changed meanwhile.
    const cell = tableCell(panel.content);
    if (app.shell.currentWidget !== panel || !cell) return false;
    if (cell.model.executionState === "running") return true;
    panel.content.deselectAll();
    panel.content.activeCellIndex = panel.content.widgets.indexOf(cell);
    await app.commands.execute("notebook:run-cell");
    // Saved at once, so that a reload finds this table and not an empty cell.
    if (panel.context.contentsModel?.writable) await panel.context.save();
    return true;
  }

  function activate(app) {
    const seen = new WeakSet();
    const look = async () => {
      const panel = app.shell.currentWidget;
      if (!panel?.sessionContext || !PLAY.test(panel.context?.path) || seen.has(panel)) return;
      seen.add(panel);
      if (!(await deal(app, panel))) seen.delete(panel);
    };
    app.restored.then(() => {
      app.shell.currentChanged?.connect(look);
      look();
    });
  }

  // The two calls that Lab makes on a prebuilt extension (a module federation container).
  const plugin = { id: `${NAME}:plugin`, autoStart: true, activate };
  window._JUPYTERLAB ??= {};
  window._JUPYTERLAB[NAME] = {
    init() {},
    get: async () => () => ({ __esModule: true, default: plugin }),
  };
})();
