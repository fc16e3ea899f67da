// Works out, from the page's state, the question on show and how pointing at things answers it.

import { areAlike, placeOf } from "../board/targets.js";
import { groupBy } from "../shared/dom.js";
import { spelt } from "../things/fields.js";
import { isPlayingCard } from "../things/playing_cards.js";

/** The same for as long as a question stands, though its prompt gets a new id with each connection. */
function signatureOf(prompt, view) {
  return JSON.stringify([view.turn, prompt.seat, prompt.name, prompt.prompt, prompt.choices.map((choice) => choice.id)]);
}

/** What has been ticked or typed, and not yet sent. */
function draftingOf(page, prompt) {
  const question = prompt && signatureOf(prompt, page.state.view);
  const draft = (question && page.state.drafts[question]) || {};
  const ticked = (draft.ticked || []).map((index) => prompt.choices[index]);
  const indexes = (some) => some.map((choice) => prompt.choices.indexOf(choice));
  const isTicked = (choice) => ticked.includes(choice);
  return {
    ticked,
    isTicked,
    typed: draft.typed,
    type: (typed) => page.draft(question, { typed }),
    giveNumber: (number) => page.answerWith(prompt, { number }),
    confirm: () => ticked.length >= prompt.several.least && page.answerWith(prompt, { choices: indexes(ticked) }),
    /** Whether this answer alone will do. Dice are asked about after every roll, when an Enter in haste is likely. */
    isEnough: (choice) => prompt.several.least === 1 && !ticked.length && !choice.die,
    takeOnly: (choice) => page.answerWith(prompt, { choices: indexes([choice]) }),
    tick(choice) {
      const { most } = prompt.several;
      const others = most === 1 ? [] : ticked;
      if (isTicked(choice)) page.draft(question, { ticked: indexes(ticked.filter((one) => one !== choice)) });
      else if (others.length < most) page.draft(question, { ticked: indexes([...others, choice]) });
      else page.notify(`Only ${most} can be chosen. Tap a ticked one to take it back.`, 3);
    },
  };
}

/** `prompt` is a question of the rules, if one is open. `placing` is the tile as it is being tried. */
export function askingOf(page) {
  const { prompts, placing: tried, view } = page.state;
  const prompt = Object.values(prompts).find((one) => one.kind === "question");
  const start = Object.values(prompts).find((one) => one.kind === "start");
  const choices = prompt?.choices || [];
  const placing = choices.find((choice) => choice.id === tried?.id && tried.prompt === prompt.id) || choices.find((choice) => choice.preview);
  const tryPlacing = (choice) => page.set({ placing: { prompt: prompt.id, id: choice.id }, cameras: {} });
  const drafting = draftingOf(page, prompt);
  const ticks = (choice) => Boolean(prompt?.several) && choice.kind === "option";
  const choose = (choice) => (ticks(choice) ? drafting.tick(choice) : page.answer(prompt, choice));
  const list = (some) => page.openDialog({ kind: "choices", prompt: prompt.id, ids: some.map((choice) => choice.id) });
  const places = [...groupBy(choices, placeOf).values()];
  const here = places.find((there) => there.includes(placing));
  return {
    ...drafting,
    prompt,
    placing,
    places,
    ways: here,
    ready: page.ready,
    cramped: page.state.layout !== "wide",
    aiming: Object.values(page.state.cameras).some((camera) => camera?.aimed),
    choose,
    begin: start && (() => page.answer(start, start.choices[0])),
    list,
    tryPlacing,
    turn: () => tryPlacing(here[(here.indexOf(placing) + 1) % here.length]),
    nextPlace: () => tryPlacing(places[(places.indexOf(here) + 1) % places.length][0]),
    pointAt: (some) => (some.length === 1 ? choose(some[0]) : page.ready && list(some)),
    headFor: (space) => page.command({ type: "head for", prompt: prompt.id, space }),
    choicesFor: (thing, sort = "card") => choices.filter((choice) => choice[sort] === thing.id),

    /** The settings of a control for these answers. A tick can be taken back, so it need not wait out a double tap. */
    stateOf(some) {
      if (!some.length) return {};
      if (!some.every(ticks)) return { "aria-disabled": String(!page.ready) };
      const onkeydown = (event) => {
        if (event.key !== "Enter" || some.length > 1 || !drafting.isEnough(some[0])) return;
        event.preventDefault();
        drafting.takeOnly(some[0]);
      };
      return { "aria-disabled": "false", "aria-pressed": String(some.some(drafting.isTicked)), onkeydown };
    },

    /** A card that has words is read before it is played. One that is ticked can be read in the panel. */
    pointAtCard(card, zone) {
      const some = this.choicesFor(card);
      const known = !card.about || isPlayingCard(card) || some.every(ticks);
      const sole = some.length === 1 && ticks(some[0]) && prompt.several.most === 1 && drafting.isEnough(some[0]);
      if (sole && !card.about) drafting.takeOnly(some[0]);
      else if (some.length === 1 && known && (some[0].kind === "option" || !card.about)) choose(some[0]);
      else if (!some.length && isPlayingCard(card) && !card.about && zone.secret) {
        if (page.ready) page.notify(prompt ? `${card.title} cannot be chosen now.` : card.title, 2);
      } else if (page.ready || !some.length) page.openDialog({ kind: "cards", zone: zone.id, card: card.id, prompt: some.length ? prompt.id : null });
    },

    /** Rules may offer only one of the pieces that wait in a reserve. A tap on one like it will do. */
    pointAtWaiting(id) {
      const pieceOf = (wanted) => view.pieces.find((piece) => piece.id === wanted);
      const alike = choices.find((choice) => choice.piece && !choice.space && !ticks(choice) && areAlike([pieceOf(id), pieceOf(choice.piece)]));
      if (alike) choose(alike);
    },

    /** A square that is no answer. It puts a chosen piece down, or in a walk becomes the place to head for, or says what it is. */
    pointBeyond(board, id) {
      const space = board.spaces.find((one) => one.id === id);
      const pieces = view.pieces.filter((piece) => piece.space === id).flatMap((piece) => [piece.title, ...piece.fields.filter((field) => field.value).map(spelt)]);
      const things = [...pieces, ...space.marks.map(spelt)];
      const own = view.pieces.some((piece) => piece.space === id && piece.seat === prompt?.seat);
      if (prompt?.subject && (own || id === prompt.subject)) page.command({ type: "undo" });
      else if (prompt?.walk) this.headFor(id === prompt.heading ? null : id);
      else if (page.ready) page.notify([[space.title, ...things].join(" · "), board.kinds[space.kind].about].filter(Boolean).join("\n"), 3);
    },
  };
}
