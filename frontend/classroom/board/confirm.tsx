// A sheet that can be read in more than one way: the teacher confirms or changes each column's role.
import { useEffect, useRef } from "preact/hooks";
import { counted, whole } from "../../shared/format";
import type { BoardProps } from "./props";
import type { SheetTab, Unclear } from "./types";
import "./confirm.css";

const ROLES: Record<string, string> = {
  amount: "Face rolled",
  action: "Action die",
  count: "How many",
  group: "Group",
  name: "Student",
  ignore: "Leave out",
};

type Change = (key: string, role: string) => void;

function Keep(props: { name: string; label: string; counted: boolean; change: Change }) {
  return (
    <label>
      <input
        type="checkbox"
        checked={props.counted}
        onChange={(event) =>
          props.change(props.name, event.currentTarget.checked ? "count" : "ignore")
        }
      />{" "}
      {props.label}
    </label>
  );
}

function Cells({ tab, roles, change }: { tab: SheetTab; roles: string[]; change: Change }) {
  const asked = tab.rows.some((row) => row.asked);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls sideways
    <div class="cw-cells" tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th scope="col">Row</th>
            {tab.columns.map((column) => (
              <th key={column.key} scope="col" data-doubted={column.doubted}>
                <span translate={false}>{column.title || `Column ${column.letter}`}</span>
                <select
                  class="cw-field"
                  aria-label={`Column ${column.letter} holds`}
                  value={column.role}
                  onChange={(event) => change(column.key, event.currentTarget.value)}
                >
                  {roles.map((role) => (
                    <option key={role} value={role}>
                      {ROLES[role] ?? role.replace("count", "Count")}
                    </option>
                  ))}
                </select>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {tab.rows.map((row) => (
            <tr key={row.key} data-doubted={row.asked}>
              <th scope="row">
                {row.asked ? (
                  <Keep
                    name={row.key}
                    label={`Count row ${row.number}`}
                    counted={row.counted}
                    change={change}
                  />
                ) : (
                  row.number
                )}
              </th>
              {row.cells.map((cell, at) => (
                <td key={at} data-out={!row.counted || tab.columns[at]?.role === "ignore"}>
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {tab.more > 0 && (
        <p class="cw-muted">{`And ${counted(tab.more, asked ? "other row" : "more row")}.`}</p>
      )}
    </div>
  );
}

interface ConfirmProps {
  sheet: Unclear;
  waiting: number;
  link: BoardProps["link"];
}

export function Confirm({ sheet, waiting, link }: ConfirmProps) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    // The paste box that had the focus is gone.
    if (document.activeElement === document.body) heading.current?.focus();
  }, []);
  const reread = (columns: Record<string, string>, ordinary = sheet.ordinary) =>
    link.send("roles", { sheet: sheet.key, columns, ordinary });
  const change: Change = (key, role) => reread({ [key]: role });
  const stuck = sheet.problems.length > 0;
  return (
    <div class="cw-stage cw-confirm">
      <h3 ref={heading} tabIndex={-1}>
        {`Is this how to read ${sheet.name}?`}
      </h3>
      <div role="status">
        {[...sheet.problems, ...sheet.doubts].map((text, at) => (
          <p key={text} class="cw-remark" data-problem={at < sheet.problems.length}>
            {text}
          </p>
        ))}
      </div>
      {sheet.tabs.map((tab) => (
        <div key={tab.key} class="cw-tab">
          {tab.counted !== null && (
            <Keep
              name={tab.key}
              label={`Count the sheet “${tab.name}”`}
              counted={tab.counted}
              change={change}
            />
          )}
          <Cells tab={tab} roles={sheet.roles} change={change} />
        </div>
      ))}
      <label>
        <input
          type="checkbox"
          checked={sheet.ordinary}
          onChange={(event) => reread({}, event.currentTarget.checked)}
        />{" "}
        It is an ordinary die (5 or 6 is milk)
      </label>
      <div class="cw-row cw-controls">
        <div class="cw-row">
          <button
            type="button"
            class="cw-button cw-primary"
            disabled={stuck || !sheet.rolls}
            onClick={() => link.send("confirm", { sheet: sheet.key })}
          >
            Add these rolls
          </button>
          <b role="status">
            {stuck
              ? "It cannot be read this way."
              : `That makes ${counted(sheet.rolls, "roll")}, ${whole(sheet.milks)} with milk.`}
          </b>
        </div>
        <div class="cw-row">
          {waiting > 1 && (
            <span class="cw-muted">{`${counted(waiting - 1, "more sheet")} to check`}</span>
          )}
          <button
            type="button"
            class="cw-button"
            onClick={() => link.send("dismiss", { sheet: sheet.key })}
          >
            Leave it out
          </button>
        </div>
      </div>
    </div>
  );
}
