// A bar for each count of milks, with those in the two tails marked out.
import type { Scale } from "./axes";
import "./tails.css";

interface TailsProps {
  first: number;
  shares: number[];
  /** Counts up to the first, and from the second, are shaded. */
  tails: [number, number] | null;
  x: Scale;
  y: Scale;
}

export function Tails({ first, shares, tails, x, y }: TailsProps) {
  const width = Math.max(1, 0.85 * (x(1) - x(0)));
  const [top, bottom] = [y(y.domain()[1] ?? 1), y(0)];
  const [left = 0, right = 0] = x.range();
  const edges = tails && [Math.max(left, x(tails[0] + 0.5)), Math.min(right, x(tails[1] - 0.5))];
  return (
    <>
      {edges && (
        <path
          class="cw-tail-ground"
          d={`M${left} ${top}H${edges[0]}V${bottom}H${left}zM${right} ${top}H${edges[1]}V${bottom}H${right}z`}
        />
      )}
      {shares.map((share, place) => {
        const count = first + place;
        const far = tails && (count <= tails[0] || count >= tails[1]);
        return (
          <rect
            key={count}
            class={far ? "cw-bar cw-tail" : "cw-bar"}
            x={x(count) - width / 2}
            width={width}
            y={y(share)}
            height={bottom - y(share)}
          />
        );
      })}
    </>
  );
}
