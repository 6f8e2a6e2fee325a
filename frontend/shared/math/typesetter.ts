// KaTeX with its fonts, as one file that is fetched only by a page that has a formula. Fonts and
// styles are made by script, which a room's strict page allows and a shadow DOM needs.
import katex from "katex";
import katexStyle from "katex/dist/katex.min.css";
import { inParts } from "./formulas";
import ownStyle from "./typesetter.css";

/** Each of KaTeX's fonts in base 64, by a name such as "KaTeX_Main-BoldItalic". From the build. */
declare const FONTS: Record<string, string>;
/** A wide formula is broken into lines, then made smaller down to this, and only then scrolls. */
const SMALLEST = 0.5;

for (const [name, content] of Object.entries(FONTS)) {
  const bytes = Uint8Array.from(atob(content), (letter) => letter.charCodeAt(0));
  const style = name.endsWith("Italic") ? "italic" : "normal";
  const weight = name.includes("-Bold") ? "700" : "400";
  document.fonts.add(new FontFace(name.replace(/-.*/, ""), bytes, { style, weight }));
}
const sheet = new CSSStyleSheet();
sheet.replaceSync(katexStyle.replace(/@font-face\s*{[^}]*}/g, "") + ownStyle);

// What JupyterLab's MathJax knows and KaTeX does not. A lesson's own definitions are added here.
const macros = {
  "\\mbox": "\\text{#1}",
  "\\label": "\\vphantom{\\text{}}\\@firstoftwo{}{#1}",
  "\\require": "\\@firstoftwo{}{#1}",
  "\\DeclareMathOperator": "\\gdef#1{\\operatorname{#2}}",
};

const forKatex = (tex: string) =>
  tex
    .replace(/\\(?:re)?newcommand\s*\{?(\\[a-z]+)\}?/gi, "\\def$1{}\\renewcommand{$1}")
    .replace(/\\begin\{eqnarray\*?\}/g, "\\begin{darray}{rcl}")
    .replace(/\\end\{eqnarray\*?\}/g, "\\end{darray}")
    .replace(/\\(begin|end)\{multline\*?\}/g, "\\$1{gathered}");

function fit(formula: HTMLElement): void {
  const line = formula.parentElement?.closest<HTMLElement>(":not(span, b, i, a, em, strong)");
  if (!line?.clientWidth) return;
  formula.style.fontSize = "";
  const room = formula.hasAttribute("data-display") ? formula.clientWidth : line.clientWidth;
  const lines = [...formula.querySelectorAll(".katex-base")];
  const widest = Math.max(...lines.map((each) => each.getBoundingClientRect().width));
  const scale = room / widest;
  if (scale < 1) formula.style.fontSize = `${Math.max(SMALLEST, scale * 0.97)}em`;
  formula.classList.toggle("cw-math-scrolls", scale < SMALLEST);
  if (scale < SMALLEST) formula.tabIndex = 0;
  else formula.removeAttribute("tabindex");
}

const fitAll = (root: ParentNode) => root.querySelectorAll<HTMLElement>(".cw-math").forEach(fit);
const widths = new WeakMap<Element, number>();
const sizes = new ResizeObserver((entries) => {
  for (const { target, contentRect } of entries) {
    if (!target.isConnected) sizes.unobserve(target);
    if (widths.get(target) !== contentRect.width) requestAnimationFrame(() => fitAll(target));
    widths.set(target, contentRect.width);
  }
});

/** Draw each `<span class="cw-math" data-tex="…">` in `root`. What cannot be read shows in red. */
function typeset(root: HTMLElement): void {
  for (const home of new Set([document, root.getRootNode() as Document | ShadowRoot])) {
    if (home.adoptedStyleSheets?.includes(sheet) === false) home.adoptedStyleSheets.push(sheet);
  }
  for (const formula of root.querySelectorAll<HTMLElement>(".cw-math")) {
    const tex = forKatex(formula.dataset.tex ?? "");
    const displayMode = formula.hasAttribute("data-display") || /\\begin\{(align|eq|gat)/.test(tex);
    const options = { displayMode, macros, globalGroup: true, strict: false, throwOnError: false };
    formula.translate = false;
    katex.render(tex, formula, { ...options, maxSize: 20 });
  }
  const block = root.closest<HTMLElement>(":not(span)") ?? root;
  fitAll(block);
  sizes.observe(block);
  document.fonts.ready.then(() => fitAll(block));
}

/** For a page of plain text with dollar signs in it, such as a worksheet. */
function typesetText(root: HTMLElement): void {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts: Text[] = [];
  while (walker.nextNode()) texts.push(walker.currentNode as Text);
  for (const text of texts) {
    const nodes = inParts(text.data).map((part) => {
      if (typeof part === "string") return part;
      const span = Object.assign(document.createElement("span"), { className: "cw-math" });
      span.dataset.tex = part.tex;
      span.toggleAttribute("data-display", part.display);
      return span;
    });
    text.replaceWith(...nodes);
  }
  typeset(root);
}

const typesetter = { typeset, typesetText };
export type Typesetter = typeof typesetter;
Object.assign(globalThis, { cwTypesetter: typesetter });
