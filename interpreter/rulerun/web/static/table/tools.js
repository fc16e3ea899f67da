// Draws the bar at the top of a game's page, and the tools that a phone keeps in its menu.

import { button, listed } from "../shared/controls.js";
import { html } from "../shared/dom.js";

export function drawTools(page) {
  const { view, table, sound, hosting, layout, trial, replay } = page.state;
  const open = (label, kind) => button("", label, () => page.openDialog({ kind }), { key: kind });
  const pause = () => page.command({ type: "pause", paused: !table.paused }) && page.set({ dialog: null });
  const onchange = (event) => page.send({ type: "pace", pace: event.target.value }) && page.set({ table: { ...table, pace: event.target.value } });
  const paces = table.paces?.map((pace) => html("option", { value: pace }, `Pace: ${pace}`));
  const plays = table.shared || table.here.length > 0;
  return [
    plays && !view.result && button("", table.paused ? "Unpause" : "Pause", pause, { key: "pause", "aria-disabled": String(!page.ready) }),
    paces && html("select", { "aria-label": "Pace", value: table.pace, onchange }, paces),
    plays && button("", `Sound: ${sound ? "on" : "off"}`, () => page.setSound(!sound), { key: "sound" }),
    layout !== "wide" && [open("Players", "players"), open("Log", "log")],
    table.shared && open("Seats", "seats"),
    open("Rules", "rules"),
    (table.shared || replay) && hosting && !trial && html("a.button", { href: "/" }, "Lobby"),
  ];
}

/** The workshop opened this tab, and is still there behind it unless somebody has closed it or gone elsewhere. */
function drawWayBack({ workshop }, layout) {
  const onclick = (event) => {
    if (!window.opener || window.opener.closed || !window.opener.location.hash.startsWith("#workshop")) return;
    event.preventDefault();
    window.close();
  };
  return html("a.button.way-back", { href: `/${workshop}`, onclick }, layout === "wide" ? "← Back to the workshop" : "← Workshop");
}

export function drawBar(page) {
  const { view, table, canUndo, layout, trial, replay } = page.state;
  const watching = !table.shared && !table.here.length;
  const settings = { key: "undo", "aria-disabled": String(!(canUndo && page.ready)), "data-hotkeys": "u" };
  // While it is greyed it can still be pressed, and the server then says why not.
  const undo = table.here.length > 0 && button("", "↶ Undo", () => page.command({ type: "undo" }), settings);
  const tools = layout === "wide" ? drawTools(page) : button("", "☰ Menu", () => page.openDialog({ kind: "menu" }));
  const changed = layout === "wide" && table.house_rules?.length > 0 && html("small.changed", {}, `with ${listed(table.house_rules)}`);
  const title = html("div.title", {}, html("h1", {}, view.title), html("small", {}, [view.turn > 0 && `Turn ${view.turn}`, watching && (replay ? "replay" : "watching")].filter(Boolean).join(" · ")), changed);
  return html("header.bar", {}, title, html("nav", {}, trial && drawWayBack(trial, layout), undo, tools));
}
