import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { loadWidget } from "../../hosts/room";
import { line } from "./line";
import { words } from "./words";

// A widget keeps its link between visits, so a click that is on its way outlasts the step.
const loaded = new Map<string, ReturnType<typeof loadWidget>>();

/** One of the lesson's widgets, drawn by the bundle that a notebook would use. */
export function Widget({ name, bundle }: { name: string; bundle: string }) {
  const place = useRef<HTMLDivElement>(null);
  const [failed, setFailed] = useState(false);
  useLayoutEffect(() => {
    let [gone, remove] = [false, () => {}];
    if (!loaded.has(name)) loaded.set(name, loadWidget(line, name, bundle));
    loaded.get(name)?.then(
      (draw) => {
        if (!gone && place.current) remove = draw(place.current);
      },
      () => setFailed(true),
    );
    return () => {
      gone = true;
      remove();
    };
  }, [name, bundle]);
  if (!failed) return <div class="cw-class-widget" data-bundle={bundle} ref={place} />;
  // A browser remembers a script that it could not fetch, until the page is loaded again.
  return (
    <p class="cw-notice">
      <span>{words.notArrived()}</span>
      <button type="button" class="cw-button" onClick={() => location.reload()}>
        {words.reload()}
      </button>
    </p>
  );
}
