import { plural, sentence } from "../../shared/sentences";

export const words = {
  title: sentence("Deal lab"),
  lead: sentence("Has anyone won before the first roll?"),
  deal: sentence("Deal"),
  dealTen: sentence("Deal 10 times"),
  hand: sentence("Hand {number}"),
  yours: sentence("Your deals"),
  everyones: sentence("Your class's deals"),
  wins: plural("{count} win in {deals}", "{count} wins in {deals}"),
};
