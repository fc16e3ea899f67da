// Draws pieces of state.

import { html } from "../shared/dom.js";
import { badge, faceLook, playerAt } from "../shared/looks.js";
import { suitOf } from "./playing_cards.js";
import { withPictures } from "./symbols.js";

function isSet(field) {
  return field.value !== undefined && field.value !== false;
}

/** A field that is set, in words. */
export function spelt(field) {
  return field.value === true ? field.title : `${field.title} ${field.value}`;
}

/** If `brief`, a field that has a picture goes without its title. */
export function drawFields(fields, view, brief = false) {
  return fields.filter(isSet).map((field) => {
    const look = faceLook(view, field.value) || field.look;
    const player = playerAt(view, field.seat);
    const value = field.value !== true && [player && badge(player.look), html("b", {}, suitOf(field.value, view), withPictures(String(field.value)))];
    const title = html("span", { class: brief && look?.icon ? "unseen" : "" }, field.title);
    return html("span.field", { key: field.name, title: field.title, "data-changed": field.changed }, (look?.icon || look?.symbol) && badge(look), title, " ", value);
  });
}
