// Draws a board of tracks as a score sheet: a column for each track, and a row for each of its spaces.

import { button } from "../shared/controls.js";
import { html } from "../shared/dom.js";
import { badge, paint, playerAt } from "../shared/looks.js";
import { withPictures } from "../things/symbols.js";

export function isSheet(board) {
  return board.shape === "tracks" && board.look.style === "sheet";
}

/** Whether the sheet says all that there is to say of this player. */
export function isAllOnSheet(player, view) {
  const hasColumn = view.boards.some((board) => board.tracks.some((track) => track.id === player.seat));
  return hasColumn && !player.out && !player.zones.length && player.fields.every((field) => typeof field.value === "number");
}

function written(space) {
  const values = space.marks.filter((mark) => mark.value !== true).map((mark) => mark.value);
  return values.length ? values.join(" ") : space.marks.length > 0 && "–";
}

/** What a label says beyond the name of its row, such as the points that it would score. */
function beyondTitle(label, title) {
  const rest = label.toLowerCase().startsWith(title.toLowerCase()) ? label.slice(title.length) : label;
  return rest.match(/-?\d+/g)?.at(-1) ?? "+";
}

function drawCell(space, title, asking) {
  const choices = asking.choicesFor(space, "space");
  if (!choices.length) return html("span", {}, written(space));
  const label = choices.map((choice) => choice.label).join(", or ");
  const words = choices.some(asking.isTicked) ? "✓" : written(space) || beyondTitle(choices[0].label, title);
  return button(".choosable", words, () => asking.pointAt(choices), { "aria-label": label, title: label, "data-space": space.id, class: words === "0" ? "nothing" : "", ...asking.stateOf(choices) });
}

export function drawSheet(page, board, asking) {
  const { view, table } = page.state;
  const spaces = new Map(board.spaces.map((space) => [space.id, space]));
  const seated = view.players.flatMap((player) => board.tracks.filter((track) => track.id === player.seat));
  const tracks = [...seated, ...board.tracks.filter((track) => !Object.hasOwn(table.seats, track.id))];
  const owners = tracks.map((track) => playerAt(view, track.id));
  const column = (index) => ({ class: !view.result && !view.simultaneous && tracks[index].id === view.active ? "current" : "", ...paint(owners[index]?.look || tracks[index].look) });
  const heads = tracks.map((track, index) => html("th", { scope: "col", "data-seat": owners[index]?.seat, ...column(index) }, owners[index] && badge(owners[index].look), html("span", {}, owners[index]?.name || track.title)));
  const rows = Array.from({ length: Math.max(0, ...tracks.map((track) => track.spaces.length)) }, (_, row) => {
    const cells = tracks.map((track) => spaces.get(track.spaces[row]));
    const { title, kind } = cells.find(Boolean);
    const { look, about } = board.kinds[kind];
    const mark = look.icon ? badge(look) : look.symbol && html("span.row-symbol", { "aria-hidden": "true" }, withPictures(look.symbol));
    const head = html("th", { scope: "row", title: about }, mark, html("span", {}, title), about && html("small", {}, about));
    const onclick = (event) => event.target.closest("button") || asking.pointBeyond(board, cells.find(Boolean).id);
    return html("tr", { onclick }, head, cells.map((space, index) => html("td", { ...column(index), "data-changed": space?.changed }, space && drawCell(space, title, asking))));
  });
  const totals = (owners.find(Boolean)?.fields || []).filter((field) => typeof field.value === "number").map(({ name, title }) => {
    const fields = owners.map((owner) => owner?.fields.find((field) => field.name === name));
    const values = fields.map((field, index) => html("td", { ...column(index), "data-changed": field?.changed }, html("span", {}, field?.value)));
    return html("tr", {}, html("th", { scope: "row" }, title), values);
  });
  const sheet = html("table", { "aria-label": board.title }, html("thead", {}, html("tr", {}, html("td"), heads)), html("tbody", {}, rows), html("tfoot", {}, totals));
  return html("div.sheet", { key: board.id, class: tracks.length > 2 ? "narrow" : "", "--columns": tracks.length }, sheet);
}
