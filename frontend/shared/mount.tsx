// Turns a Preact component into an anywidget module.
import { type ComponentType, render } from "preact";
import { keepKeyboard } from "./keys";
import { Link } from "./link";
import { type Model, overModel } from "./model";
import "./theme.css";

export interface Props<State> {
  state: State;
  link: Link<State>;
}

function Notices({ link }: { link: Link<unknown> }) {
  return (
    <div class="cw-notices" role="alert">
      {link.words && (
        <p class="cw-notice" data-trouble={link.trouble}>
          {`${link.words.what} ${link.words.advice}`}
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
 * again on every change of the state, with the host's troubles and Python's errors above it.
 */
export function mount<State>(name: string, App: ComponentType<Props<State>>) {
  return () => {
    let link: Link<State>;
    return {
      initialize({ model }: { model: Model }) {
        link = new Link(overModel<State>(model));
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
