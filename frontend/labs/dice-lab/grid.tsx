// Every way for the two dice to land. It is one tab stop, and the arrow keys move within it.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Props } from "../../hosts/mount";
import { DiePicture, label } from "../../shared/art";
import { Button } from "../../shared/charts/controls";
import type { GridState, Requests, State } from "./types";
import { words } from "./words";

type Square = [row: number, column: number];

const MOVES: Record<string, Square> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
const HEADING = -1;

export function Grid({ state, link, grid }: Props<State, Requests> & { grid: GridState }) {
  const [actions, amounts] = [state.actionDie, state.amountDie ?? []];
  const [[focusRow, focusColumn], setFocus] = useState<Square>([0, 0]);
  const squares = actions.flatMap((_, row) => amounts.map((_, column): Square => [row, column]));
  const isPicked = ([row, column]: Square) => grid.picked[row]?.[column] ?? false;
  const picked = squares.filter(isPicked);
  const stop =
    focusRow < actions.length && focusColumn < amounts.length ? [focusRow, focusColumn] : [0, 0];

  function move(event: KeyboardEvent, row: number, column: number) {
    const step = MOVES[event.key];
    if (!step) return;
    event.preventDefault();
    const table = (event.currentTarget as Element).closest("table");
    table?.querySelector<HTMLElement>(`[data-at="${row + step[0]},${column + step[1]}"]`)?.focus();
  }

  /** A square, or a heading that stands for its whole row or column. */
  function button(row: number, column: number, name: string, content: ComponentChildren) {
    const own = squares.filter(
      ([r, c]) => (row === HEADING || r === row) && (column === HEADING || c === column),
    );
    return (
      <button
        type="button"
        data-at={`${row},${column}`}
        class={String(grid.latest) === `${row},${column}` ? "cw-latest" : undefined}
        tabIndex={stop[0] === row && stop[1] === column ? 0 : -1}
        aria-label={name}
        aria-pressed={own.every(isPicked)}
        onFocus={() => setFocus([row, column])}
        onKeyDown={(event) => move(event, row, column)}
        onClick={() => link.send("pick", { squares: own })}
      >
        {content}
      </button>
    );
  }

  return (
    <div class="cw-outcomes">
      <div class="cw-scroller">
        <table aria-label={words.outcomes()}>
          <tbody>
            <tr>
              <td />
              {amounts.map((face, column) => (
                <th key={column} scope="col">
                  {button(
                    HEADING,
                    column,
                    words.column({ place: column + 1, face: label(face) }),
                    <DiePicture face={face} alt="" />,
                  )}
                </th>
              ))}
            </tr>
            {actions.map((action, row) => (
              <tr key={row}>
                <th scope="row">
                  {button(
                    row,
                    HEADING,
                    words.row({ place: row + 1, face: label(action) }),
                    <DiePicture face={action} alt="" />,
                  )}
                </th>
                {amounts.map((amount, column) => {
                  const count = grid.counts[row]?.[column] ?? 0;
                  const name = words.square(count, {
                    action: label(action),
                    amount: label(amount),
                  });
                  return <td key={column}>{button(row, column, name, count || "")}</td>;
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div class="cw-row">
        <b role="status">{words.picked({ picked: picked.length, all: squares.length })}</b>
        <Button off={!picked.length} onClick={() => link.send("pick", { squares: picked })}>
          {words.pickNone()}
        </Button>
      </div>
    </div>
  );
}
