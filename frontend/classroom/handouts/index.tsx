import { useState } from "preact/hooks";
import { mount, type Props } from "../../hosts/mount";
import languages from "../../shared/languages.json";
import type { Requests, State } from "./types";
import "./handouts.css";

function Handouts({ link }: Props<State, Requests>) {
  const [pages, setPages] = useState<{ title: string; address: string }[]>([]);
  const [making, setMaking] = useState(false);
  const [language, setLanguage] = useState("en");
  const make = async () => {
    if (making) return;
    setMaking(true);
    const { reply } = await link.send("make", { language });
    setMaking(false);
    if (!reply) return;
    for (const { address } of pages) URL.revokeObjectURL(address);
    const address = (html: string) =>
      URL.createObjectURL(new Blob([html], { type: "text/html;charset=utf-8" }));
    setPages(reply.map(({ title, html }) => ({ title, address: address(html) })));
  };
  const words = pages.length
    ? "Each opens in a new tab. Print it from there."
    : "Tally sheets, worksheets, a cut-out game and the answer key.";
  return (
    <>
      <div class="cw-row">
        <button type="button" class="cw-button cw-primary" aria-disabled={making} onClick={make}>
          Make the handouts
        </button>
        <select
          class="cw-field"
          aria-label="Their language"
          onChange={(event) => setLanguage(event.currentTarget.value)}
        >
          {Object.entries(languages).map(([code, name]) => (
            <option key={code} value={code}>
              {name}
            </option>
          ))}
        </select>
        <p role="status">{making ? "Working out the answer key, which takes a moment." : words}</p>
      </div>
      {pages.length > 0 && (
        <ul>
          {pages.map(({ title, address }) => (
            <li key={address}>
              <a href={address} target="_blank" rel="noreferrer">
                {title}
              </a>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

export default mount("handouts", Handouts);
