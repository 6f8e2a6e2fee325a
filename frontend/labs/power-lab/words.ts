import { sentence } from "../../shared/sentences";

export const words = {
  title: sentence("Power lab"),
  lead: sentence("The test catches this die {power} of the time. That is its power."),
  milk: sentence("The loaded die's chance of milk: {chance}"),
  rolls: sentence("Rolls in a test: {rolls}"),
  level: sentence("Significance level"),
  axis: sentence("Milks in {rolls} rolls"),
  chance: sentence("Probability"),
  key: sentence(
    "The bars are the loaded die and the line is the fair one. The test rejects in the shaded tails.",
  ),
  errors: sentence(
    "Type I error, accusing the fair die: {one}. Type II error, missing the loaded one: {two}.",
  ),
};
