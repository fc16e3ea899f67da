// Describes elements, and makes the page match a description. Text only ever enters it as text and attribute values.

const SVG = "http://www.w3.org/2000/svg";
const LIVE = ["value", "checked"]; // A person can change these, so they are compared with the element itself.
const NOT_ATTRIBUTES = ["key", "hook", "facts", "class", "style", ...LIVE];

function describe(space, name, settings, children) {
  const kept = children.flat(9).filter((child) => child || child === 0);
  return { space, name, settings, children: kept.map((child) => (typeof child === "object" ? child : { text: String(child) })) };
}

/**
 * `name` is a tag with any classes, as in "p.note". Settings are attributes, listeners, CSS variables and `style`.
 * `key` tells an element from its siblings. `hook(element, facts)` is called after each drawing, with the `facts`
 * setting of the drawing before, or undefined if the element is new.
 */
export function html(name, settings = {}, ...children) {
  return describe(null, name, settings, children);
}

export function svg(name, settings = {}, ...children) {
  return describe(SVG, name, settings, children);
}

/** Stands for `draw(...given)`, which is not called again while it is given the very same things. */
export function memo(draw, ...given) {
  return { draw, given, name: draw.name, settings: {} };
}

function setAttributes(node, before) {
  const { element, settings } = node;
  for (const key of Object.keys({ ...before, ...settings })) {
    const value = settings[key] === false ? null : settings[key];
    if (key.startsWith("on")) {
      if (!(key in element.listeners)) element.addEventListener(key.slice(2), (event) => element.listeners[key]?.(event));
      element.listeners[key] = value || null;
    } else if (settings[key] === before[key] || NOT_ATTRIBUTES.includes(key)) continue;
    else if (key.startsWith("--")) element.style.setProperty(key, value ?? "");
    else if (value === undefined || value === null) element.removeAttribute(key);
    else element.setAttribute(key, value === true ? "" : value);
  }
  const classes = [...node.name.split(".").slice(1), settings.class].filter(Boolean).join(" ");
  if (classes !== (element.getAttribute("class") || "")) element.setAttribute("class", classes);
  Object.assign(element.style, settings.style);
}

function update(old, node, hooks) {
  if (node.draw) {
    const same = old && node.given.every((one, index) => one === old.given[index]);
    node.drawn = same ? old.drawn : node.draw(...node.given);
    if (!same) update(old?.drawn.name === node.drawn.name ? old.drawn : undefined, node.drawn, hooks);
    node.element = node.drawn.element;
  } else if (node.text !== undefined) {
    node.element = old?.element || document.createTextNode("");
    if (node.text !== old?.text) node.element.data = node.text;
  } else {
    const [tag] = node.name.split(".");
    node.element = old?.element || (node.space ? document.createElementNS(node.space, tag) : document.createElement(tag));
    node.element.listeners ??= {};
    setAttributes(node, old?.settings || {});
    updateChildren(node.element, old?.children || [], node.children, hooks);
    for (const key of LIVE) {
      const stale = key in node.settings && (!old || String(node.element[key]) !== String(node.settings[key]));
      if (stale) node.element[key] = node.settings[key];
    }
    if (node.settings.hook) hooks.push(() => node.settings.hook(node.element, old?.settings.facts));
  }
}

/** An element that stays is never moved or made anew, so focus, scrolling and a finger on a button are left alone. */
function updateChildren(parent, before, nodes, hooks) {
  const known = new Map(before.map((node) => [node.id, node]));
  const counts = new Map();
  for (const node of nodes) {
    const kind = `${node.name} ${node.settings?.key}`;
    counts.set(kind, (counts.get(kind) || 0) + 1);
    node.id = `${kind} ${counts.get(kind)}`;
    update(known.get(node.id), node, hooks);
  }
  const kept = new Set(nodes.map((node) => node.element));
  for (const { element } of before.filter((node) => !kept.has(node.element))) {
    element.close?.(); // A dialog then gives the focus back.
    element.remove();
  }
  let next = parent.firstChild;
  for (const { element } of nodes) {
    if (element === next) next = next.nextSibling;
    else parent.insertBefore(element, next);
  }
}

/** Gives a function that makes `root` hold what it is given. */
export function drawInto(root) {
  let before = [];
  root.replaceChildren();
  return (...content) => {
    const [{ children }, hooks] = [html("", {}, content), []];
    updateChildren(root, before, children, hooks);
    before = children;
    for (const hook of hooks) hook();
  };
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
