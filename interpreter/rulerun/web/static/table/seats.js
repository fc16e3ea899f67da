// The seats of a table, each with the QR code that hands it to a phone.

import { button, dialog, html, redraw, svg } from "../shared/dom.js";
import { badge, playerAt } from "../shared/looks.js";

const QUIET_ZONE = 4;

function drawCode(rows, name) {
  const d = rows.flatMap((row, y) => [...row].map((dark, x) => (dark === "1" ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  const side = rows.length + 2 * QUIET_ZONE;
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`;
  return svg("svg.code", { viewBox, role: "img", "aria-label": `QR code for ${name}` }, svg("path", { d }));
}

export class Seats {
  constructor(screen) {
    this.screen = screen;
    this.element = html("div");
  }

  open() {
    this.draw();
    const box = dialog("Seats", this.element, button(".main", "Play", () => box.close(), { autofocus: true }));
  }

  draw() {
    const { table, view, send } = this.screen;
    const invitations = Object.entries(table.invitations || {});
    const reachable = invitations.some(([, { code }]) => code.length);
    const seat = ([id, { link, code }]) => {
      const { name, look } = playerAt(view, id);
      const onchange = (event) => send({ type: "sit", seats: [...table.here.filter((one) => one !== id), ...(event.target.checked ? [id] : [])] });
      return html(
        "article.invitation",
        {},
        html("h3", {}, badge(look), name),
        table.phones.includes(id) ? html("p.joined", {}, "✓ Has joined") : reachable && drawCode(code, name),
        html("a", { href: link, target: "_blank", rel: "noopener" }, `Open ${name}'s own window`),
        html("label", {}, html("input", { type: "checkbox", checked: table.here.includes(id), onchange, "data-key": id }), " Plays on this screen"),
      );
    };
    redraw(this.element, table, () => [
      reachable
        ? html("p", {}, "Scan your own code to play from a phone, or just play here. Whoever has a code has that seat.")
        : html("p", {}, "Only this computer can join. To let phones in, start again with ", html("code", {}, "rulerun serve --host 0.0.0.0"), " and resume this game."),
      html("div.invitations", {}, invitations.map(seat)),
    ]);
  }
}
