import { language, translated } from "./sentences";

const LABEL = /(?:<text[^>]*>[^<]*<\/text>)+/g;
const made: Record<string, Map<string, string>> = {};

/** A picture as a data URI, so that nothing is fetched and its ids stay out of the page. */
export function svgUri(svg = ""): string {
  made[language()] ??= new Map();
  const known = made[language()] as Map<string, string>;
  const uri =
    known.get(svg) ?? `data:image/svg+xml,${encodeURIComponent(svg.replace(LABEL, translated))}`;
  known.set(svg, uri);
  return uri;
}
