import { sentence } from "../../shared/sentences";

export const words = {
  running: sentence("Running…"),
  outdated: sentence("Your code has changed. Press the button for its result."),
  notRun: sentence("You have edited your code. Run its cell first, with Shift+Enter."),
};
