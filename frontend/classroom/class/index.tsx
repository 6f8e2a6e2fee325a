// A student's page in a live class.
import { mount, type Props } from "../../hosts/mount";
import { openPage } from "../../hosts/open-page";
import { followLanguage } from "../../hosts/page-language";
import { Join } from "./join";
import { line, useLine } from "./line";
import { StudentPage } from "./student";
import type { Arrival, Requests, Seated } from "./types";
import "./class.css";
import "./step.css";
import "./interludes.css";

function Page({ link }: Props<Arrival | Seated, Requests>) {
  useLine();
  const state = link.state;
  // An ended class is meant to be out of reach.
  document.body.dataset.ended = String(state.ended);
  document.title = state.title;
  if (state.role === "arrival") return <Join state={state} link={link} />;
  return <StudentPage state={state} link={link} />;
}

await followLanguage(line);
openPage(line, "class", async (el) => {
  const page = mount("class", Page)();
  page.initialize({ model: line.model("class") });
  page.render({ el });
});
