// The lobby's ways into the workshop: a new rule, one's own, a copy, a friend's file, and drafts that were left unsaved.

import { button, dialog } from "../shared/controls.js";
import { html } from "../shared/dom.js";
import { addressOf } from "../shared/drafts.js";
import { drawFileChooser } from "../shared/friends_files.js";

const address = (settings) => `#${new URLSearchParams({ workshop: "", ...settings })}`.replace("#workshop=&", "#workshop&");

export function drawWayIn(game) {
  return html(
    "div.way-in",
    {},
    html("a.button", { href: address({ game: game.key }) }, html("span", { "aria-hidden": "true" }, "✎"), "Make a house rule"),
    game.file && html("a.button", { href: address({ workshop: game.file }) }, "Edit this one"),
  );
}

export function drawEditLink({ key, title, file }, game) {
  const which = html("span.unseen", {}, ` ${title}`);
  if (file) return html("a", { href: address({ workshop: file, game: game.key }) }, "Edit", which);
  return html("a", { href: address({ copy: key, game: game.key }), title: "Start from a copy of this rule" }, "Copy", which);
}

export function drawOtherWaysIn(page) {
  return drawFileChooser(page, "", "Open a friend's file");
}

const titleOf = (draft) => draft.title || draft.name;

export function drawDrafts(page) {
  const rows = page.state.drafts.map((draft) => {
    const when = new Date(draft.when).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    return html(
      "li",
      { key: draft.id },
      html("span", {}, html("strong", {}, titleOf(draft)), html("small", {}, `${draft.version ? `Changes to ${draft.name}` : "New"} · ${when}`)),
      button(".plain", "Throw away", () => page.set({ dialog: { kind: "discard", draft } }), { "aria-label": `Throw away ${titleOf(draft)}` }),
      html("a.button", { href: addressOf(draft.id), "aria-label": `Continue ${titleOf(draft)}` }, "Continue"),
    );
  });
  return rows.length > 0 && html("section.drafts", {}, html("h2", {}, "House rules that you have not saved"), html("ul", {}, rows));
}

export function drawDiscarding(page, draft, close) {
  const lost = draft.version ? `Your unsaved changes to “${titleOf(draft)}” will be lost. ${draft.name} stays as it is.` : `“${titleOf(draft)}” will be lost.`;
  const discard = () => page.discard(draft);
  return dialog("Throw this draft away?", close, html("p", {}, lost), [button("", "Keep it", close), button(".main", "Throw it away", discard)]);
}
