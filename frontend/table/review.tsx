// Looking back at a game, with every hand face up.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { CardPicture, DiePicture } from "../shared/art";
import { percent } from "../shared/format";
import { isAmong, keyed } from "./cards";
import { Parts } from "./coach";
import type { Conductor } from "./conductor";
import { Button, Select } from "./controls";
import { DASHES, Graph } from "./graph";
import { NamePlate, seatColor } from "./seat";
import type { Analysis, Mark, Review } from "./state";
import { words } from "./words";

/** It comes in batches, so that a long game can be stepped through meanwhile. */
function useAnalysis({ link, game }: Conductor): Analysis {
  const method = words.workingOutThe();
  const [known, setKnown] = useState<Analysis>({
    chances: [],
    marks: [],
    split: null,
    method,
    done: false,
  });
  useEffect(() => {
    if (known.done) return;
    link
      .sendAutomatic("analyze", { game, start: known.chances.length })
      .then(({ reply }) =>
        setKnown(
          reply
            ? { ...reply, chances: [...known.chances, ...reply.chances] }
            : { ...known, method: words.theChancesCould(), done: true },
        ),
      );
  }, [link, game, known]);
  return known;
}

const VERDICTS = { best: words.best, fine: words.fine, mistake: words.mistake };

function Marks({ conductor: { link, game }, marks }: { conductor: Conductor; marks: Mark[] }) {
  return (
    <ol class="cw-marks" aria-label={words.yourChoices()}>
      {marks.map(({ made, turn, verdict, chose, better }) => (
        <li key={made} data-verdict={verdict}>
          <p>
            <b>{VERDICTS[verdict]({ turn })}</b> <span>{`${chose}. ${better}`}</span>
          </p>
          {verdict !== "best" && (
            <Button onClick={() => link.send("branch", { game, made })}>
              {words.tryItAgain()}
            </Button>
          )}
        </li>
      ))}
    </ol>
  );
}

/** The turn that was last asked for. Only one request is on its way, however fast the slider. */
function useSeek(conductor: Conductor, review: Review): [number, (turn: number) => void] {
  const [wanted, setWanted] = useState<number | null>(null);
  const [seeking, setSeeking] = useState(false);
  useLayoutEffect(() => {
    if (wanted === null || seeking) return;
    setSeeking(true);
    conductor.link.send("seek", { turn: wanted }).then(() => {
      setWanted((now) => (now === wanted ? null : now));
      setSeeking(false);
    });
  }, [conductor, wanted, seeking]);
  return [wanted ?? review.turn, (turn) => setWanted(Math.max(0, Math.min(review.last, turn)))];
}

export function ReviewScreen({ conductor, review }: { conductor: Conductor; review: Review }) {
  const { link, game } = conductor;
  const { setUp } = conductor.state;
  const { chances, method, marks, split, done } = useAnalysis(conductor);
  const mistakes = marks.filter(({ verdict }) => verdict === "mistake").map((mark) => mark.turn);
  const [turn, seek] = useSeek(conductor, review);
  const body = useRef<HTMLDivElement>(null);
  const when = (at: number) =>
    at ? words.afterTurnOf({ turn: at, last: review.last }) : words.theDeal();
  return (
    <section class="cw-review" aria-label={words.review()} data-turn={review.turn} data-done={done}>
      <div class="cw-body" ref={body}>
        <div class="cw-columns">
          <div class="cw-story">
            <Graph
              chances={chances}
              last={review.last}
              turn={turn}
              seat={review.seat}
              mistakes={mistakes}
              description={words.eachPlayersChance()}
              onSeek={seek}
            />
            <div class="cw-row cw-scrub">
              <Button repeats off={turn === 0} onClick={() => seek(turn - 1)}>
                {words.back()}
              </Button>
              <input
                type="range"
                data-focus
                aria-label={words.turnSlider()}
                aria-valuetext={when(turn)}
                min={0}
                max={review.last}
                value={turn}
                onInput={(event) => seek(event.currentTarget.valueAsNumber)}
              />
              <Button repeats off={turn === review.last} onClick={() => seek(turn + 1)}>
                {words.next()}
              </Button>
            </div>
            <div class="cw-then">
              {review.roll && <DiePicture face={review.roll.action} alt="" />}
              {review.roll && <DiePicture face={review.roll.amount} alt="" />}
              <p role="status">
                <b>{`${when(review.turn)}. `}</b>
                <span>{review.text}</span>
              </p>
            </div>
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
                    <span class="cw-unseen">{words.ofWinning()}</span>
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
          <div class="cw-verdict">
            {split && <Parts split={split} />}
            <p class="cw-muted cw-method">{`${words.dot()} ${method}`}</p>
          </div>
          {marks.length > 0 && (
            <div class="cw-verdict">
              <Marks conductor={conductor} marks={marks} />
            </div>
          )}
        </div>
      </div>
      <div class="cw-row cw-actions">
        <Button
          primary
          off={review.winner !== null || turn !== review.turn}
          onClick={() => link.send("branch", { game })}
        >
          {words.playOnFrom()}
        </Button>
        {marks.length > 0 && (
          <Button
            onClick={() =>
              body.current?.querySelector(".cw-marks")?.scrollIntoView({ block: "nearest" })
            }
          >
            {words.mistakes(mistakes.length)}
          </Button>
        )}
        {review.seats.length > 1 && (
          <Select
            label={words.choicesOf()}
            names
            value={review.seat ?? ""}
            options={review.seats.map((seat) => [seat, setUp.seats[seat]?.name ?? ""])}
            onChange={(seat) => link.send("review", { game, seat: Number(seat) })}
          />
        )}
        <Button onClick={() => link.send("leave-review")}>{words.backToTheTable()}</Button>
        {conductor.state.branched && (
          <Button onClick={() => link.send("original")}>{words.originalGame()}</Button>
        )}
      </div>
    </section>
  );
}
