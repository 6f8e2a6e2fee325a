// The loaded die's counts over the fair die's, and the tails in which the test rejects.
import { useLayoutEffect, useState } from "preact/hooks";
import { mount, type Props } from "../../hosts/mount";
import { shareAxis } from "../../shared/charts/axes";
import { Heading } from "../../shared/charts/controls";
import { Plot } from "../../shared/charts/plot";
import { Tails } from "../../shared/charts/tails";
import { percent, whole } from "../../shared/format";
import type { Requests, State } from "./types";
import { words } from "./words";
import "./power-lab.css";

type Choice = Requests["choose"]["body"];
const PAUSE_MS = 80; // between messages, which a room limits

function PowerLab({ state, link }: Props<State, Requests>) {
  const { first, fair, loaded, low, high } = state;
  const [wanted, setWanted] = useState<Choice | null>(null);
  const [sending, setSending] = useState(false);
  useLayoutEffect(() => {
    if (!wanted || sending) return;
    setSending(true);
    link.send("choose", wanted).then(() => {
      setWanted((now) => (now === wanted ? null : now));
      setTimeout(() => setSending(false), PAUSE_MS);
    });
  }, [wanted, sending]);
  const { milk, rolls, level } = wanted ?? (state as Choice);
  const choose = (change: Partial<Choice>) => setWanted({ milk, rolls, level, ...change });
  const said = words.errors({ one: state.typeOne, two: state.typeTwo });
  return (
    <div class="cw-lab">
      <Heading title={words.title()} lead={words.lead({ power: state.power })} />
      <div class="cw-row">
        <label>
          {words.milk({ chance: percent(milk / 100) })}
          <input
            type="range"
            min={20}
            max={60}
            value={milk}
            onInput={(event) => choose({ milk: event.currentTarget.valueAsNumber })}
          />
        </label>
        <label>
          {words.rolls({ rolls: whole(rolls) })}
          <input
            type="range"
            min={20}
            max={1000}
            step={20}
            value={rolls}
            onInput={(event) => choose({ rolls: event.currentTarget.valueAsNumber })}
          />
        </label>
        <label>
          {words.level()}
          <select
            class="cw-field"
            value={level}
            onChange={(event) =>
              choose({ level: Number(event.currentTarget.value) as Choice["level"] })
            }
          >
            {[1, 5, 10].map((each) => (
              <option key={each} value={each}>
                {percent(each / 100)}
              </option>
            ))}
          </select>
        </label>
      </div>
      <Plot
        description={`${words.key()} ${said}`}
        x={{
          label: words.axis({ rolls: whole(state.rolls) }),
          domain: [first - 1, first + fair.length],
        }}
        y={shareAxis(words.chance(), Math.max(...fair, ...loaded))}
        height={220}
      >
        {(x, y) => (
          <>
            <Tails first={first} shares={loaded} tails={[low, high]} x={x} y={y} />
            <polyline
              class="cw-marker"
              points={fair.map((share, at) => `${x(first + at)},${y(share)}`).join(" ")}
            />
          </>
        )}
      </Plot>
      <p class="cw-muted">{words.key()}</p>
      <p role="status">{said}</p>
    </div>
  );
}

export default mount("power-lab", PowerLab);
