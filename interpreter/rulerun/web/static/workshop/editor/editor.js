// Chooses the editor of the YAML. Either has an `element`, `show(state)` and `select(start, end)`.

import { html } from "../../shared/dom.js";
import { TextBox } from "./text_box.js";

export async function loadEditor(page) {
  return new TextBox(page);
}

/** The editor looks after its own elements, so it is only told the state after each drawing. */
export function drawEditor(page) {
  const hook = (element) => {
    if (!element.firstChild) element.append(page.editor.element);
    page.editor.show(page.state);
  };
  return html("div.editor", { hook });
}
