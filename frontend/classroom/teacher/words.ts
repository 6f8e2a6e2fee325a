// What the class reads on the projector. The teacher's own controls are in English.
import { plural, sentence } from "../../shared/sentences";

export const words = {
  qr: sentence("The class's link, as a QR code"),
  openLink: sentence("Open this link, and type your seat number."),
  pasteLink: sentence("Pick your seat in your notebook's hand-in box, and paste this link there."),
  seats: sentence("Seats"),
  taken: plural("{count} seat taken", "{count} seats taken"),
  noneTaken: sentence("No seat is taken yet."),
  answered: sentence("{count} of {seats} have answered"),
  paused: sentence("The class is paused."),
  someoneWrote: sentence("Someone in this class wrote that."),
  ended: sentence("The class has ended"),
};
