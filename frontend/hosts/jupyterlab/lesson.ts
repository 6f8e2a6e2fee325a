// An open lesson: it runs by itself, comes back after a restart, and keeps the student's place.
import type { App, Panel } from "./lab";
import { codeCells, hasImported, save, source, watchReader } from "./lab";
import { speakAs } from "./language";
import { showLocks } from "./locks";
import * as steps from "./steps";
import { words } from "./words";

/** The code cells of the lessons that we ship, put here by the build. */
declare const SHIPPED_CODE: string[];
// Opening a notebook must never run a stranger's code, so each cell must be one of ours exactly.
const OURS = new Set(SHIPPED_CODE);

export const isLesson = (panel: Panel) =>
  codeCells(panel).some((cell) => /labs\.(Question|sealed)\(/.test(source(cell)));

export class Lesson {
  private readonly notice = document.createElement("div");
  /** How many runs and restarts are under way. Each sees to what follows it. */
  private busy = 0;
  private restarted: "" | "restarting" | "autorestarting" = "";
  private awaitsFront = false;
  private readonly patient = new WeakSet<object>();

  constructor(
    private readonly app: App,
    private readonly panel: Panel,
  ) {
    const { content: notebook, sessionContext: session } = panel;
    // The veil, the search for the student's place and printing need every cell on the page.
    // Lab throws if it leaves "contentVisibility" so early, so the style sheet undoes that one.
    const mode = notebook.notebookConfig.windowingMode;
    notebook.notebookConfig = {
      ...notebook.notebookConfig,
      windowingMode: mode === "contentVisibility" ? mode : "none",
      showEditorForReadOnlyMarkdown: false,
      showHiddenCellsButton: true,
    };
    panel.toggleClass("cw-lesson", true);
    this.showOutputs(false);
    showLocks(panel);
    this.notice.className = "cw-lesson-notice";
    this.notice.role = "status";
    notebook.node.append(this.notice);
    this.say("starting");
    notebook.node.style.setProperty("--cw-open", JSON.stringify(words.open()));

    notebook.activeCellChanged.connect(() => queueMicrotask(() => this.stayAboveTheVeil()));
    notebook.node.addEventListener("click", (event) => this.followClick(event), true);
    // Someone has said whose turn it is, and has their own place in the lesson.
    window.addEventListener("cw-turn", ({ detail }: CustomEventInit) => {
      if (detail === "asked" && !this.busy && app.shell.currentWidget === panel)
        setTimeout(() => this.resume(() => false));
    });
    session.statusChanged.connect((_, status) => this.onStatus(status));
    session.kernelChanged.connect(() => session.ready.then(() => this.start()));
    session.ready.then(() => this.start());
  }

  cameToFront(): void {
    if (this.awaitsFront) this.start();
  }

  /** Run `command`, which runs all the cells or restarts, and end at the first unfinished step. */
  async around(command: () => Promise<unknown>): Promise<unknown> {
    const { panel } = this;
    const place = panel.content.widgets[panel.content.activeCellIndex];
    const moved = watchReader(panel);
    this.busy++;
    this.say("starting");
    try {
      if (!this.kernel) {
        const name = panel.content.model.defaultKernelName || undefined;
        await panel.sessionContext.changeKernel({ name });
      }
      this.goOnAfterErrors();
      const done = command();
      this.showOutputs(true);
      // Lab has just set off for the last cell.
      if (place) steps.goTo(panel, place);
      const result = await done;
      // Lab stops waiting at the first error, though the cells after it may still be running.
      if (this.kernel) await hasImported(this.kernel, "cookies_widget");
      await this.resume(moved);
      await save(panel);
      return result;
    } catch (error) {
      if (this.kernel) this.say();
      else this.pause("stopped");
      throw error;
    } finally {
      this.busy--;
    }
  }

  /** A slip in a student's own cell must not take the rest of the lesson away. */
  private goOnAfterErrors(): void {
    const { kernel } = this;
    if (!kernel || this.patient.has(kernel)) return;
    this.patient.add(kernel);
    const request = kernel.requestExecute.bind(kernel);
    kernel.requestExecute = (content, ...rest) =>
      request({ ...content, stop_on_error: false }, ...rest);
  }

  private pointAtError(): void {
    const failed = codeCells(this.panel).find(steps.hasError);
    if (!failed) return;
    this.say("failed");
    const button = this.notice.appendChild(document.createElement("button"));
    button.textContent = words.showMe();
    button.onclick = () => {
      this.say();
      steps.reveal(this.panel, failed);
    };
  }

  private get kernel() {
    const kernel = this.panel.sessionContext.session?.kernel;
    return kernel?.status === "dead" ? undefined : kernel;
  }

  private onStatus(status: string): void {
    if (status === "restarting" || status === "autorestarting") {
      if (this.restarted !== "autorestarting") this.restarted = status;
      if (this.restarted === "restarting") this.say("starting");
    } else if (status === "dead") {
      this.pause("stopped");
    } else if (status === "idle" && this.restarted) {
      // What killed the kernel once may do so again, so that restart waits for a click.
      if (this.restarted === "autorestarting") this.pause("stopped");
      else this.start();
      this.restarted = "";
    }
  }

  private async start(): Promise<void> {
    const { app, panel, kernel } = this;
    if (panel.isDisposed || this.busy) return;
    if (!kernel) return this.pause("stopped");
    const moved = watchReader(panel);
    await kernel.info;
    // A restart cancels the question, and then asks it again.
    const alive = await hasImported(kernel, "cookies_widget").catch(() => undefined);
    if (alive === undefined || panel.isDisposed || this.busy) return;
    const cells = codeCells(panel);
    const unchanged = cells.every((cell) => OURS.has(source(cell)));
    // After a reload the kernel still holds the labs and the game, which must go on.
    if (alive && cells.some(steps.showsWidget)) return this.resume(moved);
    if (!unchanged) {
      for (const cell of cells.filter(steps.showsWidget)) cell.model.clearExecution?.();
      this.showOutputs(true);
      return this.pause("changed");
    }
    // Lab runs only the notebook in front.
    this.awaitsFront = app.shell.currentWidget !== panel;
    if (!this.awaitsFront) await app.commands.execute("notebook:run-all-cells");
  }

  private async resume(moved: () => boolean): Promise<void> {
    const { panel } = this;
    this.showOutputs(true);
    this.say("starting");
    await steps.questionsDrawn(panel);
    await steps.openWorkedSteps(panel);
    this.say();
    this.pointAtError();
    await new Promise(requestAnimationFrame);
    const step = steps.firstUnfinished(panel);
    if (step && !moved()) await steps.goTo(panel, step);
  }

  private pause(reason: "changed" | "stopped"): void {
    if (this.panel.isDisposed) return;
    this.say(reason);
    const button = this.notice.appendChild(document.createElement("button"));
    button.textContent = reason === "changed" ? words.runTheLesson() : words.carryOn();
    button.onclick = () => this.app.commands.execute("notebook:run-all-cells");
  }

  private showOutputs(shown: boolean): void {
    this.panel.toggleClass("cw-lesson-unchecked", !shown);
  }

  private say(notice?: "starting" | "changed" | "failed" | "stopped"): void {
    speakAs(this.panel);
    this.notice.textContent = notice ? words[notice]() : "";
    this.panel.toggleClass("cw-lesson-starting", notice === "starting");
  }

  /** The arrow keys, Shift+Enter and the table of contents all lead past an open prediction. */
  private stayAboveTheVeil(): void {
    const { content: notebook } = this.panel;
    const veil = steps.veilAt(this.panel);
    if (this.busy || veil < 0 || notebook.activeCellIndex <= veil) return;
    notebook.activeCellIndex = veil;
    setTimeout(() => notebook.widgets[veil]?.node.scrollIntoView({ block: "nearest" }), 100);
  }

  /** A step that is opened comes to the top, and a table that is played on comes into view. */
  private followClick({ target }: Event): void {
    const button = (target as Element).closest(".jp-showHiddenCellsButton");
    const cell = button?.closest(".jp-Cell");
    const table = (target as Element).closest(".cw-table");
    requestAnimationFrame(() => {
      cell?.scrollIntoView({ block: "start" });
      if (cell) save(this.panel); // so that the step is still open after a reload
      if (table && table.clientHeight <= this.panel.content.node.clientHeight) {
        table.scrollIntoView({ block: "nearest" });
      }
    });
  }
}
