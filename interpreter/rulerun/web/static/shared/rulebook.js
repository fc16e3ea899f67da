// The rulebook, with what house rules did to it marked in words.

import { dialog } from "./controls.js";
import { html, memo } from "./dom.js";
import { respelled } from "./spelling.js";

/** A game in progress keeps its own tab. */
function drawChangeLink(entry, changing) {
  const address = new URLSearchParams([...JSON.parse(changing), ["change", entry.path]]);
  const settings = { href: `/#workshop&${address}`, target: address.has("table") && "_blank", "aria-label": `Change this rule: ${entry.title}` };
  return html("a.change", settings, "✎ Change this rule");
}

/** While somebody searches, every rule is `named`, since its heading may not be among those found. */
function drawEntry(entry, index, named, changing) {
  const removed = entry.marks.at(-1)?.verb === "removed";
  const marks = entry.marks.map((mark) => html("p.mark", {}, `${mark.verb} by ${mark.by}${mark.detail ? `: ${mark.detail}` : ""}`));
  const open = !removed && marks.length > 0;
  const title = entry.headed || named;
  return html(
    "article.entry",
    { key: entry.path || `#${index}`, class: marks.length ? "marked" : "" },
    changing && entry.path && drawChangeLink(entry, changing),
    title && html("h4", {}, removed ? html("del", {}, entry.title) : entry.title, " ", html("code", {}, entry.path)),
    marks,
    entry.about && html("p", {}, entry.about),
    entry.facts.length > 0 && html("p.quiet", {}, entry.facts.join(" · ")),
    entry.diagram && html("pre", {}, entry.diagram),
    entry.text && html("details", { open }, html("summary", {}, "Exact rule ", entry.source), html("pre", {}, entry.text)),
  );
}

function drawChapters(book, wanted, changing) {
  const words = (entry) => [entry.title, entry.path, entry.about, ...entry.marks.map((mark) => mark.by)].join(" ");
  const typed = wanted.trim().toLowerCase();
  const searching = typed !== "";
  const everything = book.sections.flatMap((section) => section.entries.map(words)).join(" ").toLowerCase();
  const sought = typed.replace(/\p{L}+/gu, (word) => (everything.includes(word) ? word : respelled(word, everything)));
  // A line under a house rule's name only repeats a rule, which the search finds in its own chapter.
  const fits = (entry) => !searching || ((entry.path || entry.headed) && words(entry).toLowerCase().includes(sought));
  const found = book.sections
    .filter((section) => searching || !section.aside)
    .map((section) => ({ ...section, entries: section.entries.filter(fits) }))
    .filter((section) => section.entries.length)
    .map(({ title, about, entries }) => html("section", { key: title }, html("h3", {}, title), html("p.quiet", {}, about), entries.map((entry, index) => drawEntry(entry, index, searching, changing))));
  return html("div", {}, found.length ? found : html("p", {}, "No rule has those words."));
}

function entryFor(book, rule = "") {
  const paths = book.sections.flatMap((section) => section.entries.map((entry) => entry.path));
  return paths.find((one) => one === rule) || paths.find((one) => one && rule.startsWith(`${one}.`)) || "";
}

/** Until somebody types, it shows `rule`, or else everything. For the host, `changing` names these rules to the workshop, as pairs. */
export function drawRulebook(book, { rule, typed }, type, close, changing) {
  const wanted = typed ?? entryFor(book, rule);
  const oninput = (event) => type(event.target.value);
  const search = html("input", { type: "search", value: wanted, placeholder: "Find a rule", "aria-label": "Find a rule", oninput });
  const about = !rule && html("p", {}, book.about, " ", book.players);
  return dialog(`${book.title}: the rules`, close, html("div.rulebook", {}, about, search, memo(drawChapters, book, wanted, changing && JSON.stringify(changing))));
}
