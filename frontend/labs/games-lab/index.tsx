// The games that were played, in one histogram: to watch, to balance, or to lay the exact curve on.
import { useEffect, useState } from "preact/hooks";
import { mount, type Props } from "../../hosts/mount";
import { Button, Heading } from "../../shared/charts/controls";
import { edgeOf } from "../../shared/charts/turns";
import { words as common } from "../../shared/charts/words";
import { fixed } from "../../shared/format";
import { gamesIn, Pile } from "./pile";
import type { Requests, State } from "./types";
import { words } from "./words";
import "./games-lab.css";

const HEIGHT = 300;
const NEAR = 0.15; // of a bar's width: nearer to the mean than this, the beam is level

type Lab = Props<State, Requests>;

function Balance({ state, link }: Lab) {
  const { middles, guess, step, counts } = state;
  const [low, high] = [edgeOf(0, step), edgeOf(counts.length, step)];
  const [moved, setMoved] = useState<number | null>(null);
  const at = Math.min(moved ?? guess ?? Math.round(0.7 * high), high);
  const gap = middles ? middles.mean - at : 0;
  const off = Math.abs(gap) < NEAR * step ? 0 : gap;
  const turns = fixed(at, 1);
  let said = words.drag();
  if (middles) said = words.level({ turns: middles.meanText });
  if (off) said = off > 0 ? words.tipsRight({ turns }) : words.tipsLeft({ turns });
  return (
    <>
      <div class="cw-balance">
        <Pile state={state} height={HEIGHT} balance={{ at, off }} />
        <input
          type="range"
          aria-label={words.point()}
          aria-valuetext={words.at({ turns })}
          min={low}
          max={high}
          step={0.1 * step}
          value={at}
          onInput={(event) => setMoved(event.currentTarget.valueAsNumber)}
        />
      </div>
      <div class="cw-row">
        <Button primary off={guess !== null} onClick={() => link.send("let-go", { at })}>
          {words.letGo()}
        </Button>
        <p class="cw-said" role="status">
          <b>{said}</b> {guess !== null && words.firstTry({ turns: fixed(guess, 1) })}
        </p>
      </div>
    </>
  );
}

function ExactButton({ state: { exact, solving, whyNoExact }, link }: Lab) {
  // It was on before a restart, and takes a moment to work out again.
  useEffect(() => {
    if (solving && !link.busy) link.sendAutomatic("exact", { on: true });
  }, [solving]);
  if (whyNoExact) return <span class="cw-muted cw-screen-only">{whyNoExact}</span>;
  return (
    <Button
      primary={!exact}
      pressed={!!exact}
      off={link.busy}
      onClick={() => link.send("exact", { on: !exact })}
    >
      {link.busy && !exact ? words.solving() : words.showExact()}
    </Button>
  );
}

function GamesLab({ state, link }: Lab) {
  const { show, middles, exact, players } = state;
  const games = gamesIn(state.counts);
  const [board, own] = [show === "board", gamesIn(state.mine)];
  const notes = [players && words.playedBy({ players }), ...state.notes];
  if (own && own < games) notes.push(words.yours());
  if (!games) notes.push(state.predicted ? words.none() : common.predictFirst());
  const mode = middles?.modes.join(" / ") ?? "";
  return (
    <div class="cw-lab">
      <Heading title={words.title()} lead={words.lead(games, { whose: state.whose })} />
      {show === "balance" && games ? (
        <Balance state={state} link={link} />
      ) : (
        <Pile state={state} height={board ? 1.2 * HEIGHT : HEIGHT} />
      )}
      <p role="status">
        {exact
          ? games > 0 && words.exact(exact)
          : middles && (
              <>
                {words.middles({ mode, median: middles.medianText, mean: middles.meanText })}{" "}
                {words.shorter({ share: middles.shorter })}
              </>
            )}
      </p>
      <div class="cw-row">
        {board && games > 0 && (
          <Button pressed={!!middles} onClick={() => link.send("middles", { on: !middles })}>
            {words.showMiddles()}
          </Button>
        )}
        {(board || show === "exact") && games > 0 && <ExactButton state={state} link={link} />}
        {state.mayMakeUp && (
          <Button off={link.busy} onClick={() => link.send("make-up")}>
            {words.makeUp()}
          </Button>
        )}
        <p class="cw-said cw-muted">{notes.join(" ")}</p>
      </div>
    </div>
  );
}

export default mount("games-lab", GamesLab);
