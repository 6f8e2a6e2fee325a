// The one line that says what to do now, and the buttons that do it.
import { counted } from "./cards";
import type { Conductor } from "./conductor";
import { Button } from "./controls";
import type { Card, Hint, Race } from "./state";

function raceLine(race: Race, count: number | null, owed: number): string {
  if (race.barred) return "You threw the milk, so only the others may grab it.";
  const cards = race.milk ? "the milk" : counted(owed, "card");
  if (count !== 0 && owed > 0) return `Get ready to grab ${cards}, after the count of three.`;
  if (owed > 0) return `Go! Click or tap to grab ${cards}.`;
  if (race.milk) return "The milk is taken.";
  return owed < 0
    ? "Too many! Whoever ends up short gets to take a card of yours."
    : "You have seven cards again. Hands off!";
}

function line(conductor: Conductor): string {
  const { state, playing, moving, clock } = conductor;
  if (playing?.roll && moving) return "The dice are rolling.";
  if (playing) return playing.text;
  if (state.race && clock) return raceLine(state.race, clock.count, clock.owed(state.race.person));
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
        {caughtUp && (choosing || racing) && <Button onClick={onHint}>Hint</Button>}
        {caughtUp && handover !== null && (
          <Button primary={!ask} off={!listening} onClick={() => conductor.answer("show-hand")}>
            Show my hand
          </Button>
        )}
        {caughtUp && ask?.button && (
          <Button
            primary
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
        {caughtUp && state.mayReview && (
          <Button onClick={() => conductor.sendAboutGame("review")}>Review</Button>
        )}
        {over && (
          <Button primary onClick={() => conductor.sendAboutGame("rematch")}>
            Rematch
          </Button>
        )}
      </div>
    </div>
  );
}
