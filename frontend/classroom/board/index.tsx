import { useEffect, useRef, useState } from "preact/hooks";
import { mount } from "../../hosts/mount";
import { Answers } from "./answers";
import { Confirm } from "./confirm";
import { Intake } from "./intake";
import type { BoardProps } from "./props";
import { Reveal } from "./reveal";
import type { State } from "./types";
import { words } from "./words";
import "./board.css";
import "./chart.css";

const VIEWS = ["rolls", "games", "answers"] as const;

function Board({ state, link }: BoardProps) {
  const section = useRef<HTMLElement>(null);
  const { empty, unclear } = state;
  const [asked, setAdding] = useState(empty || state.keptSince !== null);
  const [full, setFull] = useState(false);
  const adding = asked || empty || unclear !== null;
  // Refusals outlive the intake, which makes way for a sheet that needs checking.
  const [refusals, setRefusals] = useState<string[]>([]);
  const root = () => section.current?.parentElement;
  useEffect(() => {
    const follow = () => setFull(Boolean(root()?.matches(":fullscreen")));
    document.addEventListener("fullscreenchange", follow);
    return () => document.removeEventListener("fullscreenchange", follow);
  }, []);
  // With the focus on "Reveal", the space bar or a clicker carries on from here.
  const focusNext = () =>
    requestAnimationFrame(() => {
      section.current?.querySelector<HTMLElement>(".cw-next")?.focus({ preventScroll: true });
    });
  const project = async () => {
    await (full ? document.exitFullscreen() : root()?.requestFullscreen())?.catch(() => {});
    focusNext();
  };
  const open = async (view: State["view"]) => {
    if (!(await link.send("view", { view })).ok) return;
    setAdding(false);
    focusNext();
  };
  // A live class's first student arrives with no click to leave the empty intake.
  useEffect(() => {
    if (!empty && !state.batches.length) setAdding(false);
  }, [empty]);
  // The buttons of a sheet that was checked are gone, and the next paste may follow.
  useEffect(() => {
    if (!unclear) return;
    return () => {
      if (document.activeElement !== document.body) return;
      section.current?.querySelector("textarea")?.focus({ preventScroll: true });
    };
  }, [unclear?.key]);
  const problems =
    state.batches.flatMap((batch) => batch.remarks).filter(([, bad]) => bad).length +
    state.doubts.filter(({ answer }) => answer === null).length;
  return (
    <section aria-label={words.board()} ref={section}>
      <div class="cw-row cw-controls cw-head">
        <div class="cw-row cw-tabs">
          <button
            type="button"
            class="cw-button"
            aria-pressed={adding}
            onClick={() => setAdding(true)}
          >
            {words.codes()}
            {problems > 0 && <span class="cw-badge">{words.problems(problems)}</span>}
          </button>
          {VIEWS.map((view) => (
            <button
              key={view}
              type="button"
              class="cw-button"
              disabled={empty || unclear !== null}
              aria-pressed={!adding && state.view === view}
              onClick={() => open(view)}
            >
              {words.views[view]()}
            </button>
          ))}
        </div>
        <div class="cw-row">
          {state.madeUp && <span class="cw-made-up">{words.madeUp()}</span>}
          {document.fullscreenEnabled && (
            <button type="button" class="cw-button" onClick={project}>
              {full ? words.leaveFullScreen() : words.fullScreen()}
            </button>
          )}
        </div>
      </div>
      {unclear ? (
        <Confirm key={unclear.key} sheet={unclear} waiting={state.waiting} link={link} />
      ) : adding ? (
        <Intake
          refusals={refusals}
          setRefusals={setRefusals}
          state={state}
          link={link}
          show={() => {
            setAdding(false);
            focusNext();
          }}
        />
      ) : state.view === "answers" ? (
        <Answers state={state} link={link} />
      ) : (
        <Reveal key={state.view} view={state.view} state={state} link={link} />
      )}
    </section>
  );
}

export default mount("board", Board);
