/** Pictures as data URIs, so that nothing is fetched and their ids stay out of the page. */
export function svgUris(sources: Record<string, string>): Record<string, string> {
  const uri = (svg: string) => `data:image/svg+xml,${encodeURIComponent(svg)}`;
  return Object.fromEntries(Object.entries(sources).map(([name, svg]) => [name, uri(svg)]));
}
