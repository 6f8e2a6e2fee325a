/** "33.3%", and "25%" where the decimal is zero. */
export function percent(share: number): string {
  const places = share > 0 && share < 0.01 ? 2 : 1;
  return `${Number((100 * share).toFixed(places))}%`;
}

export function whole(count: number): string {
  return count.toLocaleString("en-US");
}

/** "1 roll", "1,000 rolls". */
export function counted(count: number, noun: string): string {
  return `${whole(count)} ${noun}${count === 1 ? "" : "s"}`;
}
