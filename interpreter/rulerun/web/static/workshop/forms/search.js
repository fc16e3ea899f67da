// Searches a long list, and draws it under the headings of its groups.

import { groupBy, html } from "../../shared/dom.js";
import { respelled } from "../../shared/spelling.js";

const FILLERS = ["a", "an", "the", "of", "to", "from", "for", "my", "your"];
const plain = (text) => String(text ?? "").toLowerCase().replaceAll("_", " ");
const stem = (word) => (word.length > 3 ? word.replace(/(ing|es|ed|s|e)$/, "") : word);

/** "nothing" is not found in "another". Scripts without spaces have no word's start to go by. */
function hasWordStarting(text, word) {
  return text.split(word).slice(0, -1).some((before) => !/[a-z]$/.test(before));
}

/** Those whose name has every word come first, then those that have them anywhere, and failing both those with any. */
export function matching(items, query, nameOf, restOf) {
  const typed = plain(query).split(/\s+/).filter(Boolean);
  const telling = typed.filter((word) => !FILLERS.includes(word));
  if (!typed.length) return items;
  const allOf = (item) => `${nameOf(item)} ${restOf(item)} ${item.also || ""}`; // `also` has other words for the same
  const everything = plain(items.map(allOf).join(" "));
  const words = (telling.length ? telling : typed).map((word) => stem(hasWordStarting(everything, stem(word)) ? word : respelled(word, everything)));
  const score = (text) => words.filter((word) => hasWordStarting(plain(text), word)).length;
  const scored = items.map((item) => ({ item, name: score(nameOf(item)), all: score(allOf(item)) }));
  const best = Math.max(1, ...scored.map(({ all }) => all));
  const found = scored.filter(({ all }) => all === best).sort((one, other) => other.name - one.name);
  return found.map(({ item }) => ({ ...item, group: "", foundIn: item.group }));
}

export function searchBox(value, label, oninput, more = {}) {
  const settings = { type: "search", value, placeholder: label, "aria-label": label, autocomplete: "off", ...more };
  return html("input.form-search", { ...settings, oninput: (event) => oninput(event.target.value) });
}

export function grouped(items, drawItem) {
  if (!items.length) return html("p.quiet", {}, "Nothing has those words.");
  const groups = [...groupBy(items, (item) => item.group || "")];
  return groups.map(([title, members]) => html("div.form-group", { key: title }, title && html("h4", {}, title), html("ul", {}, members.map(drawItem))));
}
