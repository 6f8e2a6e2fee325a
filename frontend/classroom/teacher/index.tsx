// The teacher's two pages in a live class: the projector and her private view.
import { mount, type Props } from "../../hosts/mount";
import { openPage } from "../../hosts/open-page";
import { followLanguage } from "../../hosts/page-language";
import { line, useLine } from "../class/line";
import { PrivateView } from "./private";
import { Projector } from "./projector";
import type { Requests, Teaching } from "./types";
import { words } from "./words";
import "../class/class.css";
import "../class/interludes.css";
import "./projector.css";
import "./private.css";
import "./marks.css";

// A guest is told to ask the host for a new link, but she is the host.
const stopped = () => ({
  what: "The class cannot be reached.",
  advice:
    "This page keeps trying. If the class has stopped, start the same lesson again, and the " +
    "work comes back. In a notebook, choose Run, then Run All Cells.",
});
Object.assign(line.host.troubles, { offline: stopped, silent: stopped });

function Page({ link }: Props<Teaching, Requests>) {
  useLine();
  const state = link.state;
  document.body.dataset.ended = String(state.ended);
  document.title = `${state.role === "private" ? "Private view" : "Projector"}: ${state.title}`;
  if (state.role === "private") return <PrivateView state={state} link={link} />;
  if (!state.ended) return <Projector state={state} link={link} />;
  return (
    <div class="cw-class-card">
      <h1>{words.ended()}</h1>
    </div>
  );
}

if (location.search === "?projector") await followLanguage(line, "tab");
openPage(line, "class", async (el) => {
  const page = mount("class", Page)();
  page.initialize({ model: line.model("class") });
  page.render({ el });
});
