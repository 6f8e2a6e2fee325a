// The figures beside the chart.
import type { ComponentChildren } from "preact";
import { words as common } from "../../shared/charts/words";
import { whole } from "../../shared/format";
import type { Chart, Figures, Tried } from "./types";
import { words } from "./words";

const COLUMNS = ["games", "mean", "interval", "median", "most"] as const;
const KEYS = {
  now: <rect class="cw-bar" x="4" y="1" width="16" height="14" />,
  pinned: <path class="cw-pinned" d="M1 14V3h11v7h11" />,
  exact: (
    <g class="cw-exact-curve">
      <path class="cw-curve" d="M0 8h24" />
      <circle class="cw-dot" cx="12" cy="8" r="4.5" />
    </g>
  ),
};

interface RowProps {
  kind: keyof typeof KEYS;
  games?: number;
  figures?: Figures;
  children: ComponentChildren;
}

function Row({ kind, games, figures, children }: RowProps) {
  const cells = { games: games && whole(games), ...figures };
  return (
    <tr data-series={kind}>
      <th scope="row">
        <svg width="24" height="16" aria-hidden="true">
          {KEYS[kind]}
        </svg>
        {children}
      </th>
      {COLUMNS.map((column) => (
        <td key={column} data-name={words[column]()}>
          {column === "mean" || column === "median" ? <b>{cells[column]}</b> : cells[column]}
        </td>
      ))}
    </tr>
  );
}

export function Summary({ chart, solving }: { chart: Chart; solving: boolean }) {
  const { now, pinned, exact } = chart;
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">{common.turnsToWin()}</th>
          {COLUMNS.map((column) => (
            <th key={column} scope="col">
              {words[column]()}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        <Row kind="now" games={now.games} figures={now.figures}>
          {now.name}
        </Row>
        {(exact || solving) && (
          <Row kind="exact" figures={exact?.figures}>
            {exact ? words.exact() : words.solving()}
          </Row>
        )}
        {pinned && (
          <Row kind="pinned" games={pinned.games} figures={pinned.figures}>
            {words.pinnedRow({ name: pinned.name })}
          </Row>
        )}
      </tbody>
    </table>
  );
}

/** Each choice so far, underlined by a bar as long as its mean. */
export function TriedSoFar({ tried }: { tried: Tried[] }) {
  const longest = Math.max(...tried.map(({ mean }) => mean));
  return (
    <div class="cw-tried">
      <p class="cw-muted">{words.tried()}</p>
      <ul>
        {tried.map(({ name, mean, text, current }) => (
          <li key={name} aria-current={current} style={{ "--share": `${(100 * mean) / longest}%` }}>
            <span>{name}</span> <span>{text}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}
