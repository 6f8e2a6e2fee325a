// The formulas in a question or a title. Prices are not formulas, as in "win $2 or $3": a formula
// has no space just inside its dollar signs, and no digit just after them.
export interface Formula {
  tex: string;
  display: boolean;
}

const PARTS = /\\\$|\$\$(.+?)\$\$|\$(?!\s)((?:\\.|[^\\$])+?)(?<!\s)\$(?!\d)|\\\((.+?)\\\)/gs;

export function inParts(text: string): (string | Formula)[] {
  const parts: (string | Formula)[] = [];
  let from = 0;
  for (const { 0: whole, 1: apart, 2: dollars, 3: round, index } of text.matchAll(PARTS)) {
    const tex = apart ?? dollars ?? round;
    parts.push(text.slice(from, index), tex ? { tex, display: !!apart } : "$");
    from = index + whole.length;
  }
  return [...parts, text.slice(from)].filter(Boolean);
}
