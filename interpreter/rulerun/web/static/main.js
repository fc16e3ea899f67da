// Opens the lobby or a table, as the part of the address after # says. That part is never sent to a server.

import { keep, kept } from "./shared/server.js";
import { openLobby } from "./lobby/lobby.js";
import { openTable } from "./table/table.js";

const given = new URLSearchParams(location.hash.slice(1));
const page = document.getElementById("page");
const hostToken = given.get("host") || kept("host");

if (given.has("host")) {
  keep("host", hostToken);
  // The host's token must not show in the address bar of a screen that everybody looks at.
  history.replaceState(null, "", "/");
}
addEventListener("hashchange", () => location.reload());
if (given.has("table")) openTable(page, given.get("table"), Boolean(hostToken));
else openLobby(page, hostToken);
