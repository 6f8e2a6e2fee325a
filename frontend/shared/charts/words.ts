import { plural, sentence } from "../sentences";

export const words = {
  showExact: sentence("Show exact chances"),
  clear: sentence("Clear"),
  predictFirst: sentence("Lock in your prediction first."),
  addFace: sentence("Add one {face} face"),
  removeFace: sentence("Remove one {face} face"),
  faces: sentence("{face} faces"),
  turns: plural("{count} turn", "{count} turns"),
  turnsToWin: sentence("Turns to win"),
  turnsToABar: sentence("Turns to win ({step} to a bar)"),
  mean: sentence("mean {turns}"),
  median: sentence("median {turns}"),
  mode: sentence("mode {turns}"),
  check: sentence("Check"),
  giveUp: sentence("Show the answers"),
  notYet: sentence("Not yet."),
  allRight: sentence("Every one is right."),
  rightSoFar: sentence("Right so far."),
};
