// Completion and hover in CodeMirror. The server says what there is, and all of it is shown as text.

import * as cm from "../../bundled/codemirror.js";
import { drawInto, html } from "../../shared/dom.js";

function explanation({ signature, about }) {
  const element = document.createElement("div");
  element.className = "explanation";
  drawInto(element)(signature && html("code", {}, signature), about && html("p", {}, about));
  return element;
}

function option(found, text) {
  const apply = (view, _, __, to) => {
    const changes = { from: found.start, to: view.state.doc.toString() === text ? found.end : to, insert: found.insert };
    view.dispatch({ changes, selection: { anchor: found.start + found.insert.length }, scrollIntoView: true });
  };
  const info = found.signature || found.about ? () => explanation(found) : undefined;
  return { label: found.label, detail: found.sort, info, apply };
}

export function completing(page) {
  const source = async (context) => {
    if (!context.explicit && !context.matchBefore(/[\p{L}\p{N}_.]/u)) return null;
    const text = context.state.doc.toString();
    const { completions } = await page.ask("complete", { text, offset: context.pos }).catch(() => ({ completions: [] }));
    // After a word that is whole, Enter must start a new line.
    const whole = completions.some((one) => one.insert === text.slice(one.start, context.pos));
    if (!completions.length || (whole && !context.explicit)) return null;
    return { from: completions[0].start, filter: false, options: completions.map((one) => option(one, text)) };
  };
  return cm.autocompletion({ override: [source], icons: false });
}

export function hovering(page) {
  const source = async (view, offset) => {
    const { doc } = view.state;
    const { hover } = await page.ask("hover", { text: doc.toString(), offset }).catch(() => ({}));
    if (!hover || view.state.doc !== doc) return null;
    return { pos: hover.start, end: hover.end, above: true, create: () => ({ dom: explanation(hover) }) };
  };
  return cm.hoverTooltip(source, { hideOnChange: true });
}
