// The workshop's dialogs: sharing, naming a file, and leaving with changes unsaved.

import { button, dialog } from "../shared/controls.js";
import { html } from "../shared/dom.js";
import { drawFileChooser } from "../shared/friends_files.js";

export function drawDialog(page) {
  const draw = { share: drawSharing, title: drawTitling, name: drawNaming, leave: drawLeaving }[page.state.dialog?.kind];
  return draw && html("div.workshop-dialog", {}, draw(page, () => page.set({ dialog: null })));
}

function drawSharing(page, close) {
  const row = (control, about) => html("div.share-row", {}, control, html("p.quiet", {}, about));
  const download = () => {
    page.download();
    close();
  };
  return dialog("Share", close, [
    row(button("", "Download", download), "Your rule as one small file, to send to a friend."),
    row(drawFileChooser(page, ".button", "Open a friend's file"), "It opens here, and your own rule waits in the lobby."),
    row(button("", "Save as…", () => page.askForName()), `Another file in ${page.state.folder.path}`),
  ]);
}

function drawTitling(page) {
  const { typed, answer } = page.state.dialog;
  const save = (event) => {
    event.preventDefault();
    if (typed.trim()) answer(typed.trim());
  };
  const oninput = (event) => page.set({ dialog: { kind: "title", answer, typed: event.target.value } });
  const field = html("input", { value: typed, oninput, autofocus: true, maxlength: 100, onfocus: (event) => event.target.select() });
  return dialog("What is your rule called?", () => answer(null), html("form", { onsubmit: save }, html("label.file-name", {}, "Its name in the lobby", field)), [
    button("", "Cancel", () => answer(null)),
    button(".main", "Save", save, { disabled: !typed.trim() }),
  ]);
}

function drawNaming(page, close) {
  const { typed, problem } = page.state.dialog;
  const save = (event) => {
    event.preventDefault();
    if (typed.trim()) page.save(/\.ya?ml$/i.test(typed.trim()) ? typed.trim() : `${typed.trim()}.yaml`);
  };
  const oninput = (event) => page.set({ dialog: { kind: "name", problem, typed: event.target.value } });
  const field = html("input", { value: typed, oninput, autofocus: true, autocapitalize: "off", spellcheck: "false" });
  return dialog(
    "Save under another name",
    close,
    [problem && html("p.trouble", { role: "alert" }, problem), html("form", { onsubmit: save }, html("label.file-name", {}, "File name", field))],
    [button("", "Cancel", close), button(".main", "Save", save, { disabled: !typed.trim() })],
  );
}

function drawLeaving(page, close) {
  const leave = () => (location.hash = "");
  return dialog(
    "Save before you go?",
    close,
    html("p", {}, "Once it is saved, the rule is ticked in the lobby, ready to play. If you do not save, your changes wait there as a draft."),
    [button("", "Not now", leave), button(".main", "Save and go", async () => (await page.saveNamed()) && leave())],
  );
}
