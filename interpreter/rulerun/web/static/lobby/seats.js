// Draws the players of a new game: who they are, the seat that each takes, and who starts.

import { button } from "../shared/controls.js";
import { html } from "../shared/dom.js";
import { badge } from "../shared/looks.js";
import { declaredFor, inPlayingOrder, offeredSeats, seatsOf, sittersOf, starterOf } from "./form.js";

const BOT_TITLES = { random: "Bot: random", hinted: "Bot: sensible", search: "Bot: thinks ahead" };

export function drawSeats(page) {
  const { seats, fewest } = declaredFor(page.state);
  const sitters = sittersOf(page.state);
  const add = () => page.setSitters([...sitters, page.state.form.sitters[sitters.length] || {}]);
  return html(
    "fieldset.seats",
    {},
    html("legend", {}, "Players"),
    sitters.map((_, row) => drawSitter(page, sitters, row)),
    sitters.length < seats.length && button(".plain", "+ Add a player", add, { key: "more" }),
    sitters.length > fewest && button(".plain", "− Remove one", () => page.setSitters(sitters.slice(0, -1)), { key: "fewer" }),
    sitters.length > 1 && drawStarter(page, sitters),
  );
}

function drawSitter(page, sitters, row) {
  const { shelf, form, choosing } = page.state;
  const [sitter, seats] = [sitters[row], seatsOf(page.state)];
  const { title, look } = seats[row];
  const change = (changes) => page.setSitters(sitters.map((one, at) => (at === row ? { ...one, ...changes } : one)), form.count);
  const open = choosing === row;
  const toggle = () => page.set({ choosing: open ? null : row });
  const opener = { "aria-label": `Change seat: ${title}`, "aria-expanded": String(open), title: "Choose a colour or seat" };
  const name = html("input", {
    value: sitter.name || "",
    placeholder: title,
    maxlength: shelf.name_letters,
    "aria-label": `Name of ${title}`,
    oninput: (event) => change({ name: event.target.value }),
  });
  const kinds = ["", ...shelf.bots].map((bot) => html("option", { value: bot }, BOT_TITLES[bot] || bot || "Person"));
  const onchange = (event) => change({ bot: event.target.value || null });
  const onkeydown = (event) => {
    if (!open || event.key !== "Escape") return;
    event.currentTarget.querySelector(".seat").focus();
    page.set({ choosing: null });
  };
  return html(
    "div.sitter",
    { onkeydown },
    seats.length > 1 ? button(".seat", [badge(look), "▾"], toggle, opener) : badge(look),
    open && drawPalette(page, sitters, row),
    name,
    html("select", { value: sitter.bot || "", "aria-label": `Who plays ${title}`, onchange }, kinds),
  );
}

/** It stays open and still after a choice, so that a double tap lands on nothing else. */
function drawPalette(page, sitters, row) {
  const seats = seatsOf(page.state);
  const choices = offeredSeats(page.state).map((one) => {
    const holder = seats.indexOf(one);
    const taken = holder !== row && holder < sitters.length && html("small", {}, "swap");
    const settings = { key: one.seat, "aria-label": `Take ${one.title}`, "aria-pressed": String(holder === row) };
    return button("", [badge(one.look), html("span", {}, one.title), taken], () => page.takeSeat(row, one.seat), settings);
  });
  const hook = (element, before) => before || element.scrollIntoView({ block: "nearest" });
  return html("div.palette", { role: "group", "aria-label": "Seats", hook, facts: true }, choices);
}

function drawStarter(page, sitters) {
  const seats = seatsOf(page.state);
  const names = sitters.map(({ name = "" }, row) => (name.trim() ? `${name.trim()} (${seats[row].title})` : seats[row].title));
  const onchange = (event) => page.setStarter(Number(event.target.value));
  const choices = names.map((name, row) => html("option", { value: String(row) }, name));
  return html(
    "div.starter",
    {},
    html("label.setting", {}, html("strong", {}, "Who starts"), html("select", { value: String(starterOf(page.state)), onchange }, choices)),
    html("small.order", {}, `Playing order: ${inPlayingOrder(page.state, names).join(", ")}.`),
    declaredFor(page.state).seat_notes.map((note) => html("small.note", {}, note)),
  );
}
