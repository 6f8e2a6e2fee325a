import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useReducer, useRef, useState } from "preact/hooks";
import { mount, type Props } from "../shared/mount";
import { Conductor, type View } from "./conductor";
import { Button, named, Select, Switch } from "./controls";
import { Felt } from "./felt";
import { Files } from "./files";
import { fly } from "./flights";
import { Help } from "./help";
import { Log } from "./log";
import { NewGame } from "./new-game";
import { OddsPanel } from "./odds";
import { useProjector } from "./projector";
import { ReviewScreen } from "./review";
import type { Settings, State } from "./state";
import "./table.css";
import "./felt.css";
import "./cards.css";
import "./screens.css";

type Screen = "How to play" | "New game" | "Save or open";

/** A screen that takes the table's place. The bots wait while it is open. */
function Sheet(props: {
  title: Screen;
  conductor: Conductor;
  onClose(): void;
  children: ComponentChildren;
}) {
  const sheet = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    sheet.current?.focus({ preventScroll: true });
    return props.conductor.hold();
  }, [props.conductor]);
  return (
    <section
      class="cw-sheet"
      ref={sheet}
      aria-label={props.title}
      tabIndex={-1}
      data-focus
      onKeyDown={(event) => event.key === "Escape" && props.onClose()}
    >
      <header>
        <h3>{props.title}</h3>
        <Button onClick={props.onClose}>Back to the game</Button>
      </header>
      {props.children}
    </section>
  );
}

function Table({ conductor }: { conductor: Conductor }) {
  const [, draw] = useReducer<number, void>((count) => count + 1, 0);
  const air = useRef<HTMLDivElement>(null);
  const bar = useRef<HTMLDivElement>(null);
  const view = useMemo<View>(() => ({ draw, fly: (cards, ms) => fly(air.current, cards, ms) }), []);
  useLayoutEffect(() => conductor.attach(view), [conductor, view]);
  const [screen, setScreen] = useState<Screen | null>(null);
  const { state, odds } = conductor;
  const { settings, review } = state;
  const layout = [screen, !review, settings.odds, settings.face_up, state.id].join();
  const [projecting, switchProjector] = useProjector(bar, layout);
  const people = state.setUp.seats.filter((seat) => !seat.bot).length;
  const close = () => setScreen(null);
  const opens = (name: Screen) => (
    <Button expanded={screen === name} onClick={() => setScreen(screen === name ? null : name)}>
      {name}
    </Button>
  );
  const switchOdds = async () => {
    await conductor.change({ odds: !settings.odds });
    // On a short screen it would open out of sight.
    const panel = () => bar.current?.parentElement?.querySelector(".cw-odds");
    requestAnimationFrame(() => panel()?.scrollIntoView({ block: "nearest" }));
  };
  const turn = conductor.playback.playing?.turn ?? state.turn;

  return (
    <>
      <div class="cw-bar" ref={bar}>
        <p class="cw-title">
          Toss Your Cookies <span>{review ? "Review" : turn > 0 && `Turn ${turn}`}</span>
        </p>
        {opens("How to play")}
        {opens("New game")}
        {!review && (
          <Button expanded={settings.odds} onClick={switchOdds}>
            Odds
          </Button>
        )}
      </div>
      {state.remark && <p class="cw-notice">{state.remark}</p>}
      {screen ? (
        <Sheet key={screen} title={screen} conductor={conductor} onClose={close}>
          {screen === "How to play" && <Help setUp={state.setUp} />}
          {screen === "New game" && <NewGame conductor={conductor} onDone={close} />}
          {screen === "Save or open" && <Files conductor={conductor} onDone={close} />}
        </Sheet>
      ) : review ? (
        <ReviewScreen key={state.id} conductor={conductor} review={review} />
      ) : (
        <div class="cw-play" data-dead={conductor.link.dead}>
          <Felt conductor={conductor} air={air} />
          {settings.odds && odds && <OddsPanel conductor={conductor} odds={odds} />}
          <Log entries={conductor.calm.log} />
        </div>
      )}
      <div class="cw-bar cw-foot">
        {!review && (
          <Select
            label="Pace"
            value={settings.pace}
            options={named(["slow", "normal", "fast", "instant"])}
            onChange={(pace) => conductor.change({ pace: pace as Settings["pace"] })}
          />
        )}
        {!review && people === 1 && (
          <Switch on={settings.timed} onChange={(timed) => conductor.change({ timed })}>
            Timed toss
          </Switch>
        )}
        {!review && people === 0 && (
          <Switch on={settings.face_up} onChange={(face_up) => conductor.change({ face_up })}>
            Show all hands
          </Switch>
        )}
        <span class="cw-gap" />
        {!review && state.mayReview && state.winner === null && (
          <Button onClick={() => conductor.sendAboutGame("review")}>
            Review, with all hands showing
          </Button>
        )}
        {state.branched && (
          <Button onClick={() => conductor.sendAboutGame("original")}>Original game</Button>
        )}
        {opens("Save or open")}
        {document.fullscreenEnabled && (
          <Button pressed={projecting} onClick={switchProjector}>
            Projector
          </Button>
        )}
      </div>
      {/* Of two views, only the first speaks. */}
      <div class="cw-unseen" role="log" aria-label="Announcements">
        {[...conductor.views][0] === view &&
          conductor.told.map(({ key, text }) => <p key={key}>{text}</p>)}
      </div>
    </>
  );
}

// The conductor decides when the table is redrawn, so a new state alone does not redraw it.
function App({ link }: Props<State>) {
  return useMemo(() => <Table conductor={Conductor.of(link)} />, [link]);
}

export default mount("table", App);
