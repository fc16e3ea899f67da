// Says how a job stands, and marks a result that is not of the draft as it is now.

import { button } from "../../shared/controls.js";
import { html } from "../../shared/dom.js";
import { stretchOfLine } from "../text_changes.js";
import { isSame, runOf, stop } from "./jobs.js";
import { isCurrent, run, wanted } from "./schedule.js";

/** `doing` is said while it runs, and `share` is how far it has come, if that is known. */
export function drawStatus(page, kind, doing, share) {
  const { status, problem, of } = runOf(page, kind);
  if (!isSame(of, wanted(page.state, kind)) || status === "done") return null;
  // Each has a key, so that the second tap of a double one cannot land on the other.
  const once = (act) => (event) => event.detail < 2 && act();
  if (status === "running") {
    const bar = html("progress", { max: 1, key: String(share === undefined), ...(share !== undefined && { value: share }) });
    return html("div.job", {}, html("span", {}, doing, bar), button("", "Stop", once(() => stop(page, kind)), { key: "stop" }));
  }
  const words = html("span.job-problem", { role: "status" }, problem || "Stopped.");
  return html("div.job", { class: status }, words, button("", "Run again", once(() => run(page, kind)), { key: "again" }));
}

/** Draws the last result, if there is one. `draw` is also told whether it is current. */
export function drawResult(page, kind, draw) {
  const { result } = runOf(page, kind);
  if (!result) return null;
  const current = isCurrent(page, kind);
  return html("div.outcome", { class: current ? "current" : "stale" }, !current && html("p.stale-mark", {}, "Out of date: this is from before the last change."), html("div.outcome-body", {}, draw(result, current)));
}

/** A line of the draft is a button that shows it. */
export function drawPlace(page, { line, file }, current) {
  if (file) return html("small", {}, `${file}, line ${line}`);
  const show = () => page.showText(...stretchOfLine(page.state.text, line));
  return current ? button(".plain.to-line", `line ${line}`, show, { title: "Show it in the text" }) : html("small", {}, `line ${line}`);
}
