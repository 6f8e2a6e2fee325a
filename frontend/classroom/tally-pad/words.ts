import { marked, plural, sentence } from "../../shared/sentences";

export const words = {
  pad: sentence("Tally pad"),
  tapEach: sentence("Tap each roll of your real dice"),
  bothDice: sentence("Both dice"),
  amountOnly: sentence("Amount die only"),
  key: sentence("{roll}: {count}"),
  sum: marked("{rolls}, {milks} with milk"),
  rolls: plural("{count} roll", "{count} rolls"),
  last: sentence("last: {roll}"),
  undo: sentence("Undo"),
  download: sentence("Download CSV"),
  won: sentence("Someone won"),
  players: sentence("Players"),
  turns: sentence("Turns"),
  keep: sentence("Keep this game"),
  game: plural("{count} turn", "{count} turns"),
  remove: plural(
    "{count} turn, {players} players: remove this game",
    "{count} turns, {players} players: remove this game",
  ),
  elsewhere: sentence("Entered on another computer"),
  onePad: sentence("Use one pad for the whole table. Its counts are handed in with your work."),
};
