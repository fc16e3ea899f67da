// Opens the lobby, the workshop, a table or a replay, as the part of the address after # says. That part is never sent to a server.

import { LobbyPage } from "./lobby/lobby_page.js";
import { keep, kept } from "./shared/storage.js";
import { ReplayPage } from "./table/replay_page.js";
import { TablePage } from "./table/table_page.js";

const given = new URLSearchParams(location.hash.slice(1));
const root = document.getElementById("page");
const hostToken = given.get("host") || kept("host");

if (given.has("host")) {
  keep("host", hostToken);
  // The host's token must not show in the address bar of a screen that everybody looks at.
  given.delete("host");
  history.replaceState(null, "", given.has("workshop") ? `/#${given}` : "/");
}
addEventListener("hashchange", () => location.reload());
if (given.has("workshop") && hostToken) {
  // Phones at a table need none of the workshop's modules.
  root.replaceChildren(Object.assign(document.createElement("p"), { className: "loading", textContent: "Opening the workshop…" }));
  import("./workshop/workshop_page.js").then(({ WorkshopPage }) => new WorkshopPage(root, hostToken).open(given));
} else if (given.has("table") && !given.has("workshop")) new TablePage(root, given.get("table"), Boolean(hostToken)).open();
else if (given.has("replay") && hostToken) new ReplayPage(root, given.get("replay"), hostToken).open();
else new LobbyPage(root, hostToken).open();
