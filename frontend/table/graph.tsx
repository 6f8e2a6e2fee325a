// Each seat's chance of winning after every turn.
import { useMemo } from "preact/hooks";
import { plainScale, shareAxis, XAxis, YAxis } from "../shared/charts/axes";
import { useSize } from "../shared/charts/hooks";
import { seatColor } from "./seat";
import { words } from "./words";

/** Lines differ by more than color. */
export const DASHES = ["", "7 3", "2 3", "10 3 2 3", "", "7 3", "2 3", "10 3 2 3"];

interface GraphProps {
  chances: number[][];
  last: number;
  turn: number;
  /** Whose line is marked, at the turns of their `mistakes`. */
  seat: number | null;
  mistakes: number[];
  description: string;
  onSeek(turn: number): void;
}

export function Graph(props: GraphProps) {
  const { chances, last, turn, mistakes, description, onSeek } = props;
  const [frame, { width, height, em }] = useSize();
  const [top, bottom] = [1.6 * em, height - 3.4 * em];
  const domain: [number, number] = [0, Math.max(last, 1)];
  const x = plainScale(domain, [3 * em, width - em]);
  const y = plainScale([0, 1], [bottom, top]);
  const lines = useMemo(
    () =>
      chances[0]?.map((_, seat) => (
        <polyline
          key={seat}
          points={chances
            .map((row, at) => `${x(at).toFixed(1)},${y(row[seat] ?? 0).toFixed(1)}`)
            .join(" ")}
          stroke-dasharray={last > 200 ? "" : DASHES[seat]}
          stroke-width={em / (last > 200 ? 15 : 6)}
          style={{ stroke: seatColor(seat) }}
        />
      )),
    [chances, last, width, height, em],
  );
  const seek = (event: PointerEvent) => {
    if (event.buttons !== 1) return;
    const along = event.clientX - (frame.current?.getBoundingClientRect().left ?? 0);
    onSeek(Math.round(x.invert(along)));
  };
  return (
    <div class="cw-graph" ref={frame} onPointerDown={seek} onPointerMove={seek}>
      <svg role="img" aria-label={description}>
        <text class="cw-axis-label" y={0.9 * em}>
          {width > 20 * em ? words.chanceOfWinning() : words.winChance()}
        </text>
        <YAxis axis={{ ...shareAxis(""), ticks: [0, 0.5, 1] }} x={x} y={y} em={em} />
        <XAxis axis={{ label: words.afterTurn(), domain }} x={x} at={bottom} em={em} />
        {lines}
        {[...new Set(mistakes)].map((at) => (
          <circle
            key={at}
            class="cw-mistake"
            cx={x(at)}
            cy={y(chances[at]?.[props.seat ?? 0] ?? 0)}
            r={em / 2.5}
          />
        ))}
        <path class="cw-cursor" d={`M${x(turn)} ${top}V${bottom}`} />
      </svg>
    </div>
  );
}
