// The frame of a chart: a size that fits the page, two labelled axes and a text alternative.
import { scaleLinear } from "d3-scale";
import type { ComponentChildren } from "preact";
import { type Axis, type Scale, XAxis, YAxis } from "./axes";
import { useSize } from "./hooks";
import "./charts.css";

interface PlotProps {
  /** What the chart shows, in words and with its figures. */
  description: string;
  x: Axis;
  y: Axis;
  height: number;
  children(x: Scale, y: Scale): ComponentChildren;
}

export function Plot({ description, x: across, y: up, height, children }: PlotProps) {
  const [box, { width }] = useSize();
  const bottom = height - (across.draw ? 58 : 48);
  const x = scaleLinear(across.domain, [64, width - 24]);
  const y = scaleLinear(up.domain, [bottom, 20]);
  return (
    <div class="cw-chart" ref={box}>
      <svg
        width={width}
        height={height}
        viewBox={`0 0 ${width} ${height}`}
        role="img"
        aria-label={description}
      >
        <YAxis axis={up} x={x} y={y} />
        {children(x, y)}
        <XAxis axis={across} x={x} at={bottom} />
      </svg>
    </div>
  );
}
