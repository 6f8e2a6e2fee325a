// The private view's own copy of the class, in memory, from which it can make the class's file
// when the server has gone. cookies_widget/classroom/_live/copies.py makes the pieces.
import writeXlsxFile from "write-excel-file/universal";
import type { Copy, Piece } from "./types";

export class HeldCopy {
  /** The latest pieces that all fit together. */
  private whole: { copy: Copy; pieces: Piece[] } | null = null;
  private readonly pieces = new Map<string, Piece>();

  get name(): string | undefined {
    return this.whole?.copy.name;
  }

  get run(): string | undefined {
    return this.whole?.copy.run;
  }

  get changes(): number {
    return this.whole?.copy.changes ?? 0;
  }

  /** Returns the versions of the pieces that came. */
  take(copy: Copy): Record<string, string> {
    const came = Object.entries(copy.pieces);
    for (const [name, piece] of came) this.pieces.set(name, piece);
    const pieces = copy.order.flatMap((name) => this.pieces.get(name) ?? []);
    const fit = pieces.filter(({ layout }) => layout === copy.layout);
    if (fit.length === copy.order.length) this.whole = { copy, pieces };
    return Object.fromEntries(came.map(([name, { version }]) => [name, version]));
  }

  private rows(tab: number) {
    return this.whole?.pieces.flatMap(({ rows }) => rows.at(tab) ?? []) ?? [];
  }

  file(): Promise<Blob> {
    const sheets = (this.whole?.copy.tabs ?? []).map(({ name, widths }, tab) => {
      const [head = [], ...rows] = this.rows(tab);
      const bold = head.map((value) => ({
        value: value ?? "",
        fontWeight: "bold" as const,
        wrap: true,
      }));
      return {
        sheet: name,
        data: [bold, ...rows],
        columns: widths.map((width) => ({ width })),
        stickyRowsCount: 1,
        stickyColumnsCount: 1,
      };
    });
    return writeXlsxFile(sheets).toBlob();
  }
}
