// Three states in a ring, each with a way out, and an equation to fill in for each.
import { mount, type Props } from "../../hosts/mount";
import { useBlanks } from "../../shared/charts/blanks";
import { Heading } from "../../shared/charts/controls";
import type { Requests, State } from "./types";
import { words } from "./words";
import "./chain-lab.css";

const PITCH = 130;
const [ROW, RADIUS, GOAL] = [108, 44, 218];
const place = (at: number) => 50 + PITCH * at;
const roller = (name: string) => words[name as "A" | "B" | "C"]();

function Arrow({ path, to, turn }: { path: string; to: [number, number]; turn: number }) {
  return (
    <>
      <path class="cw-arrow" d={path} />
      <path d="M0 0l-10-5v10z" transform={`translate(${to.join(" ")}) rotate(${turn})`} />
    </>
  );
}

function Diagram({ state: { nodes, blanks } }: { state: State }) {
  const said = nodes.map(({ name, milk }, at) => {
    const next = nodes[(at + 1) % nodes.length]?.name ?? "";
    return words.arrows({ state: name, roller: roller(name), milk, next });
  });
  return (
    <svg viewBox="0 0 360 262" role="img" aria-label={said.join(" ")} text-anchor="middle">
      {nodes.map(({ name, milk, wait }, at) => {
        const [x, last] = [place(at), at === nodes.length - 1];
        const [top, from, to] = [ROW - RADIUS, x + RADIUS, x + PITCH - RADIUS];
        const blank = blanks[`${name} chance`];
        return (
          <g key={name}>
            {last ? (
              <Arrow
                path={`M${x} ${top}V46q0-20-20-20H${place(0) + 20}q-20 0-20 20V${top - 8}`}
                to={[place(0), top]}
                turn={90}
              />
            ) : (
              <Arrow path={`M${from} ${ROW}H${to - 8}`} to={[to, ROW]} turn={0} />
            )}
            <text class="cw-onward" x={last ? place(1) : x + PITCH / 2} y={last ? 18 : ROW - 12}>
              {blank?.mark === "right" ? blank.text.slice(0, 6) : "?"}
            </text>
            <Arrow path={`M${x} ${ROW + RADIUS}V${GOAL - 8}`} to={[x, GOAL]} turn={90} />
            <text x={x + 8} y={GOAL - 30} text-anchor="start" font-weight="600">
              {milk}
            </text>
            <circle cx={x} cy={ROW} r={RADIUS} />
            <text class="cw-name" x={x} y={ROW - (wait ? 16 : 6)}>
              {name}
            </text>
            <text x={x} y={ROW + (wait ? 4 : 16)} font-size="14">
              {roller(name)}
            </text>
            <text x={x} y={ROW + 22} font-size="13" font-weight="700">
              {wait && words.about({ wait })}
            </text>
          </g>
        );
      })}
      <rect x="6" y={GOAL} width="348" height="40" rx="12" />
      <text class="cw-goal" x={place(1)} y={GOAL + 26}>
        {words.milk()}
      </text>
    </svg>
  );
}

function ChainLab({ state, link }: Props<State, Requests>) {
  const { field, submit, footer } = useBlanks(state, {
    check: (texts) => link.send("check", { texts }),
    giveUp: () => link.send("give-up"),
  });
  return (
    <form class="cw-lab" onSubmit={submit}>
      <Heading title={words.title()} lead={words.lead()} />
      <div class="cw-pair">
        <Diagram state={state} />
        <div class="cw-equations">
          <p class="cw-muted">{words.pattern()}</p>
          {state.nodes.map(({ name }) => (
            <p class="cw-equation" key={name}>
              <i>{name}</i> = 1 +
              <input {...field(`${name} chance`)} aria-label={words.chance({ state: name })} />×
              <select {...field(`${name} next`)} aria-label={words.next({ state: name })}>
                <option value="">?</option>
                {state.nodes.map((node) => (
                  <option key={node.name}>{node.name}</option>
                ))}
              </select>
            </p>
          ))}
          {footer}
        </div>
      </div>
      {state.done && (
        <ol class="cw-feedback cw-right">
          {state.solution.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ol>
      )}
    </form>
  );
}

export default mount("chain-lab", ChainLab);
