// Builds elements. Text only ever enters the page as text nodes and attribute values.

function dress(element, name, settings, children) {
  const classes = name.split(".").slice(1);
  for (const [key, value] of Object.entries(settings)) {
    if (value === undefined || value === null || value === false) continue;
    if (key.startsWith("on")) element.addEventListener(key.slice(2), value);
    else if (key === "class") classes.push(...value.split(" ").filter(Boolean));
    else if (key.startsWith("--")) element.style.setProperty(key, value);
    else element.setAttribute(key, value === true ? "" : value);
  }
  if (classes.length) element.classList.add(...classes);
  return fill(element, children);
}

/** `name` is a tag with any classes, as in "p.note". Settings are attributes, listeners and CSS variables. */
export function html(name, settings = {}, ...children) {
  return dress(document.createElement(name.split(".")[0]), name, settings, children);
}

export function svg(name, settings = {}, ...children) {
  return dress(document.createElementNS("http://www.w3.org/2000/svg", name.split(".")[0]), name, settings, children);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(9).filter((child) => child || child === 0));
  return element;
}

const drawnFrom = new WeakMap();

/** Draws again only if `facts` have changed, so that focus, scrolling and a finger on a button are left alone. */
export function redraw(element, facts, draw) {
  const key = JSON.stringify(facts);
  if (drawnFrom.get(element) === key) return false;
  drawnFrom.set(element, key);
  const focused = element.contains(document.activeElement) && document.activeElement.dataset.key;
  fill(element, draw());
  if (focused) element.querySelector(`[data-key="${CSS.escape(focused)}"]`)?.focus({ preventScroll: true });
  return true;
}

export function button(name, label, onclick, settings = {}) {
  return html(`button${name}`, { type: "button", onclick, ...settings }, label);
}

export function dialog(title, ...content) {
  const close = button(".plain", "Close", () => box.close());
  const box = html(
    "dialog.paper",
    { "aria-label": title, onclose: () => box.remove(), onclick: (event) => event.target === box && box.close() },
    html("header", {}, html("h2", {}, title), close),
    html("div.content", { tabindex: 0 }, content),
  );
  document.body.append(box);
  box.showModal();
  return box;
}

export function notify(message, seconds = 6) {
  const notice = html("p.notice", { onclick: () => notice.remove() }, message);
  document.getElementById("notices").append(notice);
  setTimeout(() => notice.remove(), seconds * 1000);
}

export function animate(element, frames, timing) {
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) element.animate(frames, timing);
}

export function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (key === undefined) continue;
    if (groups.has(key)) groups.get(key).push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
