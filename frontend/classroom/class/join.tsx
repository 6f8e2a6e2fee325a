import { useLayoutEffect, useRef } from "preact/hooks";
import { LanguageSwitch } from "../../hosts/language-switch";
import { Button, type ClassLink, SeatForm, useRefusal } from "./parts";
import type { Arrival } from "./types";
import { words } from "./words";

export function InNotebook() {
  return (
    <>
      <p>{words.inNotebook()}</p>
      <p class="cw-class-code" translate={false}>
        {location.origin + location.pathname}
      </p>
    </>
  );
}

export function Join({ state, link }: { state: Arrival; link: ClassLink }) {
  const { done, refusal } = useRefusal(link);
  const card = useRef<HTMLDivElement>(null);
  const { waiting, lastSeat } = state;
  const asking = waiting?.refused ? null : waiting;
  const join = (seat: string) => done(link.send("join", { seat }));
  useLayoutEffect(
    () => card.current?.querySelector<HTMLElement>("input, button")?.focus(),
    [!asking, state.ended],
  );
  return (
    <div class="cw-class-card" ref={card}>
      <p class="cw-class-kicker">{words.game()}</p>
      <h1>{state.title}</h1>
      {state.ended ? (
        <p>{words.ended()}</p>
      ) : state.inNotebooks ? (
        <InNotebook />
      ) : asking ? (
        <>
          <p role="status">{(asking.inUse ? words.inUse : words.letIn)({ seat: asking.seat })}</p>
          <Button onClick={() => done(link.send("cancel"))}>{words.anotherSeat()}</Button>
        </>
      ) : (
        <>
          {lastSeat !== null && <p>{words.whoseTurn()}</p>}
          <SeatForm label={words.seatNumber()} action={words.join()} onSeat={join} />
          {waiting && <p role="alert">{words.refused({ seat: waiting.seat })}</p>}
          {refusal}
          {lastSeat === null ? (
            <p class="cw-muted">{words.noAccount()}</p>
          ) : (
            <Button onClick={() => join(`${lastSeat}`)}>{words.carryOn({ seat: lastSeat })}</Button>
          )}
        </>
      )}
      <LanguageSwitch host={link.host} />
    </div>
  );
}
