import type { State } from "./state";

/** `state` with nothing of its viewer's, for the moment before Python says the same. */
export function faceDown(state: State, log: State["log"]): State {
  const turned = (cards: string[]) => cards.map(() => "back");
  return {
    ...state,
    viewer: null,
    hands: state.hands.map(turned),
    aside: [],
    received: [],
    goal: null,
    ask: null,
    steps: false,
    handover: null,
    milk: null,
    milkLastSeen: null,
    prompt: "",
    log,
    beats: state.beats.map((beat) => ({ ...beat, text: "", flights: [] })),
    odds: state.odds && { ...state.odds, draw: null },
  };
}
