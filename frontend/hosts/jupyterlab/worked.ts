// The lesson as a student has worked it, on one page that needs nothing else: to keep or to print.
import { download } from "../../shared/download";
import { language } from "../../shared/sentences";
import type { Cell, Panel } from "./lab";
import { hasTag, source } from "./lab";
import { level, openWorkedSteps, veilAt } from "./steps";
import { words } from "./words";
import pageStyle from "./worked.css";

const POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; form-action 'none'";
const PARTS = ".jp-MarkdownOutput, .jp-OutputArea-output";
const LEFT_OUT = ".jp-InternalAnchorLink, .cw-table, .cw-notices, script";

function element(tag: string, className: string, text = ""): HTMLElement {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

/** A copy of `part` in which what was typed and chosen is markup, so that it can be saved. */
function still(part: Element): Element {
  const copy = part.cloneNode(true) as Element;
  for (const input of copy.querySelectorAll("input")) {
    input.toggleAttribute("checked", input.checked);
    input.setAttribute("value", input.value);
    input.readOnly = true;
  }
  // MathJax's drawing needs its fonts. The MathML that it keeps for screen readers needs nothing.
  for (const formula of copy.querySelectorAll("mjx-container")) {
    formula.replaceWith(formula.querySelector("math") ?? formula);
  }
  for (const link of copy.querySelectorAll("a[href*='.ipynb']"))
    link.replaceWith(...link.childNodes);
  for (const extra of copy.querySelectorAll(LEFT_OUT)) extra.remove();
  return copy;
}

function parts(cell: Cell): Element[] {
  const shown = [...cell.node.querySelectorAll(PARTS)].map(still);
  const showsCode = cell.model.type === "code" && !cell.inputHidden;
  return showsCode ? [element("pre", "code", source(cell)), ...shown] : shown;
}

/** The widgets' own rules. Those for printing apply on the screen too. */
function widgetStyles(): string {
  const sheets = [...document.querySelectorAll("style")].flatMap((style) => style.sheet ?? []);
  const rules = sheets
    .flatMap((sheet) => [...sheet.cssRules])
    .flatMap((rule) =>
      rule instanceof CSSMediaRule && rule.conditionText === "print" ? [...rule.cssRules] : [rule],
    )
    .map((rule) => rule.cssText)
    .filter((text) => text.includes(".cw"));
  // Each widget brings the shared rules again. The last copy is the one that counts.
  return [...new Set(rules.reverse())].reverse().join("\n");
}

/** Steps that are still closed or veiled stay out, so that printing gives nothing away. */
async function workedPage(panel: Panel): Promise<string> {
  await openWorkedSteps(panel);
  // A chart that was folded away is drawn once it has a width.
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  const all = panel.content.widgets;
  const cells = all
    .slice(0, veilAt(panel) + 1 || undefined)
    .filter((cell) => !cell.isHidden && !cell.headingCollapsed)
    .filter((cell) => !hasTag(cell, "hand-in") && !hasTag(cell, "how-to-start"));
  const heading = all.find(level);
  const page = document.implementation.createHTMLDocument(
    heading && source(heading).split("\n")[0]?.replace(/^#+ /, ""),
  );
  page.documentElement.lang = language();
  page.head.insertAdjacentHTML(
    "afterbegin",
    `<meta charset="utf-8"><meta name="viewport" content="width=device-width">
     <meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
  );
  page.head.append(element("style", "", `${widgetStyles()}\n${pageStyle}`));
  page.body.append(element("p", "name", words.name()), ...cells.flatMap(parts));
  return `<!doctype html>\n${page.documentElement.outerHTML}`;
}

export async function downloadWorked(panel: Panel): Promise<void> {
  const name = panel.context.path.replace(/.*[/:]/, "").replace(/\.ipynb$/, "");
  download(`${name}-my-work.html`, await workedPage(panel), "text/html");
}

export async function printWorked(panel: Panel): Promise<void> {
  document.querySelector(".cw-print-frame")?.remove();
  const frame = element("iframe", "cw-print-frame") as HTMLIFrameElement;
  frame.title = words.theLessonTo();
  frame.srcdoc = await workedPage(panel);
  frame.onload = () => frame.contentWindow?.print();
  document.body.append(frame);
}
