// Keeps "Translate this page" working. A browser translates by swapping our text nodes for copies,
// after which Preact would go on updating the originals, off the page.
import { type ComponentChild, options, type VNode } from "preact";

/** Preact's own tree: a node's children and its DOM node. translation.test.tsx guards the names. */
interface Drawn {
  type?: unknown;
  props?: unknown;
  __k?: (Drawn | null)[] | null;
  __e?: Node | null;
}

/** A child as we drew it. `text` is null for an element. */
interface Child {
  node: Node;
  text: string | null;
}

const CODE = new Set<unknown>(["code", "kbd", "samp", "textarea"]);

const drawn = new WeakMap<Node, Drawn>();
/** What we had drawn in each element when the translator took it over. */
const translated = new WeakMap<Node, Child[]>();
/** Our text nodes whose words a copy shows. */
const copied = new WeakSet<Node>();

const isText = (child: unknown) => typeof child === "string" || typeof child === "number";

/** `{n} of {m}` as one text node, so that it translates as one. Every child keeps its place. */
function joinText(children: ComponentChild[]): ComponentChild[] {
  const joined = [...children];
  let start = -1;
  joined.forEach((child, place) => {
    if (!isText(child)) {
      if (child != null && typeof child !== "boolean") start = -1;
    } else if (start < 0) {
      start = place;
    } else {
      joined[start] = `${joined[start]}${child}`;
      joined[place] = null;
    }
  });
  return joined;
}

const earlier = { ...options }; // Preact's hooks listen here too

options.vnode = (vnode: VNode<{ translate?: boolean; value?: unknown }>) => {
  earlier.vnode?.(vnode);
  const { type, props } = vnode;
  if (CODE.has(type)) props.translate = false;
  if (type === "option") props.value ??= props.children; // or else it would be the translation
  if (typeof type === "string" && Array.isArray(props.children)) {
    props.children = joinText(props.children);
  }
};

options.diffed = (vnode: VNode & Drawn) => {
  earlier.diffed?.(vnode);
  if (typeof vnode.type === "string" && vnode.__e) drawn.set(vnode.__e, vnode);
};

function childrenOf(parent: Drawn): Child[] {
  return (parent.__k ?? []).flatMap((child) => {
    if (typeof child?.type === "function") return childrenOf(child);
    return child?.__e ? { node: child.__e, text: child.type ? null : `${child.props}` } : [];
  });
}

/** Puts back each child that was taken out, before the next one that is still there. */
function reinsert(parent: Node, ours: Child[], mend: (node: Node) => void = () => {}): void {
  let next: Node | null = null;
  for (const { node } of [...ours].reverse()) {
    if (node.parentNode !== parent) {
      if (parent.contains(node)) node.parentNode?.replaceChild(node.cloneNode(true), node);
      mend(node);
      parent.insertBefore(node, next);
    }
    next = node;
  }
}

function restore(parent: Node, ours: Child[], copies: ChildNode[]): void {
  translated.delete(parent);
  for (const copy of copies) copy.remove();
  // A translation may have its words in another order. Only text moves, so the focus stays.
  for (const { node, text } of ours) {
    if (text === null) continue;
    node.parentNode?.removeChild(node);
    node.nodeValue = text;
    copied.delete(node);
  }
  reinsert(parent, ours);
}

function follow(parent: Node): void {
  const vnode = drawn.get(parent);
  if (!vnode) return;
  const ours = childrenOf(vnode);
  const before = translated.get(parent);
  const texts = ours.filter(({ text }) => text !== null);
  const intact = ({ node, text }: Child) => node.parentNode === parent && node.nodeValue === text;
  if (!before && texts.every(intact)) return;
  const copies = [...parent.childNodes].filter(
    (child) => /^(FONT|#text)$/.test(child.nodeName) && !ours.some(({ node }) => node === child),
  );
  const same = (child: Child, place: number) =>
    child.node === ours[place]?.node && child.text === ours[place].text;
  const redrawn = before && (before.length !== ours.length || !before.every(same));
  const undone = !copies.length && texts.every(({ node }) => !node.nodeValue);
  if (redrawn || (before && undone)) {
    restore(parent, ours, copies); // the browser then translates it afresh
  } else {
    translated.set(parent, ours);
    // The originals wait on the page, empty, where Preact can reach them and we see it do so.
    reinsert(parent, ours, (node) => {
      copied.add(node);
      node.nodeValue = "";
    });
    // Preact writes the number 0 again at each drawing.
    for (const { node } of texts) if (copied.has(node) && copies.length) node.nodeValue = "";
  }
}

/** Watch what is drawn in `root`, until the returned function is called. */
export function followTranslation(root: HTMLElement): () => void {
  const observer = new MutationObserver((records) => {
    const parents = records.map(({ type, target }) =>
      type === "childList" ? target : target.parentNode,
    );
    for (const parent of new Set(parents)) if (parent) follow(parent);
    observer.takeRecords();
  });
  observer.observe(root, { childList: true, characterData: true, subtree: true });
  return () => observer.disconnect();
}
