// The lobby: the shelf of games, and those that can be taken up again.

import { button, fill, html, notify, redraw } from "../shared/dom.js";
import { badge, paint } from "../shared/looks.js";
import { request } from "../shared/server.js";
import { Setup } from "./setup.js";

const POLL_MS = 1500;
const BOX_COLOURS = ["#7a3b2e", "#2f5d7c", "#5b4a86", "#2f6b57", "#8a5a1c"];
const SHELVES = { yours: "In this folder", bundled: "Games", example: "Classics" };

function masthead() {
  const logo = html("img", { src: "/static/icon.svg", alt: "" });
  return html("header.masthead", {}, logo, html("h1", {}, "Game night"), html("p", {}, "Your games, by your rules."));
}

export function showDoor(page, title, ...words) {
  fill(page, html("main.lobby", {}, masthead(), html("section.paper.door", {}, html("h2", {}, title), words)));
}

export async function openLobby(page, token) {
  const advice = html(
    "p",
    {},
    "To join a game, scan your seat's code on the shared screen. To start one, open the link that ",
    html("code", {}, "rulerun serve"),
    " printed.",
  );
  if (!token) return showDoor(page, "Pull up a chair", advice);
  const lobby = new Lobby((name, body) => request(token, name, body));
  try {
    await lobby.open(page);
  } catch (error) {
    showDoor(page, "Pull up a chair", error.code === "bad-token" ? advice : html("p", {}, error.message));
  }
}

class Lobby {
  constructor(ask) {
    this.ask = ask;
    this.covers = new Map();
    this.games = html("div.shelves");
    this.saves = html("section.saves");
    this.setup = new Setup(ask);
  }

  async open(page) {
    this.shelf = await this.ask("shelf");
    const shelves = html("div", {}, this.games, this.saves);
    fill(page, html("main.lobby", {}, masthead(), html("div.columns", {}, shelves, this.setup.element)));
    await this.choose(this.shelf.chosen || this.firstOrder());
    await this.fetchCovers();
    this.watch();
  }

  playable() {
    const offers = this.shelf.offers.filter((offer) => offer.playable);
    return offers.sort((one, other) => one.title.localeCompare(other.title));
  }

  firstOrder() {
    return { game: this.playable().find((offer) => offer.origin === "bundled").key };
  }

  async choose(order) {
    const done = this.setup.choose(this.shelf, order);
    this.draw();
    await done;
  }

  async fetchCovers() {
    for (const { key } of this.playable()) {
      const preview = await this.ask("preview", { game: key }).catch(() => null);
      if (preview) this.covers.set(key, preview);
      this.draw();
    }
  }

  async watch() {
    try {
      if (!document.hidden && (await this.ask("edition")).edition !== this.shelf.edition) {
        this.shelf = await this.ask("shelf");
        const there = this.shelf.offers.some((offer) => offer.key === this.setup.game);
        await (there ? this.setup.edited(this.shelf) : this.choose(this.firstOrder()));
        await this.fetchCovers();
      }
    } catch {
      // The server is away for now; the next look will tell.
    }
    setTimeout(() => this.watch(), POLL_MS);
  }

  draw() {
    redraw(this.games, [this.shelf.offers, [...this.covers], this.setup.game], () =>
      Object.entries(SHELVES).map(([origin, title]) => {
        const boxes = this.playable().filter((offer) => offer.origin === origin);
        return boxes.length > 0 && html("section", {}, html("h2", {}, title), html("div.boxes", {}, boxes.map(this.box, this)));
      }),
    );
    redraw(this.saves, this.shelf.saves, () =>
      this.shelf.saves.length ? [html("h2", {}, "Unfinished games"), html("ul", {}, this.shelf.saves.map(this.save, this))] : [],
    );
  }

  box(offer, index) {
    const { cover, faults = [], fewest, seats } = this.covers.get(offer.key) || {};
    const players = seats && `${fewest}${seats.length > fewest ? ` to ${seats.length}` : ""} players`;
    const pick = () => {
      this.choose({ game: offer.key });
      this.setup.element.scrollIntoView({ block: "nearest" });
    };
    const lid = html("span.lid", paint(cover, BOX_COLOURS[index % BOX_COLOURS.length]), cover?.looks.map((look) => badge(look)));
    const words = [html("strong", {}, offer.title), html("small", {}, faults.length ? "⚠ Has faults" : players || "…")];
    return button(".box", [lid, words], pick, { "aria-pressed": String(offer.key === this.setup.game), "data-key": offer.key });
  }

  save(save) {
    const when = new Date(save.modified * 1000).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    const resume = () =>
      this.ask("resume", { table: save.table }).then(
        ({ token }) => (location.hash = `table=${token}`),
        (error) => notify(error.message, 12),
      );
    const facts = html("small", {}, `${save.names.join(", ")} · turn ${save.turn} · ${when}`);
    const go = button("", "Resume", resume, { "aria-label": `Resume ${save.title}, ${when}` });
    return html("li", {}, html("span", {}, html("strong", {}, save.title), facts), go);
  }
}
