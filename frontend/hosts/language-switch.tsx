import languages from "../shared/languages.json";
import { language } from "../shared/sentences";
import type { Host } from "./transport";
import { words } from "./words";
import "./language-switch.css";

/** Only on a page of our own. In a notebook, Python says which language it is. */
export function LanguageSwitch({ host: { chooseLanguage } }: { host: Host }) {
  if (!chooseLanguage) return null;
  return (
    <span class="cw-language" translate={false}>
      <b aria-hidden="true">{language().toUpperCase()}</b>
      <select
        aria-label={words.language()}
        value={language()}
        onChange={(event) => chooseLanguage(event.currentTarget.value)}
      >
        {Object.entries(languages).map(([code, name]) => (
          <option key={code} value={code} lang={code}>
            {name}
          </option>
        ))}
      </select>
    </span>
  );
}
