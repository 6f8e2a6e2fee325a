import { useRef, useState } from "preact/hooks";
import { mount, type Props } from "../../hosts/mount";
import { itIsMyTurn } from "../../hosts/turns";
import { Code } from "./code";
import { Restore, SeatForm } from "./forms";
import { Live } from "./live";
import type { Requests, State } from "./types";
import "./hand-in.css";

type Panel = "seat" | "restore" | null;

function Count({ of, one, many }: { of: number; one: string; many: string }) {
  return (
    <li>
      <b>{of.toLocaleString("en-US")}</b> {of === 1 ? one : many}
    </li>
  );
}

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
    close(
      how === "fresh" ? "The earlier work is put away. It comes back with its seat number." : "",
    );
  };
  const seated = state.seat !== null;
  const worked = state.rolls + state.games + state.answers + state.otherRolls > 0;
  // Another notebook has its own kernel, which cannot tell this one that the work has changed.
  const refresh = () => {
    if (!link.busy && !link.trouble) link.sendAutomatic("refresh");
  };
  return (
    <section aria-label="Hand in" onPointerEnter={refresh}>
      {state.trouble && <p class="cw-notice">{state.trouble}</p>}
      <div class="cw-desk">
        <span class="cw-seat-badge" aria-hidden="true">
          {state.seat ?? "?"}
        </span>
        <div class="cw-desk-name">
          <h3 ref={heading} tabIndex={-1}>
            {seated ? `Seat ${state.seat}` : "In a class? Pick your seat"}
          </h3>
          <p class="cw-muted">
            {!seated && "Your seat tells your teacher whose work this is. No name is asked for."}
            {seated && (state.classCode ? `Class ${state.classCode}` : "No class code")}
          </p>
        </div>
        {(seated || worked) && (
          <ul class="cw-work" aria-label="Your work">
            <Count of={state.rolls} one="roll" many="rolls" />
            <Count of={state.milks} one="milk" many="milks" />
            <Count of={state.games} one="game" many="games" />
            <Count of={state.answers} one="answer" many="answers" />
          </ul>
        )}
      </div>
      {!seated && <SeatForm state={state} link={link} close={close} />}
      {state.code && <Code code={state.code} link={link} />}
      {seated && <Live state={state} link={link} />}
      {state.otherRolls > 0 && (
        <p class="cw-muted">
          Not counted here: {state.otherRolls.toLocaleString("en-US")} rolled with other dice or
          rules.
        </p>
      )}
      <div class="cw-row cw-more">
        {seated && toggle("seat", "Wrong seat?")}
        {toggle("restore", "Restore from a code")}
        {(seated || worked) && (
          <button type="button" class="cw-button cw-quiet" onClick={() => changeTurn("fresh")}>
            Not you? Start fresh
          </button>
        )}
        {state.mayGoBack && (
          <button type="button" class="cw-button" onClick={() => changeTurn("go-back")}>
            Undo the fresh start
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
