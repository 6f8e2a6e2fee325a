// A reload opens the notebook as it was last saved, whose outputs may name widgets that are long
// gone. So the cells that were run since go through the tab's own storage, and nothing is saved.

interface CellJson {
  id: string;
  source: string;
  outputs?: object[];
  execution_count?: number | null;
  metadata: { trusted?: boolean };
}
interface Cell {
  id: string;
  trusted: boolean;
  toJSON(): CellJson;
  sharedModel: {
    execution_count?: number | null;
    setSource(source: string): void;
    setOutputs?(outputs: object[]): void;
  };
}
/** JupyterLab's open document. */
export interface Notebook {
  path: string;
  ready: Promise<void>;
  contentsModel: { last_modified: string } | null;
  model: { cells: Iterable<Cell>; sharedModel: { insertCell(at: number, cell: CellJson): void } };
}
interface Kept {
  saved?: string;
  cells: [number, CellJson][];
}

const keyOf = (notebook: Notebook) => `cookies-widget:unsaved:${notebook.path}`;

function keep(notebook: Notebook): void {
  const all = [...notebook.model.cells].map((cell) => cell.toJSON());
  const cells = [...all.entries()].filter(([, cell]) => cell.outputs?.length);
  const kept: Kept = { saved: notebook.contentsModel?.last_modified, cells };
  sessionStorage.setItem(keyOf(notebook), JSON.stringify(kept));
}

/** Keep the cells when the page goes, until the returned function is called. */
export function keepUnsaved(notebook: Notebook): () => void {
  const leave = (event: Event & { kept?: Set<Notebook> }) => {
    event.kept ??= new Set(); // every widget of the notebook hears the same event
    if (!event.kept.has(notebook)) keep(notebook);
    event.kept.add(notebook);
  };
  window.addEventListener("pagehide", leave);
  return () => window.removeEventListener("pagehide", leave);
}

/** Bring the kept cells back, if they showed this widget: that proves that their kernel lives. */
export async function restoreUnsaved(notebook: Notebook, widget: string): Promise<void> {
  await notebook.ready;
  const text = sessionStorage.getItem(keyOf(notebook));
  if (!text?.includes(widget)) return;
  sessionStorage.removeItem(keyOf(notebook));
  const { saved, cells }: Kept = JSON.parse(text);
  if (saved !== notebook.contentsModel?.last_modified) return; // the file is newer
  for (const [place, kept] of cells) {
    const now = [...notebook.model.cells];
    // A file of an old format has no ids, so its cells get new ones each time.
    const cell =
      now.find(({ id }) => id === kept.id) ??
      (now[place]?.toJSON().source === kept.source ? now[place] : undefined);
    if (!cell) {
      notebook.model.sharedModel.insertCell(Math.min(place, now.length), kept);
    } else if (JSON.stringify(cell.toJSON().outputs) !== JSON.stringify(kept.outputs)) {
      cell.sharedModel.setSource(kept.source);
      cell.sharedModel.setOutputs?.([]); // the file's outputs must not gain the kept ones' trust
      cell.trusted = kept.metadata.trusted === true;
      cell.sharedModel.setOutputs?.(kept.outputs ?? []);
      cell.sharedModel.execution_count = kept.execution_count;
    }
  }
}
