import { useRef, useState } from "preact/hooks";
import { mount, type Props } from "../../hosts/mount";
import { itIsMyTurn } from "../../hosts/turns";
import { whole } from "../../shared/format";
import { Code } from "./code";
import { Restore, SeatForm } from "./forms";
import { Live } from "./live";
import type { Requests, State } from "./types";
import { words } from "./words";
import "./hand-in.css";

type Panel = "seat" | "restore" | null;

function HandIn({ state, link }: Props<State, Requests>) {
  const [panel, setPanel] = useState<Panel>(null);
  const [news, setNews] = useState("");
  const heading = useRef<HTMLHeadingElement>(null);
  const close = (text = "") => {
    heading.current?.focus({ preventScroll: true }); // the form that has the focus is about to go
    setNews(text);
    setPanel(null);
  };
  const toggle = (name: Panel, text: string) => (
    <button
      type="button"
      class="cw-button cw-quiet"
      aria-expanded={panel === name}
      onClick={() => {
        setNews("");
        setPanel(panel === name ? null : name);
      }}
    >
      {text}
    </button>
  );
  const changeTurn = async (how: "fresh" | "go-back") => {
    if (!(await link.send(how)).ok) return;
    itIsMyTurn(link);
    close(how === "fresh" ? words.theEarlierWork() : "");
  };
  const seated = state.seat !== null;
  const worked = state.rolls + state.games + state.answers + state.otherRolls > 0;
  // Another notebook has its own kernel, which cannot tell this one that the work has changed.
  const refresh = () => {
    if (!link.busy && !link.trouble) link.sendAutomatic("refresh");
  };
  return (
    <section aria-label={words.handIn()} onPointerEnter={refresh}>
      {state.trouble && <p class="cw-notice">{state.trouble}</p>}
      <div class="cw-desk">
        <span class="cw-seat-badge" aria-hidden="true">
          {state.seat ?? "?"}
        </span>
        <div class="cw-desk-name">
          <h3 ref={heading} tabIndex={-1}>
            {seated ? words.seat({ seat: state.seat ?? "" }) : words.inAClass()}
          </h3>
          <p class="cw-muted">
            {!seated && words.yourSeatTells()}
            {seated && (state.classCode ? words.className(state) : words.noClassCode())}
          </p>
        </div>
        {(seated || worked) && (
          <ul class="cw-work" aria-label={words.yourWork()}>
            <li>{words.rolls(state.rolls)}</li>
            <li>{words.milks(state.milks)}</li>
            <li>{words.games(state.games)}</li>
            <li>{words.answers(state.answers)}</li>
          </ul>
        )}
      </div>
      {!seated && <SeatForm state={state} link={link} close={close} />}
      {state.code && <Code code={state.code} link={link} />}
      {seated && <Live state={state} link={link} />}
      {state.otherRolls > 0 && (
        <p class="cw-muted">{words.notCounted({ rolls: whole(state.otherRolls) })}</p>
      )}
      <div class="cw-row cw-more">
        {seated && toggle("seat", words.wrongSeat())}
        {toggle("restore", words.restoreFromA())}
        {(seated || worked) && (
          <button type="button" class="cw-button cw-quiet" onClick={() => changeTurn("fresh")}>
            {words.notYouStart()}
          </button>
        )}
        {state.mayGoBack && (
          <button type="button" class="cw-button" onClick={() => changeTurn("go-back")}>
            {words.undoTheFresh()}
          </button>
        )}
        <span role="status" class="cw-news">
          {news}
        </span>
      </div>
      {panel === "seat" && seated && <SeatForm state={state} link={link} close={close} />}
      {panel === "restore" && <Restore state={state} link={link} close={close} />}
    </section>
  );
}

export default mount("hand-in", HandIn);
