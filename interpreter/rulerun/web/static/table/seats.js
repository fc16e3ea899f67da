// Draws the seats of a table, each with the QR code that hands it to a phone, and the link for those who watch.

import { html, memo, svg } from "../shared/dom.js";
import { badge, playerAt } from "../shared/looks.js";

const QUIET_ZONE = 4;

function drawCode(rows, name) {
  const d = rows.flatMap((row, y) => [...row].map((dark, x) => (dark === "1" ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  const side = rows.length + 2 * QUIET_ZONE;
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`;
  return svg("svg.code", { viewBox, role: "img", "aria-label": `QR code for ${name}` }, svg("path", { d }));
}

function drawLink(link, words) {
  return html("a", { href: link, target: "_blank", rel: "noopener" }, words);
}

function drawSeat(page, seat, { link, code }) {
  const { table, view } = page.state;
  const { name, look } = playerAt(view, seat);
  const here = table.here.includes(seat);
  const sit = () => page.command({ type: "sit", seats: [...table.here.filter((one) => one !== seat), ...(here ? [] : [seat])] });
  const state = here ? "Plays on this screen" : table.stand_ins.includes(seat) ? "A bot plays for now" : table.away.includes(seat) && "Away";
  return html(
    "article.invitation",
    { key: seat },
    html("h3", {}, badge(look), name),
    table.phones.includes(seat) ? html("p.joined", {}, "✓ Has joined") : code.length > 0 && memo(drawCode, code, name),
    drawLink(link, `Open ${name}'s own window`),
    state && html("small", {}, state),
    (!here || table.phones.includes(seat)) && html("button", { type: "button", onclick: sit }, here ? `Leave ${name} to the phone` : `Play ${name} here`),
  );
}

export function drawSeats(page) {
  const { invitations, watching } = page.state.table;
  const watch = html(
    "article.invitation",
    {},
    html("h3", {}, "To watch"),
    watching.code.length > 0 && memo(drawCode, watching.code, "watching"),
    drawLink(watching.link, "Open a window that only watches"),
    html("small", {}, "It shows no secrets, and makes no moves."),
  );
  return [
    watching.code.length
      ? html("p", {}, "Scan your own code to play from a phone, or just play here. Whoever has a code has that seat.")
      : html("p", {}, "Only this computer can join. To let phones in, start again with ", html("code", {}, "rulerun serve --host 0.0.0.0"), " and resume this game."),
    html("div.invitations", {}, Object.entries(invitations).map(([seat, invitation]) => drawSeat(page, seat, invitation)), watch),
  ];
}
