import { plural, sentence } from "../../shared/sentences";

export const words = {
  title: sentence("Waiting lab"),
  lead: sentence("Roll until milk comes. That is one wait."),
  wait: sentence("Wait for milk"),
  waitMany: plural("Wait {count} time", "Wait {count} times"),
  soFar: plural(
    "{count} wait. Average: {mean}. Longest: {longest}.",
    "{count} waits. Average: {mean}. Longest: {longest}.",
  ),
  none: sentence("No waits yet."),
  turns: plural("{count} turn", "{count} turns"),
  willAppear: sentence("Your latest waits will appear here."),
  needs: sentence("A bar needs {fewest} waits that got so far."),
  intervals: sentence("Show how far luck could move each bar (95% intervals)"),
  bar: sentence("{name}: {hits} of {trials}."),
  barAgainst: sentence("{name}: {hits} of {trials}, against {exact}."),
  lengths: {
    title: sentence("How long was each wait?"),
    x: sentence("Turns until milk"),
    y: sentence("Share of waits"),
    about: sentence("Share of waits, by turns until milk."),
  },
  next: {
    title: sentence("Did milk come next?"),
    x: sentence("Misses in a row so far"),
    y: sentence("Milk came next"),
    about: sentence("Milk came next, by misses in a row so far."),
  },
  within: {
    title: sentence("Had milk come yet?"),
    x: sentence("Turns taken"),
    y: sentence("Milk by then"),
    about: sentence("Milk by then, by turns taken."),
  },
};
