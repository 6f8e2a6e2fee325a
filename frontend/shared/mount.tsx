// Turns a Preact component into an anywidget module.
import type { AnyModel } from "@anywidget/types";
import { type ComponentType, render } from "preact";
import { keepKeyboard } from "./keys";
import { Link, type Trouble } from "./link";
import "./theme.css";

export interface Props<State> {
  state: State;
  link: Link<State>;
}

const TROUBLES: Record<NonNullable<Trouble>, string> = {
  waiting:
    "Waiting for Python, which is busy. Nothing is lost: this goes on as soon as it is free. " +
    "If that takes too long, choose Kernel, then Interrupt Kernel.",
  restarted:
    "Python was restarted or shut down, so this is only a picture now. " +
    "Run the notebook's cells again (Run, then Run All Cells) to start afresh.",
  offline:
    "The server cannot be reached. If it comes back, so does this. " +
    "On Binder, which stops after ten idle minutes, open your link again.",
  silent: "Python does not answer. If a cell is running, wait. If none is, reload the page.",
};

function Notices({ link }: { link: Link<unknown> }) {
  return (
    <div class="cw-notices" role="alert">
      {link.trouble && (
        <p class="cw-notice" data-trouble={link.trouble}>
          {TROUBLES[link.trouble]}
        </p>
      )}
      {link.error && (
        <p class="cw-notice cw-error">
          <span>{link.error}</span>
          <button type="button" class="cw-button" onClick={() => link.dismiss()}>
            OK
          </button>
        </p>
      )}
    </div>
  );
}

/**
 * `export default mount("dice-lab", DiceLab)` draws DiceLab inside `<div class="cw cw-dice-lab">`,
 * again on every change of the state, with the kernel's troubles and Python's errors above it.
 */
export function mount<State>(name: string, App: ComponentType<Props<State>>) {
  return () => {
    let link: Link<State>;
    return {
      initialize({ model }: { model: AnyModel }) {
        link = new Link(model);
      },
      render({ el }: { el: HTMLElement }) {
        const root = el.appendChild(document.createElement("div"));
        root.className = `cw cw-${name}`;
        const releaseKeyboard = keepKeyboard(root);
        const draw = () =>
          render(
            <>
              <Notices link={link} />
              <App state={link.state} link={link} />
            </>,
            root,
          );
        const unsubscribe = link.subscribe(draw);
        draw();
        return () => {
          unsubscribe();
          releaseKeyboard();
          render(null, root);
          root.remove();
        };
      },
    };
  };
}
