import { plural, sentence } from "../../shared/sentences";

export const words = {
  title: sentence("Samples lab"),
  lead: sentence("Each sample drops one dot at its share of milk."),
  takeOne: sentence("Take 1 sample"),
  takeMany: sentence("Take {times}"),
  taken: plural("{count} sample of each size.", "{count} samples of each size."),
  none: sentence("No samples yet."),
  dashed: sentence("The dashed line is the exact chance of milk."),
  axis: sentence("Share of milk in a sample"),
  zone: sentence("half or more"),
  size: plural("{count} roll", "{count} rolls"),
  row: plural("Samples of {count} roll: {facts}", "Samples of {count} rolls: {facts}"),
  share: sentence("{share} milk."),
  range: sentence("{low} to {high} milk."),
  half: sentence("Half or more: {half} of {all}."),
};
