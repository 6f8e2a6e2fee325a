import { sentence } from "../sentences";

export const words = {
  showExact: sentence("Show exact chances"),
  clear: sentence("Clear"),
  predictFirst: sentence("Lock in your prediction first."),
  addFace: sentence("Add one {face} face"),
  removeFace: sentence("Remove one {face} face"),
  faces: sentence("{face} faces"),
};
