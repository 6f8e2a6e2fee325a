import { plural, sentence } from "../../shared/sentences";

export const words = {
  title: sentence("Games lab"),
  lead: plural("{whose}: {count} game", "{whose}: {count} games"),
  playedBy: sentence("Played by {players}."),
  yours: sentence("The dark ones are yours."),
  none: sentence("No games yet. Each one that is finished drops in here."),
  games: sentence("Games"),
  makeUp: sentence("Make up a class"),
  histogram: plural(
    "Histogram of {count} game, of {low} to {high} turns. The tallest bar is at {peak}.",
    "Histogram of {count} games, of {low} to {high} turns. The tallest bar is at {peak}.",
  ),

  point: sentence("Balance point"),
  drag: sentence("Drag the triangle to where the bars would balance. Then let go."),
  letGo: sentence("Let go"),
  at: sentence("{turns} turns"),
  level: sentence("It balances at {turns} turns: that is the mean."),
  tipsLeft: sentence("At {turns} turns it tips to the left. Move the triangle until it balances."),
  tipsRight: sentence(
    "At {turns} turns it tips to the right. Move the triangle until it balances.",
  ),
  firstTry: sentence("Your first try was {turns}."),

  middles: sentence("Mode {mode}, median {median}, mean {mean}."),
  shorter: sentence("{share} of these games are shorter than their mean."),
  showMiddles: sentence("Show the mean, median and mode"),
  showExact: sentence("Show the exact curve"),
  solving: sentence("Working out the exact curve…"),
  exact: sentence("The dots are what three Collectors would average. Their exact mean is {mean}."),
};
