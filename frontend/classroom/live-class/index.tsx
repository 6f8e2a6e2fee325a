// Starts a live class, and then leads to the teacher's two pages.
import { useEffect, useState } from "preact/hooks";
import { attention } from "../../hosts/attention";
import type { Link } from "../../hosts/link";
import { mount, type Props } from "../../hosts/mount";
import { download } from "../../shared/download";
import { counted } from "../../shared/format";
import { Door } from "../teacher/door";
import { Start } from "./start";
import type { Open, Requests, State } from "./types";
import "./live-class.css";

const REPORT_MS = 15_000;
const FORGOTTEN_SECONDS = 2 * 3600;

function Running({ open, link }: { open: Open; link: Link<State, Requests> }) {
  const [pages, setPages] = useState<Record<string, string>>();
  const [ending, setEnding] = useState(false);
  useEffect(() => {
    link.sendAutomatic("pages").then(({ reply }) => setPages(reply));
  }, [link, open.door.link]);
  // This is her page too, and any message is activity for its kernel.
  useEffect(() => {
    const timer = setInterval(() => {
      const { seen, idle } = attention();
      if (seen && idle < FORGOTTEN_SECONDS && !link.busy) link.sendAutomatic("pages");
    }, REPORT_MS);
    return () => clearInterval(timer);
  }, [link]);
  async function end() {
    const { reply } = await link.send("end");
    if (!reply) return;
    const bytes = Uint8Array.from(atob(reply.base64), (letter) => letter.charCodeAt(0));
    download(reply.name, new Blob([bytes]));
  }
  const seats = `${counted(open.seats, "seat")} taken.`;
  return (
    <section aria-label="Live class">
      <h3>{open.title}</h3>
      <p role="status">{`${open.classCode ? `Class ${open.classCode}` : "The class"} is live. ${seats}`}</p>
      <p class="cw-muted">{`So far: ${counted(open.rolls, "roll")} and ${counted(open.answers, "answer")}.`}</p>
      {open.troubles.map((trouble) => (
        <p key={trouble} class="cw-notice">
          {trouble}
        </p>
      ))}
      <Door
        door={open.door}
        inNotebooks={open.inNotebooks}
        toNetwork={() => link.send("network")}
      />
      <div class="cw-row">
        {pages && (
          <>
            <a class="cw-button cw-primary" href={pages.private} target="_blank" rel="noreferrer">
              Open my private view
            </a>
            <a class="cw-button" href={pages.projector} target="_blank" rel="noreferrer">
              Open the projector
            </a>
          </>
        )}
        <button
          type="button"
          class="cw-button"
          onClick={(event) => (ending ? event.detail > 1 || end() : setEnding(true))}
          onBlur={() => setEnding(false)}
        >
          {ending ? "Yes, end it and save its file" : "End the class"}
        </button>
      </div>
    </section>
  );
}

function LiveClass({ state, link }: Props<State, Requests>) {
  return state.open ? (
    <Running open={state.open} link={link} />
  ) : (
    <Start state={state} link={link} />
  );
}

export default mount("live-class", LiveClass);
