import { sentence } from "../../shared/sentences";

export const words = {
  title: sentence("Chain lab"),
  lead: sentence("How long until the milk comes to you?"),
  A: sentence("You roll"),
  B: sentence("Left rolls"),
  C: sentence("Right rolls"),
  milk: sentence("The milk comes to you"),
  about: sentence("{wait} turns"),
  arrows: sentence(
    "State {state}, {roller}: the milk comes with probability {milk}, or else the state is {next}.",
  ),
  pattern: sentence("wait = this turn + P(no milk) × wait from the next state"),
  chance: sentence("In state {state}, the probability that the wait goes on"),
  next: sentence("The state after {state}"),
};
