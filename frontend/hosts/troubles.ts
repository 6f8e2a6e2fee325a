// What to tell a person whose Python does not answer, where the page brings no words of its own.
import type { Host } from "./transport";
import { words } from "./words";

const told = (what: () => string, advice: () => string) => () => ({
  what: what(),
  advice: advice(),
});

export const IN_A_NOTEBOOK: Host["troubles"] = {
  waiting: told(words.waitingForPython, words.waitingAdvice),
  gone: told(words.restarted, words.restartedAdvice),
  offline: told(words.noServer, words.noServerAdvice),
  silent: told(words.silent, words.silentAdvice),
};

/** Voila shows no cells and no menus. */
export const IN_AN_APP: Host["troubles"] = {
  waiting: told(words.waitingForAnswer, words.answerAdvice),
  silent: told(words.waitingForAnswer, words.answerAdvice),
  gone: told(words.stopped, words.stoppedAdvice),
  offline: told(words.noProgram, words.noProgramAdvice),
};
