// The end of a game, and of a match.
import { useState } from "preact/hooks";
import { CardPicture } from "../shared/art";
import { keyed } from "./cards";
import { Parts } from "./coach";
import type { Conductor } from "./conductor";
import { Button } from "./controls";
import { nameOf } from "./names";
import type { Score, Split, State } from "./state";
import { words } from "./words";

export function Win({ state, winner }: { state: State; winner: number }) {
  const { spare, score } = state;
  const given = state.setUp.seats[winner]?.name ?? "";
  const name = nameOf(given);
  const hand = state.hands[winner] ?? [];
  // The set comes first, then the milk that completes it.
  const rank = (card: string) => (spare.includes(card) ? 3 : ({ wild: 1, milk: 2 }[card] ?? 0));
  const yours = score.ending ? words.youWinMatch : words.youWin;
  const theirs = score.ending ? words.winsMatch : words.winsGame;
  return (
    <div class="cw-win">
      <p>
        <b translate={false}>Snickerdoodle!</b>
        <span>{given === "You" ? yours() : theirs({ name })}</span>
      </p>
      <ul aria-label={words.winningHandOf({ name })}>
        {keyed(hand.toSorted((a, b) => rank(a) - rank(b))).map(([key, card], place) => (
          <li key={key} data-spare={spare.includes(card)} style={{ "--cw-n": place }}>
            <CardPicture card={card} />
          </li>
        ))}
      </ul>
    </div>
  );
}

const SPRINKLES = ["#ffc53d", "#ff7eb0", "#5fd0ff", "#fff8ea", "#9be564", "#b99bff", "#ff8a4c"];

export function Confetti({ pieces }: { pieces: number }) {
  // Steps by irrational amounts spread evenly and never repeat.
  const spread = (piece: number, step: number) => ((piece * step) % 1).toFixed(3);
  return (
    <div class="cw-crumbs" aria-hidden="true">
      {Array.from({ length: pieces }, (_, piece) => (
        <i
          key={piece}
          style={{
            "--cw-x": spread(piece, 0.618),
            "--cw-y": spread(piece, Math.SQRT2),
            "--cw-late": `${piece * 20}ms`,
            background: SPRINKLES[piece % SPRINKLES.length],
          }}
        />
      ))}
    </div>
  );
}

/** The address of a notebook in this one's folder, if the page's address names this one. */
export function besideThisNotebook(name: string, here: string): string | null {
  const address = new URL(here);
  const path = address.searchParams.get("path"); // JupyterLite
  if (path?.endsWith(".ipynb")) {
    address.searchParams.set("path", path.replace(/[^/]*$/, name));
    return address.href;
  }
  const inJupyter = /\/(tree|notebooks)\/.*\.ipynb$/.test(address.pathname);
  return inJupyter ? new URL(name, address).href : null;
}

function LuckOrSkill({ conductor: { link, game } }: { conductor: Conductor }) {
  const [split, setSplit] = useState<Split | "working" | null>(null);
  const work = async () => {
    setSplit("working");
    let answer = await link.send("split-match", { game });
    while (answer.ok && !answer.reply) answer = await link.send("split-match", { game });
    setSplit(answer.reply ?? null);
  };
  if (split === null || split === "working") {
    return (
      <Button off={split !== null} onClick={work}>
        {split ? words.workingItOut() : words.howMuchWas()}
      </Button>
    );
  }
  return (
    <div class="cw-sure" role="status">
      <Parts split={split} />
      <Button onClick={() => setSplit(null)}>{words.ok()}</Button>
    </div>
  );
}

export function Ending(props: { conductor: Conductor; ending: NonNullable<Score["ending"]> }) {
  const { ending } = props;
  const lesson = ending.lesson && besideThisNotebook(ending.lesson, location.href);
  return (
    <section class="cw-ending" aria-label={words.theMatch()}>
      <p>
        <b>{ending.wins}</b>
        {ending.grab && <b>{ending.grab}</b>}
      </p>
      <p>
        <span>{ending.luck}</span>
        {lesson ? (
          <a href={lesson} target="_blank" rel="noreferrer">
            {words.luckOrSkill()}
          </a>
        ) : (
          <span>{words.lessonLuckOr()}</span>
        )}
      </p>
      {!props.conductor.link.dead && <LuckOrSkill conductor={props.conductor} />}
    </section>
  );
}
