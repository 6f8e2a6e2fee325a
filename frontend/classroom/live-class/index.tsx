// Starts a live class, and then leads to the teacher's two pages.
import { useEffect, useState } from "preact/hooks";
import type { Link } from "../../hosts/link";
import { mount, type Props } from "../../hosts/mount";
import { counted } from "../../shared/format";
import { Door, type DoorState } from "../class/door";
import { Start, type Startable } from "./start";
import "./live-class.css";

interface Open {
  title: string;
  classCode: string;
  inNotebooks: boolean;
  seats: number;
  rolls: number;
  answers: number;
  trouble: string;
  door: DoorState;
}

type State = { open: Open } | Startable;

function Running({ open, link }: { open: Open; link: Link<State> }) {
  const [pages, setPages] = useState<Record<"projector" | "private", string>>();
  const [ending, setEnding] = useState(false);
  useEffect(() => {
    link.sendUntyped<typeof pages>("pages", {}, [], true).then(({ reply }) => setPages(reply));
  }, [link, open.door.link]);
  const seats = `${counted(open.seats, "seat")} taken.`;
  return (
    <section aria-label="Live class">
      <h3>{open.title}</h3>
      <p role="status">{`${open.classCode ? `Class ${open.classCode}` : "The class"} is live. ${seats}`}</p>
      <p class="cw-muted">{`So far: ${counted(open.rolls, "roll")} and ${counted(open.answers, "answer")}.`}</p>
      {open.trouble && <p class="cw-notice">{open.trouble}</p>}
      <Door
        door={open.door}
        inNotebooks={open.inNotebooks}
        toNetwork={() => link.send("network")}
      />
      <div class="cw-row">
        {pages && (
          <>
            <a class="cw-button cw-primary" href={pages.projector} target="_blank" rel="noreferrer">
              Open the projector
            </a>
            <a class="cw-button" href={pages.private} target="_blank" rel="noreferrer">
              Open my private view
            </a>
          </>
        )}
        <button
          type="button"
          class="cw-button"
          onClick={(event) => (ending ? event.detail > 1 || link.send("end") : setEnding(true))}
          onBlur={() => setEnding(false)}
        >
          {ending ? "Yes, end it. The work is kept" : "End the class"}
        </button>
      </div>
    </section>
  );
}

function LiveClass({ state, link }: Props<State>) {
  return state.open ? (
    <Running open={state.open} link={link} />
  ) : (
    <Start state={state} link={link} />
  );
}

export default mount("live-class", LiveClass);
