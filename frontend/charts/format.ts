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

/**
 * Where an axis of shares ends, given the largest on it. Students point at where the next mark will
 * land, so it moves only for a rare event.
 */
export function shareTop(most: number): number {
  return most < 0.3 ? 1.08 * most : 1;
}
