// Each seat's chance of winning after every turn.
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { seatColor } from "./seat";

/** Lines differ by more than color. */
export const DASHES = ["", "7 3", "2 3", "10 3 2 3", "", "7 3", "2 3", "10 3 2 3"];

interface GraphProps {
  chances: number[][];
  last: number;
  turn: number;
  decisive: number | null;
  description: string;
  onSeek(turn: number): void;
}

export function Graph({ chances, last, turn, decisive, description, onSeek }: GraphProps) {
  const frame = useRef<HTMLDivElement>(null);
  const [{ width, em }, setSize] = useState({ width: 600, em: 15 });
  useLayoutEffect(() => {
    const element = frame.current as HTMLElement;
    const observer = new ResizeObserver(() => {
      const em = Number.parseFloat(getComputedStyle(element).fontSize);
      if (element.clientWidth) setSize({ width: element.clientWidth, em });
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  const [left, right, top, bottom] = [2.8 * em, width - em, 1.6 * em, 9.6 * em];
  const x = (at: number) => left + ((right - left) * at) / Math.max(last, 1);
  const y = (chance: number) => bottom - (bottom - top) * chance;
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
    [chances, last, width, em],
  );
  const seek = (event: PointerEvent) => {
    if (event.buttons !== 1) return;
    const along = event.clientX - (frame.current?.getBoundingClientRect().left ?? 0);
    onSeek(Math.round(((along - left) / (right - left)) * last));
  };
  const most = Math.max(2, Math.floor(width / em / 5));
  const steps = [1, 10, 100, 1e3, 1e4, 1e5].flatMap((ten) => [ten, 2 * ten, 5 * ten]);
  const step = steps.find((size) => last / size <= most) ?? last;
  const ticks = Array.from({ length: Math.floor(last / step) + 1 }, (_, tick) => tick * step);
  return (
    <div class="cw-graph" ref={frame} onPointerDown={seek} onPointerMove={seek}>
      <svg role="img" aria-label={description} height={12.2 * em}>
        <text y={0.9 * em}>{width > 15 * em ? "Chance of winning" : "Win chance"}</text>
        {[0, 0.5, 1].map((chance) => (
          <g key={chance}>
            <path class="cw-rule" d={`M${left} ${y(chance)}H${right}`} />
            <text x={left - 0.4 * em} y={y(chance) + 0.3 * em} text-anchor="end">
              {chance * 100}%
            </text>
          </g>
        ))}
        {ticks.map((tick) => (
          <text key={tick} x={x(tick)} y={bottom + 1.1 * em} text-anchor="middle">
            {tick}
          </text>
        ))}
        <text x={(left + right) / 2} y={bottom + 2.3 * em} text-anchor="middle">
          After turn
        </text>
        {decisive !== null && (
          <g class="cw-decisive">
            <path
              d={`M${x(decisive - 1)} ${top}H${Math.max(x(decisive), x(decisive - 1) + 4)}V${bottom}H${x(decisive - 1)}z`}
            />
            <text
              x={Math.min(width, Math.max(x(decisive), 15 * em))}
              y={0.9 * em}
              text-anchor="end"
            >
              Deciding roll
            </text>
          </g>
        )}
        {lines}
        <path class="cw-cursor" d={`M${x(turn)} ${top}V${bottom}`} />
      </svg>
    </div>
  );
}
