// Draws a question of the rules. Places are chosen on the board and cards in the hand, so the panel lists the rest.

import { landmarksOf, placeName } from "../board/board.js";
import { button } from "../shared/controls.js";
import { html } from "../shared/dom.js";
import { badge, paint, playerAt } from "../shared/looks.js";

const FEW = 4; // more places or cards than this are not listed in the panel
const END_TURN = "(end turn)";

/** A button that does nothing for a moment after the last one, or while the server is out of reach. It keeps the focus. */
export function answerButton(name, label, act, { ready, hotkey, bare, ...settings }) {
  const keys = hotkey && { "data-hotkeys": String(hotkey).toLowerCase() };
  return button(name, [label, hotkey && !bare && html("kbd", {}, hotkey)], act, { "aria-disabled": String(!ready), ...keys, ...settings });
}

export function drawChoice(choice, view, asking, hotkey) {
  const about = choice.kind === "offer" && !choice.card && choice.about && html("small", {}, choice.about);
  const words = choice.kind === "pass" && asking.prompt.private ? `${choice.label}, and go on` : choice.label;
  const label = [choice.seat && badge(playerAt(view, choice.seat).look), html("span", {}, words, about)];
  const settings = { key: choice.id, class: choice.id === END_TURN ? "ending" : choice.kind, title: choice.about, ready: asking.ready, hotkey, bare: hotkey === choice.label };
  return answerButton(".choice", label, () => asking.choose(choice), settings);
}

/** Sorts the answers into those for the panel, the board and the hand. */
export function sorted(asking, view) {
  const choices = asking.prompt?.choices || [];
  const own = playerAt(view, view.seat)?.zones.flatMap((zone) => zone.cards.map((card) => card.id)) || [];
  const many = (some) => (some.length > FEW ? some : []);
  const places = choices.filter((choice) => choice.space || choice.preview);
  const onMap = view.boards.some((board) => board.shape === "tiles" && board.spaces.some((space) => space.id === places[0]?.space));
  const onBoard = asking.placing || onMap ? places : many(places);
  const cards = choices.filter((choice) => own.includes(choice.card));
  const [offers, options] = [cards.filter((choice) => choice.kind === "offer"), many(cards.filter((choice) => choice.kind === "option"))];
  return { onBoard, offers, options, listed: choices.filter((choice) => ![onBoard, offers, options].some((some) => some.includes(choice))) };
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

function drawAdvice(asking, { onBoard, offers, options, listed }) {
  const words = [
    onBoard.length > 0 && !asking.placing && (asking.prompt.walk ? "Tap a square, near or far." : "Tap a marked place."),
    options.length > 0 && "Tap a card.",
    offers.length > 0 && !onBoard.length && adviceOnOffers(offers, listed),
  ].filter(Boolean);
  const unlisted = [...onBoard, ...options];
  const list = unlisted.length > 0 && button(".plain", `List of ${unlisted.length}`, () => asking.list(unlisted));
  return (words.length > 0 || list) && html("p.advice", {}, words.join(" "), " ", list);
}

export function drawQuestion(page, asking) {
  const { view, table } = page.state;
  const { prompt, ready } = asking;
  const player = playerAt(view, prompt.seat);
  const groups = sorted(asking, view);
  const options = groups.listed.filter((choice) => choice.kind !== "pass");
  const numeric = options.some((choice) => /^-?\d+$/.test(choice.label));
  const hotkey = (choice) => {
    if (choice.kind === "pass") return choice.id === END_TURN ? "E" : !numeric && "0";
    return numeric ? /^\d$/.test(choice.label) && choice.label : options.indexOf(choice) < 9 && options.indexOf(choice) + 1;
  };
  const note = [view.players.length - table.bots.length > 1 && table.shared ? player.name : "", prompt.private && "only you are asked"].filter(Boolean).join(" · ");
  return [
    html("h2", paint(player.look), badge(player.look), html("span", {}, note && html("small", {}, note), prompt.prompt)),
    drawAdvice(asking, groups),
    html(
      "div.choices",
      { key: prompt.id, class: groups.listed.length > 8 ? "many" : "" },
      asking.placing && drawPlacing(asking),
      prompt.walk && drawWalk(asking, view),
      groups.listed.map((choice) => drawChoice(choice, view, asking, hotkey(choice))),
      prompt.subject && answerButton(".back", "↶ Choose another", () => page.command({ type: "undo" }), { ready }),
    ),
  ];
}
