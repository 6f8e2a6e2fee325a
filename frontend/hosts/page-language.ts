// A page of ours follows the browser's language until someone chooses. It fetches only that one.
import languages from "../shared/languages.json";
import { type Catalog, language, speak } from "../shared/sentences";
import { forBrowser, forTab, type RoomLine } from "./room";

/** A projector's choice stays with its tab, and is not what a student's page there gets. */
export async function followLanguage(line: RoomLine, keptFor: "browser" | "tab" = "browser") {
  const kept = keptFor === "tab" ? forTab : forBrowser;
  let wanted = "";
  async function choose(code: string): Promise<void> {
    wanted = code;
    const fetched = code === "en" ? null : fetch(`${code}.json`).then((answer) => answer.json());
    const catalog: Catalog | null | undefined = await fetched?.catch(() => undefined);
    if (wanted !== code || (fetched && !catalog)) return;
    speak(catalog);
    document.documentElement.lang = language();
    line.speak(catalog ?? null);
  }
  line.host.chooseLanguage = (code) => choose(kept("cw-language", code));
  const asked = [kept("cw-language"), ...navigator.languages];
  await choose(
    asked.map((tag) => tag?.split("-")[0] ?? "").find((code) => code in languages) ?? "en",
  );
}
