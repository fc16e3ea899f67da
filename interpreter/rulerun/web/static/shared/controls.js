// The buttons, dialogs and notices that every page has.

import { html } from "./dom.js";

export function button(name, label, onclick, settings = {}) {
  return html(`button${name}`, { type: "button", onclick, ...settings }, label);
}

/** It is open for as long as it is drawn. `actions` stay in sight below the content. */
export function dialog(title, close, content, actions) {
  const settings = {
    key: title,
    "aria-label": title,
    hook: (box) => box.open || open(box),
    onclose: (event) => event.target.isConnected && close(),
    onclick: (event) => event.target === event.currentTarget && close(),
  };
  const header = html("header", {}, html("h2", {}, title), button(".plain", "Close", close));
  return html("dialog.paper", settings, header, html("div.content", { tabindex: 0 }, content), actions && html("footer", {}, actions));
}

/** The rest of the double click that opened a dialog must not close it, press its buttons or take its focus. */
function open(box) {
  let heeded = false;
  const guard = (event) => {
    heeded ||= event.detail < 2;
    if (heeded) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  for (const type of ["mousedown", "click"]) box.addEventListener(type, guard, { capture: true });
  box.showModal();
}

export function masthead(more) {
  const logo = html("img", { src: "/static/icon.svg", alt: "" });
  return html("header.masthead", {}, logo, html("h1", {}, "Game night"), html("p", {}, "Your games, by your rules."), more);
}

/** A page that has only something to say. */
export function door(title, ...words) {
  return html("main.lobby", {}, masthead(), html("section.paper.door", {}, html("h2", {}, title), words));
}

export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function listed(words) {
  return words.length > 1 ? `${words.slice(0, -1).join(", ")} and ${words.at(-1)}` : words[0] || "";
}
