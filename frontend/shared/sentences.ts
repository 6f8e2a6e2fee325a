// Whole sentences with named blanks. Each folder keeps its own in words.ts, and fills them in as it
// draws. cookies_widget/_text/sentences.py is Python's.

type Names<Text> = Text extends `${string}{${infer Name}}${infer Rest}`
  ? Name | Names<Rest>
  : never;
type Blanks<Name extends string, Value = string | number> = [Name] extends [never]
  ? []
  : [Record<Name, Value>];

function fill<Value>(text: string, blanks: Record<string, Value> = {}): (string | Value)[] {
  return text.split(/\{(\w+)\}/).map((part, place) => (place % 2 ? (blanks[part] as Value) : part));
}

/** `rolls: sentence("{name} rolls.")`, and then `words.rolls({ name })`. */
export function sentence<Text extends string>(text: Text) {
  return (...[blanks]: Blanks<Names<Text>>): string => fill(text, blanks).join("");
}

/** A sentence whose blanks are elements, such as a picture or a bold name. */
export function marked<Text extends string>(text: Text) {
  return <Part>(blanks: Record<Names<Text>, Part>) => fill<Part>(text, blanks);
}

/** `cards: plural("{count} card", "{count} cards")`, and then `words.cards(3)`. */
export function plural<Many extends string>(one: string, many: Many) {
  return (count: number, ...[blanks]: Blanks<Exclude<Names<Many>, "count">>): string =>
    fill(count === 1 ? one : many, { ...blanks, count: count.toLocaleString("en") }).join("");
}
