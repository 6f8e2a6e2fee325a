import type { Props } from "../../hosts/mount";
import { itIsMyTurn } from "../../hosts/turns";
import type { Requests, State } from "./types";
import { words } from "./words";

interface FormProps extends Props<State, Requests> {
  close(news?: string): void;
}

function fields<Name extends string>(event: Event) {
  event.preventDefault();
  return Object.fromEntries(new FormData(event.currentTarget as HTMLFormElement)) as Record<
    Name,
    string
  >;
}

export function SeatForm({ state, link, close }: FormProps) {
  const moving = state.seat !== null;
  const submit = async (event: Event) => {
    if (!(await link.send("sit", fields(event))).ok) return;
    itIsMyTurn(link);
    close(moving ? words.yourSeatIs() : "");
  };
  return (
    <form class="cw-panel" onSubmit={submit} autocomplete="off">
      {moving && <p>{words.yourWorkMoves()}</p>}
      <div class="cw-row cw-fields">
        <label>
          <span>{words.classCode()}</span>
          <input
            class="cw-field"
            name="classCode"
            size={14}
            maxLength={2 * state.longestClassCode}
            autocapitalize="characters"
            spellcheck={false}
            defaultValue={state.classCode}
          />
        </label>
        <label>
          {words.seatNumber()}
          <input
            class="cw-field"
            name="seat"
            type="number"
            required
            min={1}
            max={state.mostSeats}
            defaultValue={String(state.seat ?? "")}
          />
        </label>
        <button type="submit" class="cw-button cw-primary">
          {moving ? words.changeSeat() : words.takeThisSeat()}
        </button>
      </div>
    </form>
  );
}

export function Restore({ link, close }: FormProps) {
  const submit = async (event: Event) => {
    const { ok, reply } = await link.send("restore", fields(event));
    if (ok) close(reply);
  };
  return (
    <form class="cw-panel" onSubmit={submit} autocomplete="off">
      <div class="cw-row cw-fields">
        <label class="cw-wide">
          {words.pasteTheCode()}
          <textarea
            class="cw-field"
            data-jp-suppress-context-menu
            name="text"
            rows={2}
            required
            spellcheck={false}
          />
        </label>
        <button type="submit" class="cw-button">
          {words.restoreMyWork()}
        </button>
      </div>
    </form>
  );
}
