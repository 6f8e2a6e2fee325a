// One position, two options, and how often each goes on to win.
import { mount, type Props } from "../../hosts/mount";
import { CardPicture } from "../../shared/art";
import { Button, Heading } from "../../shared/charts/controls";
import { whole } from "../../shared/format";
import type { Requests, State } from "./types";
import { words } from "./words";
import "./choice-lab.css";

const pictures = (cards: string[]) =>
  cards.map((card, place) => <CardPicture key={place} card={card} />);

function ChoiceLab({ state, link }: Props<State, Requests>) {
  const { chosen, guess, runs } = state;
  const games = whole(state.games);
  const submit = (event: Event) => {
    event.preventDefault();
    const typed = new FormData(event.currentTarget as HTMLFormElement);
    link.send("predict", {
      chosen: typed.get("option") === "1" ? 1 : 0,
      guess: Number(typed.get("guess")),
    });
  };
  return (
    <form class="cw-lab" onSubmit={submit}>
      <Heading title={words.title()} lead={words.lead()} />
      <div class="cw-held">{pictures(state.hand)}</div>
      <fieldset disabled={chosen !== null}>
        <legend>{words.options()}</legend>
        {state.options.map((cards, option) => (
          <label key={cards.join()} class="cw-held">
            <input
              type="radio"
              name="option"
              value={option}
              required
              checked={chosen === null ? undefined : chosen === option}
            />
            {pictures(cards)}
            <b>
              {runs.length > 0 &&
                words.wins({ counts: runs.map((run) => whole(run[option] ?? 0)).join(", ") })}
            </b>
          </label>
        ))}
      </fieldset>
      {guess === null ? (
        <div class="cw-row">
          <label>
            {words.guess({ games })}{" "}
            <input class="cw-field" name="guess" type="number" min={0} max={state.games} required />
          </label>
          <button type="submit" class="cw-button cw-primary">
            {words.lockIn()}
          </button>
        </div>
      ) : (
        <div class="cw-row">
          <Button primary off={link.busy} onClick={() => link.send("play-on")}>
            {link.busy ? words.playing() : words.play({ games })}
          </Button>
          <span role="status">{words.predicted({ guess: whole(guess) })}</span>
        </div>
      )}
    </form>
  );
}

export default mount("choice-lab", ChoiceLab);
