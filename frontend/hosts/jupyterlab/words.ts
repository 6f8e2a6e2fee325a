import { sentence } from "../../shared/sentences";

export const words = {
  starting: sentence("Starting the lesson…"),
  changed: sentence("This lesson's code is new or changed, so it waits for you to run it."),
  failed: sentence("A cell has an error in it. The rest of the lesson still works."),
  stopped: sentence("Python has stopped. Your answers are kept."),
  open: sentence("Open"),
  showMe: sentence("Show me"),
  runTheLesson: sentence("Run the lesson"),
  carryOn: sentence("Carry on"),
  print: sentence("Print"),
  download: sentence("Download"),
  locked: sentence("This lesson is locked."),
  mayUnlock: sentence("This lesson is locked. To change it, press Unlock in the toolbar."),
  unlock: sentence("Unlock"),
  name: sentence("Name:"),
  theLessonTo: sentence("The lesson, to print"),
};
