// The little of JupyterLab's interface that we use. Nothing is imported from it, so one build fits
// every Lab 4, Notebook 7 and JupyterLite.

export interface Signal<Change = unknown> {
  connect(listener: (sender: unknown, change: Change) => void): void;
}

interface Output {
  output_type?: string;
  data?: Record<string, unknown>;
}

export interface Cell {
  node: HTMLElement;
  isHidden: boolean;
  inputHidden: boolean;
  headingCollapsed?: boolean;
  model: {
    type: "code" | "markdown" | "raw";
    executionCount?: number | null;
    executionState?: string;
    outputs?: { toJSON(): Output[]; fromJSON(outputs: Output[]): void };
    sharedModel: { getSource(): string };
    getMetadata(key: string): unknown;
    setMetadata(key: string, value: unknown): void;
    deleteMetadata(key: string): void;
    clearExecution?(): void;
  };
}

export interface Kernel {
  status: string;
  info: Promise<unknown>;
  requestExecute(
    request: object,
    ...more: unknown[]
  ): { done: Promise<{ content: { status: string; evalue?: string } }> };
}

export interface Panel {
  node: HTMLElement;
  isDisposed: boolean;
  revealed: Promise<void>;
  toggleClass(name: string, on: boolean): void;
  content: {
    node: HTMLElement;
    widgets: Cell[];
    activeCellIndex: number;
    activeCellChanged: Signal;
    notebookConfig: { windowingMode: string } & Record<string, unknown>;
    model: { defaultKernelName: string; getMetadata(key: string): unknown };
    select(cell: Cell): void;
    deselectAll(): void;
    isSelectedOrActive(cell: Cell): boolean;
    scrollToItem(index: number, align: string): Promise<void>;
  };
  context: {
    path: string;
    ready: Promise<void>;
    contentsModel: { writable: boolean } | null;
    save(): Promise<void>;
  };
  sessionContext: {
    ready: Promise<void>;
    session: { kernel: Kernel | null } | null;
    statusChanged: Signal<string>;
    kernelChanged: Signal;
    changeKernel(options: { name?: string }): Promise<unknown>;
  };
}

export type Execute = (id: string, args?: Record<string, unknown>) => Promise<unknown>;

export interface App {
  restored: Promise<unknown>;
  commands: {
    execute: Execute;
    addCommand(id: string, options: object): void;
    notifyCommandChanged(id: string): void;
  };
  shell: { currentWidget: unknown; currentChanged?: Signal; collapseLeft?(): void };
}

export function notebookInFront(app: App): Panel | undefined {
  const widget = app.shell.currentWidget as Partial<Panel> | null;
  return widget?.sessionContext && widget.content?.notebookConfig ? (widget as Panel) : undefined;
}

export const source = (cell: Cell) => cell.model.sharedModel.getSource();

export const codeCells = (panel: Panel) =>
  panel.content.widgets.filter((cell) => cell.model.type === "code" && source(cell).trim());

export function hasTag(cell: Cell, tag: string): boolean {
  const tags = cell.model.getMetadata("tags");
  return Array.isArray(tags) && tags.includes(tag);
}

/** Whether the kernel has imported `module`. The answer waits for every cell that is running. */
export async function hasImported(kernel: Kernel, module: string): Promise<boolean> {
  const code = `__import__('sys').modules['${module}'] and None`;
  const reply = await kernel.requestExecute({ code, silent: true, stop_on_error: false }).done;
  return reply.content.status === "ok";
}

/** So that a reload finds the widgets, and not empty cells. */
export async function save(panel: Panel): Promise<void> {
  if (!panel.isDisposed && panel.context.contentsModel?.writable) await panel.context.save();
}

/** Wait until `ready`, or until waiting longer would do no good. */
export async function until(ready: () => unknown, patienceMs = 10_000): Promise<void> {
  const end = performance.now() + patienceMs;
  while (!ready() && performance.now() < end) await new Promise((done) => setTimeout(done, 50));
}

/** A function that tells whether the reader has scrolled, clicked or typed since this call. */
export function watchReader(panel: Panel): () => boolean {
  const moved = new AbortController();
  for (const event of ["wheel", "touchmove", "keydown", "pointerdown"]) {
    const options = { signal: moved.signal, passive: true, capture: true };
    panel.content.node.addEventListener(event, () => moved.abort(), options);
  }
  return () => moved.signal.aborted;
}
