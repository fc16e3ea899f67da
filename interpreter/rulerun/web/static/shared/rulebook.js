// The rulebook, with what house rules did to it marked in words.

import { dialog, fill, html } from "./dom.js";

function entryOf(entry) {
  const removed = entry.marks.at(-1)?.verb === "removed";
  const marks = entry.marks.map((mark) =>
    html("p.mark", {}, `${mark.verb} by ${mark.by}${mark.detail ? `: ${mark.detail}` : ""}`),
  );
  const exact = html("details", { open: !removed && (!entry.about || marks.length > 0) });
  return html(
    "article.entry",
    { class: marks.length ? "marked" : "" },
    html("h4", {}, removed ? html("del", {}, entry.title) : entry.title, " ", html("code", {}, entry.path)),
    marks,
    entry.about && html("p", {}, entry.about),
    entry.facts.length > 0 && html("p.quiet", {}, entry.facts.join(" · ")),
    entry.diagram && html("pre", {}, entry.diagram),
    entry.text && fill(exact, html("summary", {}, "Exact rule ", entry.source), html("pre", {}, entry.text)),
  );
}

/** With `path`, it opens at that rule. */
export function showRulebook(book, path = "") {
  const chapters = html("div");
  const draw = (wanted) => {
    const fits = (entry) => `${entry.title} ${entry.path} ${entry.about}`.toLowerCase().includes(wanted.toLowerCase());
    const found = book.sections
      .map((section) => ({ ...section, entries: section.entries.filter(fits) }))
      .filter((section) => section.entries.length)
      .map((section) => [html("h3", {}, section.title), html("p.quiet", {}, section.about), section.entries.map(entryOf)]);
    fill(chapters, found.length ? found : html("p", {}, "No rule has those words."));
  };
  const paths = book.sections.flatMap((section) => section.entries.map((entry) => entry.path));
  const start = paths.find((one) => one === path) || paths.find((one) => one && path.startsWith(`${one}.`)) || "";
  const oninput = (event) => draw(event.target.value);
  const search = html("input", { type: "search", value: start, placeholder: "Find a rule", "aria-label": "Find a rule", oninput });
  draw(start);
  dialog(`${book.title}: the rules`, html("div.rulebook", {}, html("p", {}, book.about, " ", book.players), search, chapters));
}
