// Finds the draft that an address stands for: a file, typing that was left unsaved, a copy, or a new house rule.

import { fileId, newDraft } from "../shared/drafts.js";

export async function draftAt(given, store, ask) {
  const game = given.get("game");
  const fromFile = async (name, itsGame) => {
    const [id, left] = [fileId(name), store.read(fileId(name))];
    if (left && left.text !== left.base) return { ...left, id };
    const file = await ask("open", { name });
    return { ...file, id, base: file.text, game: itsGame || left?.game || null };
  };
  if (given.get("workshop")) return fromFile(given.get("workshop"), game);
  if (given.has("draft")) {
    const left = store.read(given.get("draft"));
    if (!left) throw new Error("That draft is not in this browser. It may have been saved or thrown away.");
    return left.savedAs ? fromFile(left.savedAs, game) : { ...left, id: given.get("draft") };
  }
  if (given.has("copy")) return newDraft({ ...(await ask("copy", { key: given.get("copy") })), game, original: given.get("copy") });
  if (!game && !given.has("table")) throw new Error("Choose a game in the lobby, and then “Make a house rule”.");
  const start = await ask("new", { game, house_rules: given.getAll("with"), table: given.get("table"), change: given.get("change") });
  return start.file ? fromFile(start.file, start.game) : newDraft(start);
}
