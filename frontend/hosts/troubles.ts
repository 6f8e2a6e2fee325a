// What to tell a person whose Python does not answer, where the page brings no words of its own.
import type { Host } from "./transport";

export const IN_A_NOTEBOOK: Host["troubles"] = {
  waiting: {
    what: "Waiting for Python.",
    advice:
      "Nothing is lost: this goes on as soon as it answers. " +
      "If a cell is taking too long, choose Kernel, then Interrupt Kernel.",
  },
  gone: {
    what: "Python was restarted or shut down, so this is only a picture now.",
    advice: "Run the notebook's cells again (Run, then Run All Cells) to start afresh.",
  },
  offline: {
    what: "The server cannot be reached.",
    advice:
      "If it comes back, so does this. " +
      "On Binder, first try Run, then Run All Cells. Only if that fails, open your link again.",
  },
  silent: {
    what: "Python does not answer.",
    advice: "If a cell is running, wait. If none is, reload the page.",
  },
};

const WAITING_IN_AN_APP = {
  what: "Waiting for an answer.",
  advice: "Nothing is lost: this goes on as soon as it comes.",
};

/** Voila, and so `cookies-widget app`, shows no cells and no menus. */
export const IN_AN_APP: Host["troubles"] = {
  waiting: WAITING_IN_AN_APP,
  silent: WAITING_IN_AN_APP,
  gone: { what: "This game has stopped.", advice: "Reload the page to start a new one." },
  offline: {
    what: "The program that runs this page cannot be reached.",
    advice:
      "If it comes back, so does this. If it was stopped, start it again and reload the page.",
  },
};
