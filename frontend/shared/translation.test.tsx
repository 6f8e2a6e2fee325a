import { type ComponentChild, render } from "preact";
import { useEffect } from "preact/hooks";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { followTranslation } from "./translation";

let root: HTMLElement;
const settled = () => new Promise((resolve) => setTimeout(resolve));

beforeEach(() => {
  root = document.body.appendChild(document.createElement("div"));
  const stop = followTranslation(root);
  return () => {
    stop();
    root.remove();
  };
});

async function draw(content: ComponentChild): Promise<void> {
  render(<p>{content}</p>, root);
  await settled();
}

function texts(node: Node): Text[] {
  if (node instanceof Text) return node.data.trim() ? [node] : [];
  return node.nodeName === "FONT" ? [] : [...node.childNodes].flatMap(texts);
}

function font(text: string): HTMLElement {
  return Object.assign(document.createElement("font"), { textContent: text });
}

// The other language is capitals.
const TRANSLATORS: Record<string, (text: Text) => void> = {
  "swaps in a copy, as Chrome does": (text) => text.replaceWith(font(text.data.toUpperCase())),
  "rewrites in place": (text) => {
    text.data = text.data.toUpperCase();
  },
  "wraps the original": (text) => {
    const wrapper = font("");
    text.replaceWith(wrapper);
    text.data = text.data.toUpperCase();
    wrapper.append(text);
  },
};

describe.each(Object.entries(TRANSLATORS))("under a translator that %s", (_, swap) => {
  async function translate(): Promise<string> {
    texts(root).forEach(swap);
    await settled();
    return root.textContent;
  }

  test("text changes, comes and goes, and is translated again", async () => {
    const hint = <b key="hint">hint</b>;
    for (const [content, shown] of [
      [["turn ", 1], "turn 1"],
      [["turn ", 2], "turn 2"],
      [["a ", hint, " now"], "a hint now"],
      [[<i key="new">new </i>, "a ", hint, " then"], "new a hint then"],
      [[null, null, hint], "hint"],
      [0, "0"],
      [0, "0"],
      [["gone"], "gone"],
      [[], ""],
    ] as const) {
      await draw(content);
      expect(root.textContent.toLowerCase()).toBe(shown);
      expect(await translate()).toBe(shown.toUpperCase());
    }
  });

  test("what has not changed stays translated, and a button keeps the focus", async () => {
    const table = (turn: number) => [
      `turn ${turn} `,
      <button key="roll" type="button">
        roll
      </button>,
    ];
    await draw(table(1));
    const button = root.querySelector("button");
    button?.focus();
    await translate();
    await draw(table(2));
    expect([root.textContent, document.activeElement]).toEqual(["turn 2 ROLL", button]);
  });
});

test("Show original brings the text back", async () => {
  await draw("milk");
  const [original] = texts(root) as [Text];
  const copy = font("MILK");
  original.replaceWith(copy);
  await settled();
  copy.replaceWith(original);
  await settled();
  expect(root.textContent).toBe("milk");
});

test("a sentence is one text node", async () => {
  await draw([3, " of ", false, 20, " rolls: ", <code key="code">YUM1</code>]);
  expect(texts(root).map(({ data }) => data)).toEqual(["3 of 20 rolls: ", "YUM1"]);
});

test("effects still run, once", async () => {
  const effect = vi.fn();
  function Lab() {
    useEffect(effect, []);
    return null;
  }
  await draw(<Lab />);
  await draw(<Lab />);
  await vi.waitFor(() => expect(effect).toHaveBeenCalledOnce());
});
