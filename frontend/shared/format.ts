// Numbers as text, exactly as _support/formatting.py writes them. Both are tested on
// format.cases.json.

const MOST_PLACES = 8;

/** Python rounds an exact half to the even digit, where `toFixed` rounds it up. */
function fixed(number: number, places: number): string {
  const half = (number * 2 ** (places + 1)) % 2 === 1;
  const scale = 10 ** places;
  return (half ? (2 * Math.round((number * scale) / 2)) / scale : number).toFixed(places);
}

/** "33.3%", "2.78%", "25%". It never rounds to 0% or 100% what is not impossible or certain. */
export function percent(chance: number): string {
  if (chance === 0 || chance === 1) return `${chance * 100}%`;
  const gap = Math.min(chance, 1 - chance) * 100;
  if (gap < 1e-8) return chance < 0.5 ? "under 0.00000001%" : "over 99.99999999%";
  const figures = chance < 0.5 ? 3 : 1;
  const places = Math.min(Math.max(1, figures - 1 - Math.floor(Math.log10(gap))), MOST_PLACES);
  const text = fixed(chance * 100, places);
  return `${Number(`${text}e-2`) === chance ? text.replace(/\.?0+$/, "") : text}%`;
}

export function whole(count: number): string {
  return count.toLocaleString("en-US");
}

/** "1 roll", "1,000 rolls". */
export function counted(count: number, noun: string): string {
  return `${whole(count)} ${noun}${count === 1 ? "" : "s"}`;
}
