import { sentence } from "../../shared/sentences";

export const words = {
  title: sentence("Choice lab"),
  lead: sentence("Three are playing, and you rolled “pass 2 left”. This is your hand."),
  options: sentence("Which two cards do you pass?"),
  guess: sentence("How many of {games} games will you win after that?"),
  lockIn: sentence("Lock in my choice"),
  play: sentence("Play both on {games} times"),
  playing: sentence("Playing…"),
  wins: sentence("Wins: {counts}"),
  predicted: sentence("You predicted {guess}. From here on, every seat plays like a Collector."),
};
