// Whole sentences with named blanks. Each folder keeps its own in words.ts, and fills them in as it
// draws. cookies_widget/_text/sentences.py is Python's.

type Names<Text> = Text extends `${string}{${infer Name}}${infer Rest}`
  ? Name | Names<Rest>
  : never;
type Blanks<Name extends string, Value = string | number> = [Name] extends [never]
  ? []
  : [Record<Name, Value>];

/** One language's sentences, by their English. scripts/write_catalogs.py writes these. */
export interface Catalog {
  language: string;
  locale: string;
  /** Which of a plural's forms goes with each of Intl's categories. */
  forms: Record<string, number>;
  sentences: Record<string, string | string[]>;
}

const ENGLISH: Catalog = { language: "en", locale: "en", forms: { one: 0 }, sentences: {} };
// Each widget has its own copy of this module, and so its own language.
let catalog = ENGLISH;
let plurals = new Intl.PluralRules(catalog.locale);

export function speak(wanted?: Catalog | null): void {
  catalog = wanted ?? ENGLISH;
  plurals = new Intl.PluralRules(catalog.locale);
}

export const language = () => catalog.language;
export const locale = () => catalog.locale;

export function translated(text: string): string {
  const found = catalog.sentences[text];
  return typeof found === "string" ? found : text;
}

function formFor(count: number, one: string, many: string): string {
  const forms = catalog.sentences[one];
  const form = Array.isArray(forms) && forms[catalog.forms[plurals.select(count)] ?? 1];
  return form || (count === 1 ? one : many);
}

function fill<Value>(text: string, blanks: Record<string, Value> = {}): (string | Value)[] {
  return text.split(/\{(\w+)\}/).map((part, place) => (place % 2 ? (blanks[part] as Value) : part));
}

/** `rolls: sentence("{name} rolls.")`, and then `words.rolls({ name })`. */
export function sentence<Text extends string>(text: Text) {
  return (...[blanks]: Blanks<Names<Text>>): string => fill(translated(text), blanks).join("");
}

/** A sentence whose blanks are elements, such as a picture or a bold name. */
export function marked<Text extends string>(text: Text) {
  return <Part>(blanks: Record<Names<Text>, Part>) => fill<Part>(translated(text), blanks);
}

/** `cards: plural("{count} card", "{count} cards")`, and then `words.cards(3)`. */
export function plural<Many extends string>(one: string, many: Many) {
  return (count: number, ...[blanks]: Blanks<Exclude<Names<Many>, "count">>): string =>
    fill(formFor(count, one, many), { ...blanks, count: count.toLocaleString(locale()) }).join("");
}
