// A prediction beside the evidence. Python sends each row only when its step is asked for.
import { useState } from "preact/hooks";
import { Button } from "../charts/controls";
import { mount, type Props } from "../shared/mount";
import { Chart } from "./chart";
import { inWords, type State } from "./state";
import "./comparison.css";

function ClassForm({ state, link }: Props<State>) {
  function submit(event: Event) {
    event.preventDefault();
    const fields = new FormData(event.currentTarget as HTMLFormElement);
    link.send("class", { hits: Number(fields.get("hits")), size: Number(fields.get("size")) });
  }
  return (
    <form class="cw-row" onSubmit={submit}>
      Your class saw it in
      <input
        class="cw-field"
        name="hits"
        type="number"
        min="0"
        required
        aria-label="How many times"
      />
      of
      <input
        class="cw-field"
        name="size"
        type="number"
        min="1"
        required
        aria-label={`Out of how many ${state.trials}`}
      />
      {state.trials}
      <button type="submit" class="cw-button">
        Add to the chart
      </button>
    </form>
  );
}

function Comparison({ state, link }: Props<State>) {
  const [asking, setAsking] = useState(false);
  const { rows, verdict, locked } = state;
  const next = state.coming[0];
  const name = next?.label.toLowerCase().replace(/^(?!your)/, "the ");
  const show = (step?: string) => link.send("show", { step });
  return (
    <div class="cw-lab" data-comparison={state.key}>
      <p>
        <span class="cw-eyebrow">Compare</span>
        <span class="cw-lead">{state.prompt}</span>
      </p>
      {state.kind === "choice" ? (
        rows.map((row) => (
          <p key={row.role} class="cw-chosen">
            <span class="cw-muted">{row.label}:</span> <b>{row.text}</b>
          </p>
        ))
      ) : (
        <Chart state={state} />
      )}
      {rows.some((row) => row.interval) && (
        <p class="cw-muted">
          Each line with two ends is a 95% interval: the true values that fit those {state.trials}.
        </p>
      )}
      <div class="cw-row">
        <Button primary off={!locked || !next} onClick={() => show(next?.role)}>
          {!locked ? "Lock in your prediction first" : next ? `Show ${name}` : "All shown"}
        </Button>
        {state.mayUpdate && (
          <Button onClick={() => show("mine")}>Update your {state.trials}</Button>
        )}
        {state.mayRepeat && <Button onClick={() => show("simulation")}>Simulate again</Button>}
        {state.takesClass && (
          <Button expanded={asking} onClick={() => setAsking(!asking)}>
            Add your class's total
          </Button>
        )}
      </div>
      {asking && state.takesClass && <ClassForm state={state} link={link} />}
      <div class="cw-said" role="status">
        {rows.slice(1).map((row) => (
          <p key={row.role} class="cw-unseen">
            {inWords(row)}
          </p>
        ))}
        {verdict && (
          <p class={verdict.right ? "cw-feedback cw-right" : "cw-feedback"}>
            <b>{verdict.headline}</b> {verdict.hint}
            {verdict.hint && <br />}
            {verdict.why}
          </p>
        )}
        {state.notes.map((note) => (
          <p key={note} class="cw-muted">
            {note}
          </p>
        ))}
      </div>
    </div>
  );
}

export default mount("comparison", Comparison);
