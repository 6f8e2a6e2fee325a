// The page of a live class: a student's, the projector's or the teacher's own, as the room decides.
import { useLayoutEffect, useReducer } from "preact/hooks";
import { mount, type Props } from "../../hosts/mount";
import { openPage } from "../../hosts/open-page";
import { Join } from "./join";
import { line } from "./line";
import { PrivateView } from "./private";
import { Projector } from "./projector";
import type { State } from "./state";
import { StudentPage } from "./student";
import "./class.css";
import "./step.css";
import "./interludes.css";
import "./projector.css";
import "./private.css";

function Page({ link }: Props<State>) {
  const [, draw] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => line.on("change", () => draw()), []);
  const state = link.state;
  // An ended class is meant to be out of reach.
  document.body.dataset.ended = String(state.ended);
  if (state.role === "student") {
    if (state.seat === null) return <Join state={state} link={link} />;
    return <StudentPage state={state} link={link} />;
  }
  if (state.ended) {
    return (
      <div class="cw-class-card">
        <h1>The class has ended</h1>
        <p>Its work is kept. If you start it again, this page and the students' come back.</p>
      </div>
    );
  }
  const View = state.role === "private" ? PrivateView : Projector;
  return <View state={state} link={link} />;
}

openPage(line, "class", async (el) => {
  const page = mount("class", Page)();
  page.initialize({ model: line.model("class") });
  page.render({ el });
});
