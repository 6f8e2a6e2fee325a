// A count of milks beside the fair die's, with the tails beyond it shaded.
import { useState } from "preact/hooks";
import { mount, type Props } from "../../hosts/mount";
import { shareAxis } from "../../shared/charts/axes";
import { Button, Heading } from "../../shared/charts/controls";
import { Plot } from "../../shared/charts/plot";
import { Tails } from "../../shared/charts/tails";
import { words as common } from "../../shared/charts/words";
import { percent, whole } from "../../shared/format";
import type { Chart, ClassRow, Requests, State } from "./types";
import { words } from "./words";
import "./test-lab.css";

type Lab = Props<State, Requests>;
const BARS = 20; // of p-values, so that the first is the one below 5%

function typed(event: Event): Record<string, string> {
  event.preventDefault();
  return Object.fromEntries(new FormData(event.currentTarget as HTMLFormElement)) as Record<
    string,
    string
  >;
}

function verdict({ result, rolls, simulated, inTails }: Chart, exact: boolean): string {
  if (!result) return "";
  const parts = [words.result(result.milks, { rolls: whole(rolls) })];
  if (simulated) parts.push(words.inTails({ far: whole(inTails), tests: whole(simulated) }));
  if (result.pValue && (simulated || exact)) {
    parts.push(
      words.pValue({ p: result.pValue }),
      result.rejects ? words.rejects() : words.keeps(),
    );
  }
  return parts.join(" ");
}

function Null({ chart, said }: { chart: Chart; said: string }) {
  const { first, shares, result, rolls } = chart;
  const label = words.axis({ rolls: whole(rolls) });
  const up = shareAxis(words.share(), Math.max(...shares, 0.9 / Math.sqrt(rolls)));
  return (
    <Plot
      description={`${label}. ${said}`}
      x={{ label, domain: [first - 1, first + shares.length] }}
      y={up}
      height={240}
    >
      {(x, y) => (
        <>
          <Tails
            first={first}
            shares={shares}
            tails={result && [result.low, result.high]}
            x={x}
            y={y}
          />
          {result && (
            <g transform={`translate(${x(result.milks)} 0)`}>
              <path class="cw-marker" d={`M0 18V${y(0)}`} />
              <text class="cw-note" y={13} text-anchor={result.milks > rolls / 3 ? "end" : "start"}>
                {words.yours({ milks: whole(result.milks) })}
              </text>
            </g>
          )}
        </>
      )}
    </Plot>
  );
}

function Everyone({ row: { rolls, pValues, rejecting } }: { row: ClassRow }) {
  const counts = Array<number>(BARS).fill(0);
  for (const p of pValues) (counts[Math.min(BARS - 1, Math.floor(p * BARS))] as number)++;
  const said = words.rejecting({ rolls: whole(rolls), rejecting, tests: pValues.length });
  const across = {
    label: words.p(),
    format: (at: number) => percent((at + 0.5) / BARS),
    ticks: [0.5, 4.5, 9.5, 14.5, 19.5],
  };
  return (
    <div>
      <Plot
        description={said}
        x={{ ...across, domain: [-0.5, BARS - 0.5] }}
        y={{ label: words.tests(), domain: [0, Math.max(5, ...counts)] }}
        height={260}
      >
        {(x, y) => <Tails first={0} shares={counts} tails={[0, BARS]} x={x} y={y} />}
      </Plot>
      <b>{said}</b>
    </div>
  );
}

function Calculator({ link }: Lab) {
  const submit = (event: Event) => {
    const { milks, rolls } = typed(event);
    link.send("calculate", { milks: Number(milks), rolls: Number(rolls) });
  };
  return (
    <form class="cw-row" onSubmit={submit}>
      {(["milks", "rolls"] as const).map((name) => (
        <label key={name}>
          {words[name]()}{" "}
          <input class="cw-field" name={name} type="number" min={0} max={1000} required />
        </label>
      ))}
      <button type="submit" class="cw-button cw-primary">
        {words.calculate()}
      </button>
    </form>
  );
}

function Die({ state, link }: Lab) {
  const [asked, setAsked] = useState(false);
  const swap = () => {
    if (asked) link.send("new-die");
    setAsked(!asked);
  };
  return (
    <form class="cw-row" onSubmit={(event) => link.send("code", { text: typed(event).code ?? "" })}>
      <Button off={!!state.die} onClick={() => link.send("reveal")}>
        {words.reveal()}
      </Button>
      {state.show === "board" ? (
        <Button steps onClick={swap}>
          {asked ? words.sure() : words.newDie()}
        </Button>
      ) : (
        <>
          <input
            class="cw-field"
            name="code"
            aria-label={words.code()}
            placeholder={words.code()}
            autocomplete="off"
            required
          />
          <button type="submit" class="cw-button">
            {words.useCode()}
          </button>
        </>
      )}
    </form>
  );
}

function TestLab({ state, link }: Lab) {
  const { show, chart, predicted, sizes, tested } = state;
  const said = chart ? verdict(chart, show === "calculator") : "";
  return (
    <div class="cw-lab">
      <Heading title={words.title()} lead={state.die || words[show]()} />
      {show === "calculator" && <Calculator state={state} link={link} />}
      {(show === "fair" || show === "mystery") && (
        <div class="cw-row">
          {sizes.map((rolls, place) => {
            const done = show === "mystery" && !!tested[place];
            return (
              <Button
                key={rolls}
                primary={!done}
                off={!predicted}
                onClick={() => link.send("test", { rolls })}
              >
                {(done ? words.mine : words.roll)({ rolls: whole(rolls) })}
              </Button>
            );
          })}
          <Button off={!predicted} onClick={() => link.send("simulate")}>
            {words.simulate()}
          </Button>
          <span class="cw-muted">
            {predicted ? show === "fair" && words.made(tested[0] ?? 0) : common.predictFirst()}
          </span>
        </div>
      )}
      {chart && <Null chart={chart} said={said} />}
      <div class="cw-pair">
        {state.everyone.map((row) => (
          <Everyone key={row.rolls} row={row} />
        ))}
      </div>
      <p role="status">{said}</p>
      {state.ownDie && <Die state={state} link={link} />}
    </div>
  );
}

export default mount("test-lab", TestLab);
