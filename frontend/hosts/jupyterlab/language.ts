import { type Catalog, speak } from "../../shared/sentences";
import catalogs from "./catalogs.json";
import type { Panel } from "./lab";

/** The extension's own words follow the language that the notebook was copied in. */
export function speakAs(panel: Panel): void {
  const about = panel.content.model.getMetadata("cookies_widget") as { language?: string };
  speak((catalogs as Record<string, Catalog>)[about?.language ?? ""]);
}
