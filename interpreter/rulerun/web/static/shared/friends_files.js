// Lets the host choose a rule file that a friend has sent. The server reads its bytes, whatever their encoding.

import { html } from "./dom.js";
import { addressOf, newDraft } from "./drafts.js";
import { request } from "./server.js";

const MOST_BYTES = 1_000_000;

function inBase64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1] || "");
    reader.onerror = () => reject(new Error(`${file.name} cannot be read.`));
    reader.readAsDataURL(file);
  });
}

/** It opens as a draft of its own, so whatever was being typed stays as it is. */
export async function openFriendsFile(page, file) {
  try {
    if (file.size > MOST_BYTES) throw new Error(`${file.name} is too large to be a house rule.`);
    const received = await request(page.state.token, "workshop/receive", { file: file.name, content: await inBase64(file) });
    const draft = newDraft(received, "");
    if (!page.store.write(draft.id, draft)) throw new Error("This browser has no room to keep the file. Put it in the served folder instead.");
    location.hash = addressOf(draft.id);
  } catch (error) {
    page.notify(error.message, 15);
  }
}

export function drawFileChooser(page, name, label) {
  const onchange = ({ target }) => {
    if (target.files[0]) openFriendsFile(page, target.files[0]);
    target.value = "";
  };
  return html(`label.chooser${name}`, {}, label, html("input.unseen", { type: "file", onchange }));
}
