import { useLayoutEffect, useMemo, useReducer, useRef, useState } from "preact/hooks";
import { LanguageSwitch } from "../hosts/language-switch";
import { mount, type Props } from "../hosts/mount";
import { language } from "../shared/sentences";
import { Conductor, type View } from "./conductor";
import { Button } from "./controls";
import { Felt } from "./felt";
import { Files } from "./files";
import { reveal, useEntrance, usePane, useProjector, useSeen } from "./fit";
import { fly } from "./flights";
import { Help } from "./help";
import { throughRoom } from "./host-line";

import { Invite } from "./invite";
import { NewGame } from "./new-game";
import { CarryOn, News } from "./offer";
import { Panel } from "./panel";
import { ReviewScreen } from "./review";
import { Bench } from "./sit-down";
import { Speaker } from "./sounds";
import type { Requests, State } from "./state";
import { words } from "./words";
import "./table.css";
import "./panel.css";
import "./felt.css";
import "./dice.css";
import "./prompt.css";
import "./cards.css";
import "./win.css";
import "./screens.css";
import "./room.css";
import "./coach.css";

const SCREENS = {
  invite: words.invite,
  help: words.howToPlay,
  new: words.newGame,
  files: words.saveOrOpen,
};
type Screen = keyof typeof SCREENS;

function Title({ conductor }: { conductor: Conductor }) {
  const { state, playback } = conductor;
  const { game, target } = state.score;
  const turn = (playback.playing ?? playback.toCome(state)[0] ?? state).turn;
  let what = words.game(target, { game: game ?? "" });
  if (game === null) what = state.branched ? words.aPracticeGame() : words.aSavedGame();
  if (state.puzzle) what = words.streak(state.puzzle);
  return (
    <p class="cw-title">
      <b translate={false}>Toss Your Cookies</b>
      <span>{state.review ? words.review() : turn > 0 && words.turn({ turn })}</span>
      <small>{what}</small>
    </p>
  );
}

function Table({ conductor }: { conductor: Conductor }) {
  const { state } = conductor;
  const { settings, review } = state;
  const [, draw] = useReducer<number, void>((count) => count + 1, 0);
  const air = useRef<HTMLDivElement>(null);
  const frame = useRef<HTMLDivElement>(null);
  const [speaker] = useState(() => new Speaker(state.lesson));
  const view = useMemo<View>(
    () => ({
      draw,
      fly: (cards, ms) => fly(air.current, cards, ms),
      ground: () => air.current?.replaceChildren(),
      sound: (cue) => speaker.play(cue),
    }),
    [speaker],
  );
  useLayoutEffect(() => conductor.attach(view), [conductor, view]);
  useSeen(frame, (seen) => {
    view.seen = seen;
    conductor.update();
  });
  useLayoutEffect(() => () => speaker.close(), [speaker]);
  const [screen, setScreen] = useState<Screen | null>(null);
  const [menu, setMenu] = useState(false);
  // However a room was opened, its host is shown the way in until somebody has come.
  const { room } = state;
  const alone = room?.seats.every((at, seat) => seat === room.seat || /bot|kept/.test(at));
  useLayoutEffect(() => {
    if (room?.door && alone && !state.race) setScreen("invite");
  }, [room?.door?.link]);
  // A room's race waits for nobody, so it takes the screen back.
  const fairRace = state.race?.fair && state.race.id;
  useLayoutEffect(() => {
    if (!fairRace) return;
    setScreen(null);
  }, [fairRace]);
  // The bots wait while another screen has the felt's place.
  useLayoutEffect(() => (screen ? conductor.hold() : undefined), [conductor, screen]);
  useEntrance(frame, usePane(frame) && !state.lesson);
  const [projecting, switchProjector] = useProjector(frame);
  // What a button brings is drawn now or after Python's answer.
  const pressed = useRef(false);
  useLayoutEffect(() => {
    // In the next frame, whose layout is due anyway.
    if (pressed.current) requestAnimationFrame(() => reveal(frame.current));
    pressed.current &&= conductor.link.busy;
  });
  const onClick = ({ target }: MouseEvent) => {
    speaker.wake();
    if (!(target as Element).closest(".cw-button:not([data-icon=odds], .cw-odds *, .cw-menu *)"))
      return;
    pressed.current = true;
    draw();
  };
  const close = () => setScreen(null);
  const opens = (name: Screen) => (
    <Button
      icon={name}
      expanded={screen === name}
      onClick={() => setScreen(screen === name ? null : name)}
    >
      {SCREENS[name]()}
    </Button>
  );
  const switchOdds = async () => {
    close();
    await conductor.change({ odds: !settings.odds });
    // On a phone it would open out of sight.
    const panel = () => frame.current?.querySelector(".cw-odds");
    requestAnimationFrame(() => panel()?.scrollIntoView({ block: "nearest" }));
  };
  const switchSound = () => {
    speaker.switch(!speaker.on);
    draw();
  };

  return (
    // biome-ignore lint/a11y: this only notices the clicks of the buttons inside it
    <div class="cw-frame" ref={frame} data-menu={menu} onClick={onClick}>
      <div class="cw-bar">
        <Title conductor={conductor} />
        <div class="cw-menu">
          <Button expanded={menu} onClick={() => setMenu(!menu)}>
            {words.menu()}
          </Button>
        </div>
        <div class="cw-tools">
          {opens("help")}
          {(state.room?.door || (state.mayInvite && !state.lesson)) && opens("invite")}
          {state.mayDeal && opens("new")}
          {!review && (
            <Button icon="odds" expanded={settings.odds} onClick={switchOdds}>
              {words.odds()}
            </Button>
          )}
          {state.hasFiles && opens("files")}
          <Button icon={speaker.on ? "sound" : "quiet"} pressed={speaker.on} onClick={switchSound}>
            {words.sound()}
          </Button>
          <LanguageSwitch host={conductor.link.host} />
          {document.fullscreenEnabled && (
            <Button icon="projector" pressed={projecting} onClick={switchProjector}>
              {words.projector()}
            </Button>
          )}
        </div>
      </div>
      <News conductor={conductor} />
      <Bench conductor={conductor} />
      <div class="cw-stage">
        {screen === "invite" && <Invite conductor={conductor} onDone={close} />}
        {screen === "help" && <Help setUp={state.setUp} onDone={close} />}
        {screen === "new" && <NewGame conductor={conductor} onDone={close} />}
        {screen === "files" && <Files conductor={conductor} onDone={close} />}
        {!screen && state.offer && <CarryOn conductor={conductor} offer={state.offer} />}
        {!screen && !state.offer && review && (
          <ReviewScreen
            key={`${state.id} ${review.seat} ${language()}`}
            conductor={conductor}
            review={review}
          />
        )}
        {!screen && !state.offer && !review && (
          <div class="cw-play" data-dead={conductor.link.dead}>
            <div class="cw-cloth">
              <Felt conductor={conductor} air={air} />
            </div>
            <Panel conductor={conductor} />
          </div>
        )}
      </div>
      {/* Of two views, only the first speaks. */}
      <div class="cw-unseen" role="log" aria-label={words.announcements()}>
        {[...conductor.views][0] === view &&
          conductor.told.map(({ key, text }) => <p key={key}>{text}</p>)}
      </div>
    </div>
  );
}

// The conductor decides when the table is redrawn, so a new state alone does not redraw it.
function App({ link }: Props<State, Requests>) {
  return useMemo(() => <Table conductor={Conductor.of(link)} />, [link, language()]);
}

export default mount("table", App, throughRoom);
