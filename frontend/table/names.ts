import { words } from "./words";

/** A name that nobody typed is read in each screen's language. narrator.py does the same. */
export function nameOf(name: string): string {
  const [, kind, number = ""] = name.match(/^(You|Host|(?:Player|Seat)(?= \d+$))( \d+)?$/) ?? [];
  const said = { You: words.you, Host: words.host, Player: words.player, Seat: words.seat };
  return kind ? said[kind as "Seat"]({ number: number.trim() }) : name;
}
