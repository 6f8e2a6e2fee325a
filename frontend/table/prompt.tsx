// The one line that says what to do now, and the buttons that do it.
import { counted } from "../shared/format";
import type { Conductor } from "./conductor";
import { Button } from "./controls";
import type { RaceClock } from "./race";
import type { Card, Hint, Race } from "./state";

function raceLine(race: Race, clock: RaceClock): string {
  if (race.barred) return "You threw the milk, so only the others may grab it.";
  const owed = clock.owed(race.person);
  const cards = race.milk ? "the milk" : counted(owed, "card");
  if (owed > 0 && clock.count === 0) return `Go! Click or tap to grab ${cards}.`;
  if (owed > 0) return `${clock.early ? "Not yet! Wait for Go" : "Get ready"} to grab ${cards}.`;
  if (race.milk) return "The milk is taken.";
  return owed < 0
    ? "Too many! Whoever ends up short gets to take a card of yours."
    : "You have seven cards again. Hands off!";
}

function line(conductor: Conductor): string {
  const { state, clock, link } = conductor;
  const { playing, moving } = conductor.playback;
  const { race } = state;
  // The notice above the table may be scrolled out of sight.
  if (link.words) return link.words.what;
  if (playing?.roll && moving) return "The dice are rolling.";
  if (playing?.kind === "throw" && !race) return `${playing.text} Luck picks who grabs first.`;
  if (playing) return playing.text;
  if (race && conductor.briefing) {
    const cards = race.milk
      ? "the milk"
      : `the ${counted(race.owed[race.person] ?? 0, "card")} you want`;
    return `A race! After the count of three, click or tap ${cards} before the bots do.`;
  }
  if (race && clock) return raceLine(race, clock);
  return state.settings.paused && state.steps ? `Paused. ${state.prompt}` : state.prompt;
}

interface PromptProps {
  conductor: Conductor;
  picked: Card[];
  hint: Hint | null;
  onHint(): void;
}

export function Prompt({ conductor, picked, hint, onHint }: PromptProps) {
  const { state, listening, caughtUp } = conductor;
  const { ask, handover, setUp, settings } = state;
  const over = caughtUp && state.winner !== null;
  const botsOnly = setUp.seats.every((seat) => seat.bot);
  const choosing = ask && state.goal && ask.kind !== "roll" && ask.kind !== "draw";
  const racing = state.race && !state.race.barred;
  const owing = racing && (conductor.clock?.owed(state.nearest) ?? 1) > 0;
  const shared = setUp.seats.filter((seat) => !seat.bot).length > 1;
  const yours = caughtUp && (ask || racing || handover !== null || over || state.stuck);
  const short = ask?.kind === "give" ? ask.count - picked.length : 0;
  return (
    <div class="cw-prompt" data-yours={!!yours}>
      <div class="cw-words">
        <p class="cw-line">{line(conductor)}</p>
        {hint && <p class="cw-hint">{hint.text}</p>}
        {caughtUp && state.stuck && <p class="cw-hint">{state.stuck}</p>}
      </div>
      <div class="cw-row">
        {caughtUp && (choosing || owing) && <Button onClick={onHint}>Hint</Button>}
        {conductor.briefing && (
          <Button primary single onClick={() => conductor.startRacing()}>
            I'm ready
          </Button>
        )}
        {shared && state.viewer !== null && !over && (
          <Button single onClick={() => conductor.link.send("hide-hand")}>
            Hide my hand
          </Button>
        )}
        {caughtUp && handover !== null && (
          <Button
            primary={!ask}
            single
            off={!conductor.mayShowHand}
            onClick={() => conductor.answer("show-hand")}
          >
            I'm {setUp.seats[handover]?.name}: show my hand
          </Button>
        )}
        {caughtUp && ask?.button && (
          <Button
            primary
            single
            off={!listening || short > 0}
            onClick={() => conductor.answer("move", ask.kind === "give" ? picked : ask.kind)}
          >
            {short > 0 && picked.length ? `Pick ${short} more` : ask.button}
          </Button>
        )}
        {caughtUp && state.stuck && (
          <Button primary onClick={() => conductor.link.send("stand-in")}>
            Let a Collector play on
          </Button>
        )}
        {botsOnly && !over && (
          <>
            <Button onClick={() => conductor.change({ paused: !settings.paused })}>
              {settings.paused ? "Play" : "Pause"}
            </Button>
            <Button off={!settings.paused || !caughtUp} onClick={() => conductor.step()}>
              Step
            </Button>
          </>
        )}
        {over && (
          <Button single onClick={() => conductor.sendAboutGame("review")}>
            Review
          </Button>
        )}
        {over && (
          <Button primary single onClick={() => conductor.sendAboutGame("rematch")}>
            Rematch
          </Button>
        )}
      </div>
    </div>
  );
}
