// Looking back at a game, with every hand face up.
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { CardPicture, DiePicture } from "../shared/art";
import { percent } from "../shared/format";
import { isAmong, keyed } from "./cards";
import { inCharge } from "./company";
import type { Conductor } from "./conductor";
import { Button } from "./controls";
import { DASHES, Graph } from "./graph";
import { NamePlate, seatColor } from "./seat";
import type { Review } from "./state";

interface Estimates {
  chances: number[][];
  method: string;
  decisive: { turn: number; text: string } | null;
}

/** The graph comes in batches, so that a long game can be stepped through meanwhile. */
function useEstimates(conductor: Conductor, game: string, last: number): Estimates {
  const none = { chances: [], method: "Working out the chances.", decisive: null };
  const [estimates, setEstimates] = useState<Estimates>(none);
  const start = estimates.chances.length;
  useEffect(() => {
    if (start > last) return;
    conductor.link.sendUntyped<Estimates>("graph", { game, start }, [], true).then(({ reply }) => {
      setEstimates((known) =>
        reply
          ? { ...reply, chances: [...known.chances.slice(0, start), ...reply.chances] }
          : { ...known, method: "The chances could not be worked out." },
      );
    });
  }, [conductor, game, start, last]);
  return estimates;
}

/** The turn that was last asked for. Only one request is on its way, however fast the slider. */
function useSeek(conductor: Conductor, review: Review): [number, (turn: number) => void] {
  const [wanted, setWanted] = useState<number | null>(null);
  const [seeking, setSeeking] = useState(false);
  useLayoutEffect(() => {
    if (wanted === null || seeking) return;
    setSeeking(true);
    conductor.sendAboutGame("seek", { turn: wanted }).then(() => {
      setWanted((now) => (now === wanted ? null : now));
      setSeeking(false);
    });
  }, [conductor, wanted, seeking]);
  return [wanted ?? review.turn, (turn) => setWanted(Math.max(0, Math.min(review.last, turn)))];
}

export function ReviewScreen({ conductor, review }: { conductor: Conductor; review: Review }) {
  const { id, setUp } = conductor.state;
  const { chances, method, decisive } = useEstimates(conductor, id, review.last);
  const [turn, seek] = useSeek(conductor, review);
  const when = (at: number) => (at ? `After turn ${at} of ${review.last}` : "The deal");
  return (
    <section class="cw-review" aria-label="Review" data-turn={review.turn}>
      <div class="cw-body">
        <div class="cw-columns">
          <div class="cw-story">
            <Graph
              chances={chances}
              last={review.last}
              turn={turn}
              decisive={decisive?.turn ?? null}
              description={`Each player's chance of winning after every turn. ${decisive?.text ?? ""}`}
              onSeek={seek}
            />
            <div class="cw-row cw-scrub">
              <Button repeats off={turn === 0} onClick={() => seek(turn - 1)}>
                Back
              </Button>
              <input
                type="range"
                data-focus
                aria-label="Turn"
                aria-valuetext={when(turn)}
                min={0}
                max={review.last}
                value={turn}
                onInput={(event) => seek(event.currentTarget.valueAsNumber)}
              />
              <Button repeats off={turn === review.last} onClick={() => seek(turn + 1)}>
                Next
              </Button>
            </div>
            <div class="cw-then">
              {review.roll && <DiePicture face={review.roll.action} alt="" />}
              {review.roll && <DiePicture face={review.roll.amount} alt="" />}
              {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
              <p role="status" tabIndex={0}>
                <b>{`${when(review.turn)}. `}</b>
                <span>{review.text}</span>
              </p>
            </div>
            {decisive && <p class="cw-verdict">{decisive.text}</p>}
            <p class="cw-muted cw-method">{`A dot marks a card gained in this turn. ${method}`}</p>
          </div>
          <ol class="cw-hands" style={{ "--cw-seats": setUp.seats.length }}>
            {setUp.seats.map((player, seat) => {
              const hand = review.hands[seat] ?? [];
              const chance = chances[review.turn]?.[seat];
              return (
                <li key={seat} data-seat={seat} data-active={seat === review.winner}>
                  <NamePlate seat={seat} player={player} />
                  <span class="cw-key">
                    <b>{chance === undefined ? "" : percent(chance)}</b>
                    <span class="cw-unseen">chance of winning</span>
                    <svg viewBox="0 0 36 4" aria-hidden="true">
                      <path
                        d="M0 2H36"
                        stroke-dasharray={DASHES[seat]}
                        style={{ stroke: seatColor(seat) }}
                      />
                    </svg>
                  </span>
                  <span class="cw-cards">
                    {keyed(hand).map(([key, card], place) => (
                      <span
                        key={key}
                        data-card={card}
                        data-fresh={isAmong(hand, place, review.fresh[seat] ?? [])}
                      >
                        <CardPicture card={card} />
                      </span>
                    ))}
                  </span>
                </li>
              );
            })}
          </ol>
        </div>
      </div>
      <div class="cw-row cw-actions">
        {inCharge(conductor.state) && (
          <Button
            primary
            off={review.winner !== null || turn !== review.turn}
            onClick={() => conductor.sendAboutGame("branch")}
          >
            Play on from here
          </Button>
        )}
        {decisive && <Button onClick={() => seek(decisive.turn)}>Go to the deciding roll</Button>}
        <Button onClick={() => conductor.sendAboutGame("leave-review")}>Back to the table</Button>
        {conductor.state.branched && (
          <Button onClick={() => conductor.sendAboutGame("original")}>Original game</Button>
        )}
      </div>
    </section>
  );
}
