// What the coach shows: options with their chances, a result in parts, and the way to a puzzle.
import { useState } from "preact/hooks";
import type { Conductor } from "./conductor";
import { Button } from "./controls";
import type { Option, Split } from "./state";
import { words } from "./words";

export function Options({ options }: { options: Option[] }) {
  if (options.length < 2) return null;
  return (
    <ol class="cw-options" aria-label={words.theBestOptions()}>
      {options.map(({ words: what, chance, same }) => (
        <li key={what}>
          {chance && <b>{chance}</b>}
          <span>{same ? words.same({ option: what }) : what}</span>
        </li>
      ))}
    </ol>
  );
}

const signed = (size: number) => (size > 0 ? `+${size}` : size < 0 ? `−${-size}` : "0");

export function Parts({ split }: { split: Split }) {
  const most = Math.max(1, ...split.parts.map(({ size }) => Math.abs(size)));
  return (
    <div class="cw-parts">
      <p>
        <b>{words.split(split)}</b>
      </p>
      <ul>
        {split.parts.map(({ name, size }) => (
          <li key={name}>
            <span>{name}</span>
            <i data-gain={size > 0} style={{ "--cw-size": `${(50 * Math.abs(size)) / most}%` }} />
            <b>{signed(size)}</b>
          </li>
        ))}
      </ul>
      <p class="cw-muted cw-method">{split.note}</p>
    </div>
  );
}

export function PuzzleButton({ conductor }: { conductor: Conductor }) {
  const [looking, setLooking] = useState(false);
  const { link, game, state } = conductor;
  const find = async () => {
    setLooking(true);
    while ((await link.send("next-puzzle", { game })).reply === false && conductor.views.size);
    setLooking(false);
  };
  return (
    <Button primary={!!state.puzzle} off={looking} onClick={find}>
      {looking ? words.findingAPuzzle() : state.puzzle ? words.nextPuzzle() : words.puzzles()}
    </Button>
  );
}
