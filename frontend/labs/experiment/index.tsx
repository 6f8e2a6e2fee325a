// A button and its result, which is never shown beside code that did not produce it.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { mount, type Props } from "../../hosts/mount";
import { Button } from "../../shared/charts/controls";
import type { Requests, State } from "./types";
import { words } from "./words";
import "./experiment.css";

/** JupyterLab marks a cell that was edited after it last ran. */
function isEdited(inside: Element | null, names: string[]): boolean {
  const cells =
    inside?.closest(".jp-Notebook")?.querySelectorAll(".jp-CodeCell.jp-mod-dirty") ?? [];
  return [...cells].some((cell) =>
    names.some((name) => cell.textContent?.includes(`class ${name}`)),
  );
}

function Experiment({ state, link }: Props<State, Requests>) {
  const box = useRef<HTMLDivElement>(null);
  const [edited, setEdited] = useState(false);
  useLayoutEffect(() => {
    link.patient = () => true;
    const timer = setInterval(() => setEdited(isEdited(box.current, state.uses)), 300);
    return () => clearInterval(timer);
  }, [link, state.uses]);
  const [running, setRunning] = useState(false);
  const run = async () => {
    if (isEdited(box.current, state.uses)) return setEdited(true);
    setRunning(true);
    await link.send("run");
    setRunning(false);
  };
  return (
    <div class="cw-lab" ref={box}>
      <div class="cw-row">
        <Button primary off={edited || running} onClick={run}>
          {running ? words.running() : state.label}
        </Button>
        <span role="status">{edited ? words.notRun() : state.outdated && words.outdated()}</span>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      {state.result && !edited && !running && <pre tabIndex={0}>{state.result}</pre>}
    </div>
  );
}

export default mount("experiment", Experiment);
