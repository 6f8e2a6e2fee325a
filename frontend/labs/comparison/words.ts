import { sentence } from "../../shared/sentences";
import type { Row } from "./types";

export const words = {
  title: sentence("Compare"),
  wholeClass: sentence("What did your whole class get?"),
  hits: sentence("How many times"),
  allShown: sentence("All shown"),
  waiting: sentence("Waiting for your class"),
  held: sentence("Waiting for your teacher"),
  predictFirst: sentence("Lock in your prediction first"),
  skip: sentence("Skip"),
  again: sentence("Simulate again"),
  changeTotal: sentence("Change the total"),
  addTotal: sentence("Add your class's total"),
  intervals: sentence("Show intervals"),
  add: sentence("Add to the chart"),
  makeUp: sentence("No class? Make one up"),
  interval: sentence("95% interval {range}"),
  nothing: sentence("Nothing is shown yet."),
  hidden: sentence("still hidden"),
};

export function inWords({ label, text, detail, range }: Row): string {
  const facts = [text, detail, range && words.interval({ range })];
  return `${label}: ${facts.filter(Boolean).join(", ")}.`;
}
