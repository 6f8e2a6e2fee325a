import { plural, sentence } from "../../shared/sentences";

export const words = {
  scrollUp: sentence("↑ Scroll up. The lesson goes on once you lock in your prediction."),
  locked: sentence("Locked in."),
  right: sentence("✓ Right."),
  wrong: sentence("Not yet."),
  shown: sentence("The answer:"),
  again: sentence("Your teacher is asking this again. What do you think now?"),
  choose: sentence("Choose an answer first."),
  lock: sentence("Lock it in"),
  check: sentence("Check"),
  action: sentence("The action die"),
  amount: sentence("The amount die"),
  twice: sentence(
    "This notebook asks these very words twice, so the two share one answer. Reword one of them.",
  ),
  yourAnswer: sentence("Your answer"),
  giveUp: sentence("Show the answer"),
  chanceForms: sentence("A fraction, a decimal or a percentage"),
  holdsUp: sentence("You will see how it holds up."),
  notGraded: sentence("A prediction is not graded, and you get just one."),
  goesOn: sentence("The lesson goes on once it is locked."),
  hideRest: sentence("Hide the rest again"),
  showRest: sentence("Show the rest anyway"),
  write: sentence("Write a sentence or two. It saves as you type."),
  saved: sentence("Saved. It is handed in with your answers."),
  saving: sentence("Saving…"),
  notSaved: sentence("Not saved yet. Keep a copy of your words."),
  tooLong: plural(
    "That is {count} character too long, so the end is not saved.",
    "That is {count} characters too long, so the end is not saved.",
  ),
};
