// What is on the board: the seats that are in, and each paste or file with its remarks.

import { counted } from "../../shared/format";
import { Doubts } from "./doubts";
import type { BoardProps } from "./props";
import type { Receipt, State } from "./types";
import { words } from "./words";

/** "1–12, 14, 16–30". */
function ranges(numbers: number[]): string {
  const has = new Set(numbers);
  return numbers
    .filter((number) => !has.has(number - 1))
    .map((first) => {
      let last = first;
      while (has.has(last + 1)) last++;
      return last > first ? `${first}–${last}` : first;
    })
    .join(", ");
}

function Roster({ classes, slips }: State["roster"]) {
  return (
    <>
      {classes.map(([code, here]) => {
        const upToLast = Array.from({ length: Math.max(...here) }, (_, at) => at + 1);
        const missing = upToLast.filter((seat) => !here.includes(seat));
        return (
          <p key={code} class="cw-roster">
            {(code ? words.classSeatsIn : words.seatsIn)({
              name: <b>{code}</b>,
              seats: <b>{ranges(here)}</b>,
            })}{" "}
            {missing.length > 0 && words.notYet({ seats: <b>{ranges(missing)}</b> })}
          </p>
        );
      })}
      {slips.length > 0 && (
        <p class="cw-muted">
          {`${slips.length > 1 ? "Seats" : "Seat"} ${ranges(slips)} typed another class code. That work counts all the same.`}
        </p>
      )}
      {classes.length > 1 && <p class="cw-muted">These classes are all pooled.</p>}
    </>
  );
}

type Act = BoardProps["link"]["send"];

function Added({ batch, act }: { batch: Receipt; act: Act }) {
  const holds = [
    batch.codes > 0 && counted(batch.codes, "code"),
    (batch.rolls > 0 || !batch.codes) && counted(batch.rolls, "roll"),
  ];
  const decide = (replace: boolean, text: string) => (
    <button
      type="button"
      class="cw-button"
      onClick={() => act("repeat", { batch: batch.key, replace })}
    >
      {text}
    </button>
  );
  return (
    <li>
      <div class="cw-row cw-controls">
        <span>
          <b translate={false}>{batch.name}</b>: {holds.filter(Boolean).join(" and ")}
        </span>
        <button
          type="button"
          class="cw-button"
          aria-label={`Remove ${batch.name}`}
          onClick={() => act("remove", { batch: batch.key })}
        >
          Remove
        </button>
      </div>
      {batch.remarks.map(([text, problem], at) => (
        <p key={at} class="cw-remark" data-problem={problem}>
          {text}
        </p>
      ))}
      {batch.repeat && (
        <div class="cw-row">
          {batch.repeat === "sheet" && decide(true, "Yes, replace it")}
          {decide(false, "No, these are other rolls")}
        </div>
      )}
      {batch.more > 0 && <p class="cw-remark">And {batch.more} more, in the board's .notes.</p>}
    </li>
  );
}

/** `leave` moves the focus away from a button that is about to go. */
export function Receipts({ state, link, leave }: BoardProps & { leave(): void }) {
  const act: Act = (type, ...body) => {
    leave();
    return link.send(type, ...body);
  };
  const since = state.keptSince && new Date(1000 * state.keptSince);
  return (
    <div role="status" class="cw-receipts">
      {since && (
        <p class="cw-remark">
          {`This class is back from ${since.toLocaleString("en", { dateStyle: "full", timeStyle: "short" })}. For another class, press Start a new class.`}
        </p>
      )}
      {state.notices.map((text) => (
        <p key={text} class="cw-remark" data-problem="true">
          {text}
        </p>
      ))}
      <Doubts state={state} link={link} />
      <Roster {...state.roster} />
      <ul>
        {[...state.batches].reverse().map((batch) => (
          <Added key={batch.key} batch={batch} act={act} />
        ))}
      </ul>
    </div>
  );
}
