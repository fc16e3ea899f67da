// Draws a question of the rules. Places are chosen on the board and cards in the hand, so the panel lists the rest.

import { landmarksOf, placeName } from "../board/board.js";
import { isInReserve } from "../board/reserves.js";
import { isSheet } from "../board/sheet.js";
import { button, listed as inWords } from "../shared/controls.js";
import { html } from "../shared/dom.js";
import { badge, paint, playerAt } from "../shared/looks.js";
import { isOnTable } from "../things/dice.js";
import { isPlayingCard } from "../things/playing_cards.js";
import { withPictures } from "../things/symbols.js";
import { isSpread } from "../things/zones.js";
import { END_TURN, answerButton, drawChoice, drawMany, isPause } from "./buttons.js";
import { drawNumberField, wantsField } from "./number.js";
import { drawConfirm } from "./ticks.js";

const FEW = 4; // more places or cards than this are not listed in the panel
const MANY = 12; // more answers than this get a box of their own, so that the rest stay in sight

/** Sorts the answers into those for the panel, the board, the cards and the dice. */
export function sorted(asking, view) {
  const choices = asking.prompt?.choices || [];
  const own = playerAt(view, view.seat)?.zones.flatMap((zone) => zone.cards) || [];
  const shared = view.zones.filter((zone) => !view.boards.length || isSpread(zone)).flatMap((zone) => zone.cards);
  const among = (things, id) => things.find((thing) => thing.id === id);
  const many = (some) => (some.length > FEW || asking.prompt?.several ? some : []);
  const waiting = view.pieces.filter((piece) => isInReserve(piece, view));
  const places = choices.filter((choice) => choice.space || choice.preview || among(waiting, choice.piece));
  const onMap = view.boards.some((board) => (board.shape === "tiles" || isSheet(board)) && among(board.spaces, places[0]?.space));
  const onBoard = asking.placing || onMap || (asking.cramped && places.some((choice) => choice.piece)) ? places : many(places);
  const offers = choices.filter((choice) => choice.kind === "offer" && among(own, choice.card));
  const cardOf = (choice) => among(own, choice.card) || among(shared, choice.card);
  const place = (choice) => [...own, ...shared].indexOf(cardOf(choice));
  const cards = choices.filter((choice) => choice.kind === "option" && cardOf(choice)).sort((one, other) => place(one) - place(other));
  const options = cards.map(cardOf).every(isPlayingCard) ? cards : many(cards);
  const dice = choices.filter((choice) => among(view.dice.filter((die) => isOnTable(die) && (!view.boards.length || !die.seat || die.seat === view.seat)), choice.die));
  const typed = asking.prompt && wantsField(asking.prompt) ? choices.filter((choice) => choice.kind === "option") : [];
  const elsewhere = new Set([onBoard, offers, options, dice, typed].flat());
  return { onBoard, offers, options, dice, listed: choices.filter((choice) => !elsewhere.has(choice)) };
}

function drawPlacing(asking) {
  return [
    answerButton(".main", "Lay it here", () => asking.choose(asking.placing), { ready: asking.ready, hotkey: "L" }),
    answerButton("", "↻ Turn", asking.turn, { key: "turn", ready: true, hotkey: "T", disabled: asking.ways.length < 2 }),
    answerButton("", "Next place", asking.nextPlace, { key: "next", ready: true, hotkey: "N", disabled: asking.places.length < 2 }),
  ];
}

function drawWalk({ prompt, ready, choose, headFor }, view) {
  const suggested = prompt.choices.find((choice) => choice.id === prompt.suggested);
  if (suggested) {
    const label = `${prompt.heading === suggested.id ? "On to" : "Towards"} ${placeName(view, prompt.heading)}`;
    return answerButton(".main", `⚑ ${label}`, () => choose(suggested), { ready, hotkey: "G" });
  }
  const home = view.pieces.find((piece) => piece.seat === prompt.seat)?.space;
  const landmarks = view.boards.flatMap(landmarksOf).filter(({ space }) => space !== home && space !== prompt.heading);
  return landmarks.map(({ title, space }) => answerButton(".landmark", `⚑ Head for ${title}`, () => headFor(space), { key: space, ready }));
}

function adviceOnOffers(offers, listed) {
  if (listed.some((choice) => choice.kind === "option")) return "To play a card first, tap it in your hand.";
  const cards = [...new Set(offers.map((choice) => choice.label))];
  return cards.length > 1 ? "Tap a marked card to read it, and play it." : `You may tap a card: ${cards[0]}.`;
}

function drawAdvice(asking, { onBoard, offers, options, dice, listed }) {
  const { several, walk } = asking.prompt;
  const noun = onBoard.every((choice) => choice.piece) ? "piece" : "place";
  const read = asking.ticked.filter((choice) => choice.card).at(-1);
  if (read?.about) return html("p.advice.reading", {}, html("b", {}, `${read.label}: `), read.about);
  const words = [
    onBoard.length > 0 && !asking.placing && (asking.aiming ? "Now tap the one that you mean." : several ? `Tap ${noun}s to tick them.` : walk ? "Tap a square, near or far." : `Tap a marked ${noun}.`),
    options.length > 0 && (several?.most > 1 ? "Tap cards to tick them." : "Tap a card."),
    dice.length > 0 && (several ? "Tap dice to tick them." : "Tap a die."),
    offers.length > 0 && !onBoard.length && adviceOnOffers(offers, listed),
  ].filter(Boolean);
  const unlisted = [...onBoard, ...options];
  const list = (onBoard.length > 0 || options.length > 1) && button(".plain", `List of ${unlisted.length}`, () => asking.list(unlisted));
  return (words.length > 0 || list) && html("p.advice", {}, words.join(" "), " ", list);
}

/** Who has still to answer a question that all answer at once. */
export function stillToAnswer({ view, waiting }, except = []) {
  return inWords(waiting.filter((seat) => !except.includes(seat)).map((seat) => playerAt(view, seat).name));
}

export function drawQuestion(page, asking) {
  const { view, table } = page.state;
  const { prompt, ready } = asking;
  const player = playerAt(view, prompt.seat);
  const groups = sorted(asking, view);
  const options = groups.listed.filter((choice) => choice.kind !== "pass");
  const many = options.length > MANY ? options.filter((choice) => choice.kind === "option") : [];
  const field = wantsField(prompt);
  const numeric = field || options.some((choice) => /^-?\d+$/.test(choice.label));
  const hotkey = (choice) => {
    if (choice.kind === "pass") return choice.id === END_TURN ? "E" : !numeric && "0";
    if (many.length) return false;
    return numeric ? /^\d$/.test(choice.label) && choice.label : options.indexOf(choice) < 9 && options.indexOf(choice) + 1;
  };
  const pause = isPause(prompt);
  const others = prompt.sealed && stillToAnswer(page.state, pause ? table.here : [prompt.seat]);
  const note = [
    view.players.length - table.bots.length > 1 && table.shared && !(pause && prompt.sealed && !view.seat) && player.name,
    prompt.private && !prompt.sealed && "only you are asked",
    prompt.sealed && !pause && "in secret",
    others && `still to answer: ${others}`,
  ].filter(Boolean).join(" · ");
  const draw = (some) => some.map((choice) => drawChoice(choice, view, asking, hotkey(choice)));
  const controls = [
    field && drawNumberField(asking),
    asking.placing && drawPlacing(asking),
    prompt.walk && drawWalk(asking, view),
    draw(options.filter((choice) => !many.includes(choice))),
    prompt.several && drawConfirm(asking),
    draw(groups.listed.filter((choice) => choice.kind === "pass")),
    prompt.subject && answerButton(".back", "↶ Choose another", () => page.command({ type: "undo" }), { ready }),
  ].flat().filter(Boolean);
  return [
    html("h2", paint(player.look), badge(player.look), html("span", {}, note && html("small", {}, note), withPictures(prompt.prompt))),
    drawAdvice(asking, groups),
    many.length > 0 && drawMany(many, view, asking),
    controls.length > 0 && html("div.choices", { key: prompt.id, class: many.length ? "below" : groups.listed.length > 8 ? "many" : "" }, controls),
  ];
}
