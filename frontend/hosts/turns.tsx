// On a shared computer, a notebook asks whose turn it is before it shows anyone's work.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useReducer, useState } from "preact/hooks";
import type { Link } from "./link";
import type { Requests, Turn } from "./types";
import { words } from "./words";

const ANSWERED = "cw-turn";
const AWAY_MS = 20 * 60 * 1000; // after so long with no key or click, it may be someone else
const CHECK_MS = 30_000;

// Each widget has its own copy of this module, and a tab's storage outlasts a reload.
const onThePage = window as unknown as { cwTurns?: Record<string, number> };

function lastSeen(): Record<string, number> {
  try {
    onThePage.cwTurns ??= JSON.parse(sessionStorage.getItem(ANSWERED) ?? "{}");
  } catch {} // a browser that blocks storage asks again after a reload
  onThePage.cwTurns ??= {};
  return onThePage.cwTurns;
}

function note(whose: string): void {
  onThePage.cwTurns = { ...lastSeen(), [whose]: Date.now() };
  try {
    sessionStorage.setItem(ANSWERED, JSON.stringify(onThePage.cwTurns));
  } catch {} // as above
}

const isKnown = (whose: string) => Date.now() - (lastSeen()[whose] ?? 0) < AWAY_MS;
const turnOf = (link: Link<object, Requests>) => (link.state as { _turn?: Turn | null })._turn;

/** The person at this page has just made the work theirs. */
export function itIsMyTurn(link: Pick<Link<object>, "state">, detail = ""): void {
  note((link.state as { _turn?: Turn | null })._turn?.whose ?? "");
  window.dispatchEvent(new CustomEvent(ANSWERED, { detail }));
}

function Ask({ link, turn }: { link: Link<object, Requests>; turn: Turn }) {
  const [other, setOther] = useState(false);
  const submit = async (event: Event) => {
    event.preventDefault();
    const typed = new FormData(event.currentTarget as HTMLFormElement);
    const body = { classCode: String(typed.get("classCode")), seat: String(typed.get("seat")) };
    if ((await link.send("take-turn", body)).ok) itIsMyTurn(link, "asked");
  };
  return (
    <form class="cw-row cw-whose cw-veiling" onSubmit={submit} autocomplete="off">
      <b>{words.whoseTurn()}</b>
      {other ? (
        <>
          <label>
            {words.classCode()}{" "}
            <input class="cw-field" name="classCode" size={6} defaultValue={turn.classCode} />
          </label>
          <label>
            {words.seatIfAny()} <input class="cw-field" name="seat" size={4} inputMode="numeric" />
          </label>
          <button type="submit" class="cw-button cw-primary">
            {words.start()}
          </button>
        </>
      ) : (
        <button type="button" class="cw-button" onClick={() => setOther(true)}>
          {words.someoneElse()}
        </button>
      )}
      <button type="button" class="cw-button" onClick={() => itIsMyTurn(link, "asked")}>
        {turn.seat
          ? words.iAmSeat({ seat: `${turn.classCode} ${turn.seat}`.trim() })
          : words.itIsMine()}
      </button>
    </form>
  );
}

export function WhoseTurn(props: { link: Link<object, Requests>; children: ComponentChildren }) {
  const turn = turnOf(props.link);
  const [, draw] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => {
    if (!turn) return;
    const stop = new AbortController();
    const options = { signal: stop.signal, capture: true, passive: true };
    const stay = () => (isKnown(turn.whose) || !turn.personal ? note(turn.whose) : draw());
    if (!turn.personal) note(turn.whose);
    for (const type of ["pointerdown", "keydown"]) window.addEventListener(type, stay, options);
    window.addEventListener(ANSWERED, () => draw(), options);
    const timer = setInterval(draw, CHECK_MS);
    return () => {
      stop.abort();
      clearInterval(timer);
    };
  }, [turn?.whose, turn?.personal]);
  if (turn?.personal && !isKnown(turn.whose)) return <Ask link={props.link} turn={turn} />;
  return <>{props.children}</>;
}
