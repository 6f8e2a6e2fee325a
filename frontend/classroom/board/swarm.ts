const SMALLEST = 4.5;

/** How high each dot must sit so as to touch no other. `xs` is sorted. */
function pile(xs: number[], gap: number): number[] {
  const ys: number[] = [];
  for (const x of xs) {
    const taken = ys
      .map((y, at) => [y, gap ** 2 - (x - (xs[at] as number)) ** 2] as const)
      .filter(([, overlap]) => overlap > 0)
      .map(([y, overlap]) => [y - Math.sqrt(overlap), y + Math.sqrt(overlap)] as const)
      .sort((a, b) => a[0] - b[0]);
    ys.push(taken.reduce((y, [low, high]) => (low < y - 1e-6 && y < high ? high : y), 0));
  }
  return ys;
}

/** Dots at their exact places, as large as fits in `height`. A crowd is squeezed as a last resort. */
export function swarm(xs: number[], height: number, largest: number) {
  for (let radius = largest; ; radius *= xs.length > 100 ? 0.7 : 0.92) {
    const ys = pile(xs, 2 * radius + 1);
    const [top, room] = [Math.max(0, ...ys), height - 2 * radius];
    if (top <= room) return { radius, ys };
    if (radius <= SMALLEST) return { radius, ys: ys.map((y) => (y * room) / top) };
  }
}
