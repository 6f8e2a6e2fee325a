import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { DiePicture, type Face, label } from "../shared/art";

import { countOf } from "./cards";
import { fewerSeats, withArrivals } from "./company";
import type { Conductor } from "./conductor";
import { Button, capitalized, named, Select, Switch } from "./controls";
import { nameOf } from "./names";
import { Avatar } from "./seat";
import { Sheet, useRequest } from "./sheet";
import type { Player, SetUp, Strategy } from "./state";
import { useSure } from "./sure";
import { words } from "./words";

const ACTIONS = ["swap", "pass_left", "pass_right", "toss"];
const AMOUNTS = [1, 2, 3, "all", "milk"];
const MOST_WINS = 10;

const level = ({ name, wins }: Strategy) => (wins === null ? name : words.level({ name, wins }));

const numbers = (from: number, to: number): [number, string][] =>
  Array.from({ length: to - from + 1 }, (_, place) => [from + place, String(from + place)]);

function Die(props: { name: string; kinds: Face[]; faces: Face[]; onChange(to: Face[]): void }) {
  const { name, kinds, faces } = props;
  const set = (face: Face, count: number) =>
    props.onChange(kinds.flatMap((k) => Array(k === face ? count : countOf(faces, k)).fill(k)));
  return (
    <fieldset class="cw-faces">
      <legend>{words.die(faces.length, { name })}</legend>
      {kinds.map((face) => (
        <div key={face}>
          <DiePicture face={face} alt="" />
          <Select
            unseen
            label={words.facesShowing({ face: label(face) })}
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
    ask(loses && words.thisEndsThe(), words.dealAnyway(), async () => {
      conductor.change({ speed });
      if ((await request("new-game", { game: conductor.game, setUp, wins })).ok) onDone();
    });
  };

  return (
    <Sheet
      title={words.newGame()}
      error={error}
      actions={
        <Button primary onClick={deal}>
          {words.deal()}
        </Button>
      }
      onClose={onDone}
    >
      <div class="cw-form cw-columns">
        <div>
          <div class="cw-row">
            <Select
              label={words.players()}
              value={seats.length}
              options={numbers(3, 8)}
              onChange={(count) => resize(Number(count))}
            />
            <Select
              label={words.winsThatTake()}
              value={wins}
              options={numbers(1, MOST_WINS)}
              onChange={(count) => setWins(Number(count))}
            />
          </div>
          <ol class="cw-players">
            <li class="cw-muted" aria-hidden="true">
              <span />
              <span>{words.name()}</span>
              <span>{words.playedBy()}</span>
              <span>{words.flavorInThe()}</span>
            </li>
            {seats.map((player, seat) => (
              <li key={seat}>
                <Avatar seat={seat} player={player} />
                <input
                  class="cw-field"
                  aria-label={words.nameOfPlayer({ number: seat + 1 })}
                  maxLength={40}
                  translate={false}
                  value={player.name}
                  onInput={({ currentTarget }) =>
                    change({ seats: seats.with(seat, { ...player, name: currentTarget.value }) })
                  }
                />
                <Select
                  unseen
                  label={words.playerPlayedBy({ number: seat + 1 })}
                  value={player.bot ?? ""}
                  options={[
                    ["", words.aPerson()],
                    ...state.strategies.map((each): [string, string] => [each.name, level(each)]),
                  ]}
                  onChange={(bot) => reseat(seat, bot || null)}
                />
                <Select
                  unseen
                  label={words.flavorOfPlayer({ number: seat + 1 })}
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
            label={words.whoLastAte()}
            names
            value={setUp.first}
            options={seats.map((player, seat) => [seat, nameOf(player.name)])}
            onChange={(first) => change({ first: Number(first) })}
          />
          <Select
            label={words.botsSpeedIn()}
            value={speed}
            options={named({ gentle: words.gentle, normal: words.normal, quick: words.quick })}
            onChange={setSpeed}
          />
          <details>
            <summary>{words.houseRulesAnd()}</summary>
            <div class="cw-row">
              <Select
                label={words.cookiesNeededTo()}
                value={rules.set_size}
                options={numbers(1, 6)}
                onChange={(size) => changeRules({ set_size: Number(size) })}
              />
              <Switch on={rules.blind_swap} onChange={(on) => changeRules({ blind_swap: on })}>
                {words.swapsAreDrawn()}
              </Switch>
            </div>
            <div class="cw-row">
              <Die
                name={words.actionDie()}
                kinds={ACTIONS}
                faces={rules.action_die}
                onChange={(faces) => changeRules({ action_die: faces.map(String) })}
              />
              <Die
                name={words.amountDie()}
                kinds={AMOUNTS}
                faces={rules.amount_die}
                onChange={(faces) => changeRules({ amount_die: faces })}
              />
            </div>
            <p class="cw-muted">{words.theActionDies()}</p>
          </details>
        </div>
      </div>
      {sure}
    </Sheet>
  );
}
