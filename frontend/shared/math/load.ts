import type { Typesetter } from "./typesetter";

// Every widget has its own copy of this module, and a page needs one typesetter.
const page = globalThis as { cwTypesetter?: Typesetter; cwTypesetterComing?: Promise<unknown> };

/** A room serves it beside the page. */
let fetchIt = (): Promise<unknown> => import(new URL("typesetter.js", location.href).href);

/** In a notebook there is only Python to get it from. */
export function typesetterComesFrom(ask: () => Promise<string | undefined>): void {
  fetchIt = async () => {
    const script = await ask();
    if (script) await import(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  };
}

/** Typeset the formulas in `root`, if it has any. Until then, or failing that, they show as TeX. */
export async function typeset(root: HTMLElement): Promise<void> {
  const formulas = root.querySelectorAll<HTMLElement>(".cw-math");
  if (formulas.length && !page.cwTypesetter) {
    const showAsTex = () => {
      for (const each of formulas) each.textContent ||= each.dataset.tex ?? "";
    };
    const slow = setTimeout(showAsTex, 1000);
    page.cwTypesetterComing ??= fetchIt().catch(() => {});
    await page.cwTypesetterComing;
    page.cwTypesetterComing = undefined;
    if (page.cwTypesetter) clearTimeout(slow);
  }
  if (formulas.length) page.cwTypesetter?.typeset(root);
}
