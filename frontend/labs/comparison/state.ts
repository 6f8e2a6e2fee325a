export type Role = "guess" | "mine" | "class" | "simulation" | "exact";

export interface Step {
  role: Role;
  label: string;
}

export interface Row extends Step {
  /** Null while the student has no trials of their own. */
  value: number | null;
  interval: [number, number] | null;
  /** The values of smaller samples, or of each student. */
  dots: number[];
  text: string;
  detail: string;
  range?: string;
}

export interface State {
  key: string;
  prompt: string;
  kind: "chance" | "number" | "choice";
  axis: string;
  trials: string;
  locked: boolean;
  rows: Row[];
  coming: Step[];
  takesClass: boolean;
  mayUpdate: boolean;
  mayRepeat: boolean;
  offersIntervals: boolean;
  intervals: boolean;
  /** The class's total comes from the teacher. */
  live: boolean;
  legend: string;
  notes: string[];
  verdict: { right: boolean; headline: string; hint: string; why: string } | null;
}

export function inWords({ label, text, detail, range }: Row): string {
  const facts = [text, detail, range && `95% interval ${range}`];
  return `${label}: ${facts.filter(Boolean).join(", ")}.`;
}
