// Numbers as text, exactly as _text/numbers.py writes them. Both are tested on format.cases.json.
import { locale } from "./sentences";
import { words } from "./words";

const MOST_PLACES = 8;
const formats = new Map<string, Intl.NumberFormat>();

function written(number: number, least: number, most: number, style: "decimal" | "percent") {
  const key = `${locale()} ${least} ${most} ${style}`;
  const format =
    formats.get(key) ??
    new Intl.NumberFormat(locale(), {
      style,
      minimumFractionDigits: least,
      maximumFractionDigits: most,
    });
  formats.set(key, format);
  // A float's last digits are noise, which could put it just under a half. Intl rounds halves up.
  const text = format.format(Number(number.toPrecision(15)));
  return /[1-9∞]/.test(text) ? text : format.format(0);
}

/** "1,234.50", or "1,234.5" if trimmed. What rounds to zero has no minus sign. */
export function fixed(number: number, places: number, trim = false): string {
  return written(number, trim ? 0 : places, places, "decimal");
}

export function whole(count: number): string {
  return fixed(count, 0);
}

/** "33.3%", "2.78%", "25%". Unless given `places`, it rounds to 0% or 100% only what is that. */
export function percent(chance: number, places?: number): string {
  if (places !== undefined) return written(chance, places, places, "percent");
  const size = Math.abs(chance);
  if (size === 0 || size === 1) return percent(chance, 0);
  const gap = Math.min(size, Math.abs(1 - size)) * 100;
  if (gap < 1e-8) {
    return size < 0.5
      ? words.under({ share: percent(1e-10, 8) })
      : words.over({ share: percent(1 - 1e-10, 8) });
  }
  const figures = size < 0.5 ? 3 : 1;
  const most = Math.min(Math.max(1, figures - 1 - Math.floor(Math.log10(gap))), MOST_PLACES);
  const exact = Number(chance.toFixed(most + 2)) === chance;
  return written(chance, exact ? 0 : most, most, "percent");
}

/** "1 roll", "1,000 rolls". Only for text that stays in English. */
export function counted(count: number, noun: string): string {
  return `${whole(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export const listed = (items: string[]) =>
  items.length > 1
    ? words.and({ first: items.slice(0, -1).join(", "), last: items.at(-1) ?? "" })
    : items.join("");
