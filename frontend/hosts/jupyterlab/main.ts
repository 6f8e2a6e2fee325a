// Our JupyterLab extension: our notebooks start by themselves, and a lesson behaves as a lesson.
import type { App, Execute, Panel } from "./lab";
import { codeCells, notebookInFront, save } from "./lab";
import { speakAs } from "./language";
import { isLesson, Lesson } from "./lesson";
import style from "./lesson.css";
import { isForbidden, isLocked, isStudentCopy, makeStudentCopy, showLocks, unlock } from "./locks";
import { begin, openingOf, showFirst } from "./opening";
import { words } from "./words";
import { downloadWorked, printWorked } from "./worked";

const NAME = "cookies-widget-start";
const RUNS_ALL = /^notebook:(run-all-cells|restart-run-all|run-all-below)$/;
const NARROW_PX = 760;

const lessons = new WeakMap<Panel, Lesson>();

const notify = (app: App, message: string) =>
  app.commands.execute("apputils:notify", { message, type: "info", options: { autoClose: 8000 } });

function addCommands(app: App): () => void {
  const lessonInFront = () => {
    const panel = notebookInFront(app);
    return panel && lessons.has(panel) ? panel : undefined;
  };
  const commands: Record<string, [(panel: Panel) => string, (panel: Panel) => unknown]> = {
    "cookies-widget:print": [words.print, printWorked],
    "cookies-widget:download": [words.download, downloadWorked],
    "cookies-widget:toggle-lock": [
      (panel) => (isLocked(panel) ? words.unlock() : "Student's copy"),
      async (panel) => {
        if (!isLocked(panel)) return notify(app, await makeStudentCopy(panel));
        unlock(panel);
        showLocks(panel);
        refresh();
      },
    ],
  };
  const refresh = () => {
    for (const id in commands) app.commands.notifyCommandChanged(id);
  };
  for (const [id, [label, act]] of Object.entries(commands)) {
    const inLesson = <T>(use: (panel: Panel) => T) => {
      const panel = lessonInFront();
      return panel && use(panel);
    };
    app.commands.addCommand(id, {
      label: () => inLesson(label) ?? "",
      isVisible: () => inLesson((panel) => !(id.endsWith("lock") && isStudentCopy(panel))) ?? false,
      execute: () =>
        inLesson((panel) => (id.endsWith("lock") && isStudentCopy(panel)) || act(panel)),
    });
  }
  return refresh;
}

/** Menus, keys and toolbar buttons all end in Lab's commands, so this is where to meet them all. */
function steer(app: App, execute: Execute): Execute {
  return (id, args) => {
    const panel = notebookInFront(app);
    const lesson = panel && lessons.get(panel);
    const asAsked = () => execute(id, args);
    const opening = panel && openingOf(panel);
    if (opening && RUNS_ALL.test(id)) {
      const run = asAsked();
      showFirst(panel, opening, run);
      return run;
    }
    if (!panel || !lesson) return asAsked();
    if (RUNS_ALL.test(id)) return lesson.around(asAsked);
    const allSelected = () => codeCells(panel).every((c) => panel.content.isSelectedOrActive(c));
    if (id.startsWith("notebook:run-cell") && codeCells(panel).length > 1 && allSelected()) {
      return lesson.around(() => execute("notebook:run-all-cells"));
    }
    if (isForbidden(panel, id)) {
      return notify(app, isStudentCopy(panel) ? words.locked() : words.mayUnlock());
    }
    // Or a reload would throw away the code that was just run.
    if (id.startsWith("notebook:run-cell")) return asAsked().finally(() => save(panel));
    // Lab would export each widget as the picture that it had when its cell ran.
    const format = id === "notebook:export-to-format" && args?.format;
    if (format === "html") return downloadWorked(panel);
    if (id === "apputils:print" || format === "pdf" || format === "webpdf") {
      return printWorked(panel);
    }
    return asAsked();
  };
}

function activate(app: App): void {
  document.head.append(Object.assign(document.createElement("style"), { textContent: style }));
  const refreshToolbar = addCommands(app);
  app.commands.execute = steer(app, app.commands.execute.bind(app.commands));
  const begun = new WeakSet<Panel>();

  async function look() {
    const panel = notebookInFront(app);
    if (innerWidth < NARROW_PX) app.shell.collapseLeft?.();
    if (!panel) return;
    await panel.context.ready;
    speakAs(panel);
    if (lessons.has(panel)) {
      lessons.get(panel)?.cameToFront();
    } else if (isLesson(panel)) {
      lessons.set(panel, new Lesson(app, panel));
      app.shell.collapseLeft?.();
    }
    refreshToolbar();
    const opening = openingOf(panel);
    if (opening && !begun.has(panel)) {
      begun.add(panel);
      await panel.revealed;
      if (!(await begin(app, panel, opening))) begun.delete(panel);
    }
  }
  app.restored.then(() => {
    app.shell.currentChanged?.connect(look);
    look();
  });
}

// The two calls that Lab makes on a prebuilt extension (a module federation container).
const plugin = { id: `${NAME}:plugin`, autoStart: true, activate };
const page = window as { _JUPYTERLAB?: Record<string, unknown> };
page._JUPYTERLAB ??= {};
page._JUPYTERLAB[NAME] = {
  init() {},
  get: async () => () => ({ __esModule: true, default: plugin }),
};
