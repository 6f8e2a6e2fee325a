// A table to fill in. Shading a row or a column shows what the corner is a share of.
import { useState } from "preact/hooks";
import { mount, type Props } from "../../hosts/mount";
import { useBlanks } from "../../shared/charts/blanks";
import { Button, Heading } from "../../shared/charts/controls";
import type { Requests, State } from "./types";
import { words } from "./words";
import "./two-way-table.css";

function TwoWayTable({ state, link }: Props<State, Requests>) {
  const { field, submit, footer } = useBlanks(state, {
    check: (texts) => link.send("check", { texts }),
    giveUp: () => link.send("give-up"),
  });
  const [shaded, shade] = useState<"row" | "column" | null>(null);
  const rows = [...state.rows, words.total()];
  const columns = [...state.columns, words.total()];
  return (
    <form class="cw-lab" onSubmit={submit}>
      <Heading title={words.title()} lead={words.lead()} />
      <table>
        <thead>
          <tr>
            <td />
            {columns.map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, down) => (
            <tr key={row}>
              <th scope="row">{row}</th>
              {columns.map((column, across) => (
                <td
                  key={column}
                  data-shaded={!!shaded && (shaded === "row" ? down : across) === 0}
                  data-corner={!!shaded && down + across === 0}
                >
                  {state.given[`${down} ${across}`] ?? (
                    <input
                      {...field(`${down} ${across}`)}
                      inputMode="numeric"
                      aria-label={words.cell({ row, column })}
                    />
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {state.byRow ? (
        <div class="cw-row">
          <Button pressed={shaded === "row"} onClick={() => shade("row")}>
            {words.shadeRow({ name: rows[0] ?? "" })}
          </Button>
          <Button pressed={shaded === "column"} onClick={() => shade("column")}>
            {words.shadeColumn({ name: columns[0] ?? "" })}
          </Button>
          <b role="status">{shaded && (shaded === "row" ? state.byRow : state.byColumn)}</b>
        </div>
      ) : (
        footer
      )}
    </form>
  );
}

export default mount("two-way-table", TwoWayTable);
