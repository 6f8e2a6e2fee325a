// What a page says about its connection to Python.
import { sentence } from "../shared/sentences";

export const words = {
  language: sentence("Language"),
  ok: sentence("OK"),
  whoseTurn: sentence("There is work on this computer. Whose turn is it?"),
  iAmSeat: sentence("I am seat {seat}"),
  itIsMine: sentence("It is my work"),
  someoneElse: sentence("Someone else"),
  classCode: sentence("Class"),
  seatIfAny: sentence("Seat, if any"),
  start: sentence("Start"),
  joining: sentence("Joining…"),
  cannotTalk: sentence(
    "The page has loaded, but it cannot talk to the room. Some networks and ad blockers block that. Try another network or browser, or ask the host whether the room is still open.",
  ),
  waitingForRoom: sentence("Waiting for the room."),
  clickIsKept: sentence("Your click is not lost."),
  noRoom: sentence("The room cannot be reached."),
  noRoomAdvice: sentence(
    "This page keeps trying, and comes back by itself when the room does. Check your connection, or ask the host to start it again.",
  ),

  waitingForPython: sentence("Waiting for Python."),
  waitingAdvice: sentence(
    "Nothing is lost: this goes on as soon as it answers. If a cell is taking too long, choose Kernel, then Interrupt Kernel.",
  ),
  restarted: sentence("Python was restarted or shut down, so this is only a picture now."),
  restartedAdvice: sentence("Run the notebook's cells again (Run, then Run All Cells) to go on."),
  noServer: sentence("The server cannot be reached."),
  noServerAdvice: sentence(
    "If it comes back, so does this. On Binder, first try Run, then Run All Cells. Only if that fails, open your link again.",
  ),
  silent: sentence("Python does not answer."),
  silentAdvice: sentence("If a cell is running, wait. If none is, reload the page."),

  waitingForAnswer: sentence("Waiting for an answer."),
  answerAdvice: sentence("Nothing is lost: this goes on as soon as it comes."),
  stopped: sentence("This game has stopped."),
  stoppedAdvice: sentence("Reload the page to start a new one."),
  noProgram: sentence("The program that runs this page cannot be reached."),
  noProgramAdvice: sentence(
    "If it comes back, so does this. If it was stopped, start it again and reload the page.",
  ),
};
