// Opens the lobby or a table, as the part of the address after # says. That part is never sent to a server.

import { LobbyPage } from "./lobby/lobby_page.js";
import { keep, kept } from "./shared/storage.js";
import { TablePage } from "./table/table_page.js";

const given = new URLSearchParams(location.hash.slice(1));
const root = document.getElementById("page");
const hostToken = given.get("host") || kept("host");

if (given.has("host")) {
  keep("host", hostToken);
  // The host's token must not show in the address bar of a screen that everybody looks at.
  history.replaceState(null, "", "/");
}
addEventListener("hashchange", () => location.reload());
if (given.has("table")) new TablePage(root, given.get("table"), Boolean(hostToken)).open();
else new LobbyPage(root, hostToken).open();
