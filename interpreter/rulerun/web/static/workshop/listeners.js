// What the workshop hears from the whole window: its shortcuts, other tabs, and a file that is dropped on it.

import { openFriendsFile } from "../shared/friends_files.js";

function shortcut(page, event) {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || document.querySelector("dialog[open]")) return null;
  const key = event.key.toLowerCase();
  // A field of a form undoes its own typing, and hands that over when it loses the focus.
  const inField = event.target.matches("textarea, input:not([type=checkbox], [type=radio], [type=file])") && !event.target.closest(".editor");
  if (key === "s") {
    return () => {
      if (inField) event.target.blur();
      setTimeout(() => page.saveNamed()); // The field's edit must come first.
    };
  }
  if (inField) return null;
  if (key === "y" || (key === "z" && event.shiftKey)) return () => page.redo();
  return key === "z" ? () => page.undo() : null;
}

export function listen(page) {
  const onkeydown = (event) => {
    const act = shortcut(page, event);
    if (!act) return;
    event.preventDefault();
    act();
  };
  // The browser's own Undo, in its menus or on a tablet's keyboard.
  const onbeforeinput = (event) => {
    if (!event.inputType.startsWith("history") || !event.target.closest(".editor")) return;
    event.preventDefault();
    if (event.inputType === "historyUndo") page.undo();
    else page.redo();
  };
  const ondrop = (event) => {
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    event.stopPropagation();
    openFriendsFile(page, event.dataTransfer.files[0]);
  };
  addEventListener("keydown", onkeydown, true);
  addEventListener("beforeinput", onbeforeinput, true);
  addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
  addEventListener("drop", ondrop, true);
  addEventListener("storage", (event) => event.key === page.store.prefix + page.state.id && page.followOtherTab());
  document.addEventListener("visibilitychange", () => document.hidden || page.followOtherTab());
  addEventListener("beforeunload", (event) => page.state.unkept && page.unsaved && event.preventDefault());
}
