// Chooses the editor of the YAML. Either has an `element`, `show(state)` and `select(start, end)`.

import { html } from "../../shared/dom.js";
import { TextBox } from "./text_box.js";

export async function loadEditor(page) {
  // CodeMirror's styles pass the content security policy only as constructed sheets, which Safari has from 16.4.
  const bundled = document.adoptedStyleSheets && (await import("./code_editor.js").catch(() => null));
  return bundled ? new bundled.CodeEditor(page) : new TextBox(page);
}

/** The editor looks after its own elements, so it is only told the state after each drawing. */
export function drawEditor(page) {
  const hook = (element) => {
    if (!element.firstChild) element.append(page.editor.element);
    page.editor.show(page.state);
  };
  return html("div.editor", { hook });
}
