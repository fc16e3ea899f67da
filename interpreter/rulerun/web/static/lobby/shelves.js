// Draws the lobby: the shelves of games, and the games that can be taken up or seen again.

import { button, counted, dialog, door, masthead } from "../shared/controls.js";
import { html } from "../shared/dom.js";
import { badge, paint } from "../shared/looks.js";
import { drawRulebook } from "../shared/rulebook.js";
import { drawPlayingCard } from "../things/playing_cards.js";
import { withPictures } from "../things/symbols.js";
import { playable } from "./form.js";
import { drawSetup } from "./setup.js";
import { drawDiscarding, drawDrafts } from "./workshop_links.js";

const BOX_COLOURS = ["#7a3b2e", "#2f5d7c", "#5b4a86", "#2f6b57", "#8a5a1c"];
const SHELVES = { yours: "In this folder", bundled: "Games", example: "Classics" };

export function drawLobby(page) {
  const { token, seat, shelf, away } = page.state;
  const command = html("code", {}, "rulerun serve");
  if (!token) {
    const how = html("p", {}, "To join a game, scan your seat's code on the shared screen. To start one, open the link that ", command, " printed.");
    return door("Pull up a chair", how, seat && html("a.button.main", { href: `#table=${seat}` }, "Back to your last seat"));
  }
  const lost = away && html("p.lost", { role: "alert" }, "The server does not answer. Is ", command, " still running? Trying again…");
  if (!shelf) return [lost, html("p.loading", {}, "Fetching the games…")];
  const shelves = Object.entries(SHELVES).map(([origin, title]) => {
    const boxes = playable(shelf).filter((offer) => offer.origin === origin).map((offer, index) => drawBox(page, offer, index));
    return boxes.length > 0 && html("section", { key: origin }, html("h2", {}, title), html("div.boxes", {}, boxes));
  });
  const { length } = page.state.saves.filter((save) => !save.finished);
  const toSaves = length > 0 && button("", `${counted(length, "unfinished game")} ↓`, () => document.querySelector(".saves").scrollIntoView());
  const columns = html("div.columns", {}, html("div.shelves", {}, drawDrafts(page), shelves), drawSetup(page), drawSaves(page));
  return [lost, html("main.lobby", {}, masthead(toSaves), columns), drawDialog(page)];
}

function drawSample(look) {
  if (look.corner) return html("span.card.playing", {}, drawPlayingCard(look));
  return /^[⚀-⚅]$/.test(look.symbol) ? html("span.sample-die", { "aria-hidden": "true" }, withPictures(look.symbol)) : badge(look);
}

function drawBox(page, offer, index) {
  const { cover, faults = [], fewest, seats } = page.state.covers[offer.key] || {};
  const players = seats && `${fewest}${seats.length > fewest ? ` to ${seats.length}` : ""} players`;
  const lid = html("span.lid", paint(cover, BOX_COLOURS[index % BOX_COLOURS.length]), cover?.looks.map(drawSample));
  const words = [html("strong", {}, offer.title), html("small", {}, faults.length ? "⚠ Has faults" : players || "…")];
  const settings = { key: offer.key, "aria-pressed": String(offer.key === page.state.form.game) };
  return button(".box", [lid, words], () => page.chooseGame(offer.key), settings);
}

function drawSaves(page) {
  const { saves } = page.state;
  const [finished, unfinished] = [true, false].map((over) => saves.filter((save) => save.finished === over));
  const botsAlone = unfinished.filter((save) => save.bots.length === save.names.length);
  const list = (some) => html("ul", {}, some.map((save) => drawSave(page, save)));
  const folded = (key, some, summary) => some.length > 0 && html("details", { key }, html("summary", {}, summary), list(some));
  return saves.length > 0 && html(
    "section.saves",
    {},
    html("h2", {}, "Saved games"),
    list(unfinished.filter((save) => !botsAlone.includes(save))),
    folded("bots", botsAlone, `${counted(botsAlone.length, "game")} of bots alone`),
    folded("finished", finished, counted(finished.length, "finished game")),
  );
}

function describe(save) {
  const when = new Date(save.modified * 1000).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const options = Object.entries(save.options).map(([name, value]) => `${name.replaceAll("_", " ")}: ${{ true: "on", false: "off" }[value] || value}`);
  const names = save.names.map((name) => (save.bots.includes(name) ? `${name} (bot)` : name));
  const rules = [...save.house_rules, ...options].join(" · ");
  const facts = html("small", {}, `${names.join(", ")} · turn ${save.turn} · ${when}`);
  return [when, html("span", {}, html("strong", {}, save.title), rules && html("small", {}, `With ${rules}`), facts)];
}

function drawSave(page, save) {
  const [when, words] = describe(save);
  return html(
    "li",
    { key: save.table },
    words,
    button(".plain", "Remove", () => page.set({ dialog: { kind: "remove", save } }), { "aria-label": `Remove ${save.title}, ${when}` }),
    button(save.finished ? "" : ".plain", "Replay", () => location.assign(`#replay=${save.table}`), { "aria-label": `Replay ${save.title}, ${when}` }),
    !save.finished && button("", "Resume", () => page.goToTable("resume", { table: save.table }), { "aria-label": `Resume ${save.title}, ${when}` }),
  );
}

function drawDialog(page) {
  const open = page.state.dialog;
  const close = () => page.set({ dialog: null });
  if (open?.kind === "rules") return drawRulebook(open.book, open, (typed) => page.set({ dialog: { ...open, typed } }), close, open.changing);
  if (open?.kind === "discard") return drawDiscarding(page, open.draft, close);
  return open && dialog(
    "Remove this game?",
    close,
    [
      html("p.save", {}, describe(open.save)[1]),
      html("p.quiet", {}, "Its save is moved to the folder “removed”, among your saves. Any screen that still shows it loses it."),
    ],
    [button("", "Keep it", close), button(".main", "Remove it", () => page.remove(open.save))],
  );
}
