import { sentence } from "../../shared/sentences";

export const words = {
  title: sentence("Two-way table"),
  lead: sentence("Fill in the empty cells."),
  total: sentence("total"),
  cell: sentence("Row “{row}”, column “{column}”"),
  shadeRow: sentence("Shade the row “{name}”"),
  shadeColumn: sentence("Shade the column “{name}”"),
};
