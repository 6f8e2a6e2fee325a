import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { DiePicture, type Face, label } from "../shared/art";
import { counted } from "../shared/format";
import { countOf } from "./cards";
import { fewerSeats, withArrivals } from "./company";
import type { Conductor } from "./conductor";
import { Button, capitalized, named, Select, Switch } from "./controls";
import { Avatar } from "./seat";
import { Sheet, useRequest } from "./sheet";
import type { Player, SetUp, Strategy } from "./state";
import { useSure } from "./sure";

const ACTIONS = ["swap", "pass_left", "pass_right", "toss"];
const AMOUNTS = [1, 2, 3, "all", "milk"];
const MOST_WINS = 10;

const level = ({ name, wins }: Strategy) =>
  wins === null ? name : `${name} (a Collector wins ${wins}%)`;

const numbers = (from: number, to: number): [number, string][] =>
  Array.from({ length: to - from + 1 }, (_, place) => [from + place, String(from + place)]);

function Die(props: { name: string; kinds: Face[]; faces: Face[]; onChange(to: Face[]): void }) {
  const { name, kinds, faces } = props;
  const set = (face: Face, count: number) =>
    props.onChange(kinds.flatMap((k) => Array(k === face ? count : countOf(faces, k)).fill(k)));
  return (
    <fieldset class="cw-faces">
      <legend>{`${name}: ${counted(faces.length, "face")}`}</legend>
      {kinds.map((face) => (
        <div key={face}>
          <DiePicture face={face} alt="" />
          <Select
            unseen
            label={`Faces showing ${label(face)}`}
            value={countOf(faces, face)}
            options={numbers(0, Math.max(12, countOf(faces, face)))}
            onChange={(count) => set(face, Number(count))}
          />
        </div>
      ))}
    </fieldset>
  );
}

export function NewGame({ conductor, onDone }: { conductor: Conductor; onDone(): void }) {
  const { state } = conductor;
  const [setUp, setSetUp] = useState(state.setUp);
  const [speed, setSpeed] = useState(state.settings.speed);
  const [wins, setWins] = useState(state.score.target);
  const { error, request } = useRequest(conductor);
  const seated = useRef(state.setUp.seats);
  useLayoutEffect(() => {
    const before = seated.current;
    seated.current = state.setUp.seats;
    setSetUp((form) => withArrivals(form, before, state.setUp.seats, state.flavors));
  }, [state.setUp.seats, state.flavors]);
  const { seats, flavors, rules } = setUp;
  const change = (changes: Partial<SetUp>) => setSetUp({ ...setUp, ...changes });
  const changeRules = (changes: Partial<SetUp["rules"]>) =>
    change({ rules: { ...rules, ...changes } });
  const freeName = (names: string[], among: Player[]) =>
    names.find((name) => !among.some((seat) => seat.name.toLowerCase() === name.toLowerCase())) ??
    "";

  const resize = (count: number) => {
    const isTaken = ({ name }: Player) =>
      state.room?.seats[state.setUp.seats.findIndex((seat) => seat.name === name)] !== "kept";
    const more = fewerSeats(seats, count, isTaken);
    const bot = seats.findLast((seat) => seat.bot)?.bot ?? "Collector";
    while (more.length < count) more.push({ name: freeName(state.botNames, more), bot });
    const picks = [...new Set([...flavors, ...state.flavors])].slice(0, count);
    change({ seats: more, flavors: picks, first: setUp.first < count ? setUp.first : 0 });
  };
  const reseat = (seat: number, bot: string | null) => {
    const now = seats.map((player, place) => (place === seat ? { ...player, bot } : player));
    const alone = now.filter((player) => !player.bot).length === 1;
    // A name that nobody typed follows the seat: "You" would not do for a bot, or for one of two.
    now.forEach((player, place) => {
      const ours = state.botNames.includes(player.name);
      if (player.bot ? /^(You|Player \d)$/.test(player.name) : ours || player.name === "You") {
        const names = player.bot ? state.botNames : [alone ? "You" : `Player ${place + 1}`];
        now[place] = { ...player, name: freeName(names, now.toSpliced(place, 1)) || player.name };
      }
    });
    change({ seats: now });
  };
  // Picking a flavor that someone else has trades with them.
  const pickFlavor = (seat: number, pick: string) =>
    change({
      flavors: flavors.map(
        (f, place) => (place === seat ? pick : f === pick ? flavors[seat] : f) ?? f,
      ),
    });
  const [sure, ask] = useSure();
  const deal = () => {
    const others = state.room?.seats.some((at, seat) => at === "here" && seat !== state.room?.seat);
    const loses = state.score.inPlay && (others || state.score.wins.some(Boolean));
    ask(loses && "This ends the match in play, and its score.", "Deal anyway", async () => {
      conductor.change({ speed });
      if ((await request("new-game", { game: conductor.game, setUp, wins })).ok) onDone();
    });
  };

  return (
    <Sheet
      title="New game"
      error={error}
      actions={
        <Button primary onClick={deal}>
          Deal
        </Button>
      }
      onClose={onDone}
    >
      <div class="cw-form cw-columns">
        <div>
          <div class="cw-row">
            <Select
              label="Players"
              value={seats.length}
              options={numbers(3, 8)}
              onChange={(count) => resize(Number(count))}
            />
            <Select
              label="Wins that take the match"
              value={wins}
              options={numbers(1, MOST_WINS)}
              onChange={(count) => setWins(Number(count))}
            />
          </div>
          <ol class="cw-players">
            <li class="cw-muted" aria-hidden="true">
              <span />
              <span>Name</span>
              <span>Played by</span>
              <span>Flavor in the deck</span>
            </li>
            {seats.map((player, seat) => (
              <li key={seat}>
                <Avatar seat={seat} player={player} />
                <input
                  class="cw-field"
                  aria-label={`Player ${seat + 1}: name`}
                  maxLength={40}
                  translate={false}
                  value={player.name}
                  onInput={({ currentTarget }) =>
                    change({ seats: seats.with(seat, { ...player, name: currentTarget.value }) })
                  }
                />
                <Select
                  unseen
                  label={`Player ${seat + 1}: played by`}
                  value={player.bot ?? ""}
                  options={[
                    ["", "A person"],
                    ...state.strategies.map((each): [string, string] => [each.name, level(each)]),
                  ]}
                  onChange={(bot) => reseat(seat, bot || null)}
                />
                <Select
                  unseen
                  label={`Player ${seat + 1}: flavor`}
                  value={flavors[seat] ?? ""}
                  options={state.flavors.map((flavor) => [flavor, capitalized(label(flavor))])}
                  onChange={(pick) => pickFlavor(seat, pick)}
                />
              </li>
            ))}
          </ol>
        </div>
        <div>
          <Select
            label="Who last ate a home-baked cookie? They roll first."
            names
            value={setUp.first}
            options={seats.map((player, seat) => [seat, player.name])}
            onChange={(first) => change({ first: Number(first) })}
          />
          <Select
            label="Bots' speed in a toss"
            value={speed}
            options={named(["gentle", "normal", "quick"])}
            onChange={setSpeed}
          />
          <details>
            <summary>House rules and dice</summary>
            <div class="cw-row">
              <Select
                label="Cookies needed to win"
                value={rules.set_size}
                options={numbers(1, 6)}
                onChange={(size) => changeRules({ set_size: Number(size) })}
              />
              <Switch on={rules.blind_swap} onChange={(on) => changeRules({ blind_swap: on })}>
                Swaps are drawn without looking
              </Switch>
            </div>
            <div class="cw-row">
              <Die
                name="Action die"
                kinds={ACTIONS}
                faces={rules.action_die}
                onChange={(faces) => changeRules({ action_die: faces.map(String) })}
              />
              <Die
                name="Amount die"
                kinds={AMOUNTS}
                faces={rules.amount_die}
                onChange={(faces) => changeRules({ amount_die: faces })}
              />
            </div>
            <p class="cw-muted">
              The action die's faces are our assumption. If you own the game, enter yours. With some
              dice, a game never ends.
            </p>
          </details>
        </div>
      </div>
      {sure}
    </Sheet>
  );
}
