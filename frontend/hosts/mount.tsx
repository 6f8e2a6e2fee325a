// Turns a Preact component into an anywidget module.
import { type ComponentType, render } from "preact";
import { warnIfTooOld } from "../shared/floor";
import { keepKeyboard } from "../shared/keys";
import { typesetterComesFrom } from "../shared/math/load";
import { type Catalog, language, speak } from "../shared/sentences";
import { followTranslation } from "../shared/translation";
import { keepUnsaved, type Notebook, restoreUnsaved } from "../shared/unsaved";
import { notebookOf } from "./kernel";
import { Link, type Untyped } from "./link";
import { type Model, overModel } from "./model";
import type { Transport } from "./transport";
import { WhoseTurn } from "./turns";
import type { Requests as ForHost } from "./types";
import { words } from "./words";
import "../shared/theme.css";

export interface Props<State, Requests = Untyped> {
  state: State;
  link: Link<State, Requests>;
}

function Notices<Requests>({ link }: { link: Link<unknown, Requests> }) {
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
            {words.ok()}
          </button>
        </p>
      )}
    </div>
  );
}

/**
 * `export default mount("dice-lab", DiceLab)` draws DiceLab inside `<div class="cw cw-dice-lab">`,
 * again on every change of the state, with the host's troubles and Python's errors above it.
 * `reroute` may put another line to Python in place of the model's.
 */
export function mount<State, Requests>(
  name: string,
  App: ComponentType<Props<State, Requests>>,
  reroute = (transport: Transport<State>) => transport,
) {
  return () => {
    let link: Link<State, Requests>;
    let notebook: Notebook | undefined;
    const views = new Set<() => void>();
    return {
      initialize({ model }: { model: Model }) {
        const follow = () => {
          speak(model.get("_words") as Catalog | null);
          for (const draw of views) draw();
        };
        follow();
        model.on("change:_words", follow);
        link = new Link(reroute(overModel<State>(model)));
        if (!model.host) {
          warnIfTooOld();
          const ask = () => (link as unknown as Link<State, ForHost>).sendAutomatic("typesetter");
          typesetterComesFrom(async () => (await ask()).reply);
        }
        notebook = notebookOf(model);
        if (notebook) restoreUnsaved(notebook, model.get("_id") as string);
      },
      render({ el }: { el: HTMLElement }) {
        const root = el.appendChild(document.createElement("div"));
        root.className = `cw cw-${name}`;
        const draw = () => {
          root.lang = language();
          render(
            <>
              <Notices link={link} />
              <WhoseTurn link={link as unknown as Link<object, ForHost>}>
                <App state={link.state} link={link} />
              </WhoseTurn>
            </>,
            root,
          );
        };
        views.add(draw);
        const stops = [link.subscribe(draw), keepKeyboard(root), followTranslation(root)];
        if (notebook) stops.push(keepUnsaved(notebook));
        draw();
        return () => {
          views.delete(draw);
          for (const stop of stops) stop();
          render(null, root);
          root.remove();
        };
      },
    };
  };
}
