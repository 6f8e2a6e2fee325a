import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, SeatForm, useRequest } from "./parts";
import type { Arrival, ClassLink } from "./state";

export function Join({ state, link }: { state: Arrival; link: ClassLink }) {
  const { request, refusal } = useRequest(link);
  const card = useRef<HTMLDivElement>(null);
  const [seat, refused] = state.knock ?? [];
  const waiting = seat !== undefined && !refused;
  useLayoutEffect(
    () => card.current?.querySelector<HTMLElement>("input, button")?.focus(),
    [waiting],
  );
  return (
    <div class="cw-class-card" ref={card}>
      <p class="cw-class-kicker">Toss Your Cookies</p>
      <h1>{state.title}</h1>
      {state.ended ? (
        <p>This class has ended.</p>
      ) : state.inNotebooks ? (
        <>
          <p>You work on this lesson in your own notebook. Paste this link into its hand-in box.</p>
          <p class="cw-class-code" translate={false}>
            {location.origin + location.pathname}
          </p>
        </>
      ) : waiting ? (
        <>
          <p role="status">{`Seat ${seat} is in use. If it is yours, wait here: your teacher has been asked to let you in.`}</p>
          <Button onClick={() => request("cancel")}>Pick another seat</Button>
        </>
      ) : (
        <>
          <SeatForm
            label="Seat number"
            action="Join"
            onSeat={(seat) => request("join", { seat })}
          />
          {refused && (
            <p role="alert">{`Your teacher says that seat ${seat} is someone else's.`}</p>
          )}
          {refusal}
          <p class="cw-muted">Your teacher gives you the number. You need no name or account.</p>
        </>
      )}
    </div>
  );
}
