// Works out, from the page's state, the question on show and how pointing at things answers it.

import { placeOf } from "../board/targets.js";
import { groupBy } from "../shared/dom.js";

/** `prompt` is a question of the rules, if one is open. `placing` is the tile as it is being tried. */
export function askingOf(page) {
  const { prompts, placing: tried, view } = page.state;
  const prompt = Object.values(prompts).find((one) => one.kind === "question");
  const choices = prompt?.choices || [];
  const placing = choices.find((choice) => choice.id === tried?.id && tried.prompt === prompt.id) || choices.find((choice) => choice.preview);
  const tryPlacing = (choice) => page.set({ placing: { prompt: prompt.id, id: choice.id }, cameras: {} });
  const choose = (choice) => page.answer(prompt, choice);
  const list = (some) => page.openDialog({ kind: "choices", prompt: prompt.id, ids: some.map((choice) => choice.id) });
  const places = [...groupBy(choices, placeOf).values()];
  const here = places.find((there) => there.includes(placing));
  return {
    prompt,
    placing,
    places,
    ways: here,
    ready: page.ready,
    choose,
    list,
    tryPlacing,
    turn: () => tryPlacing(here[(here.indexOf(placing) + 1) % here.length]),
    nextPlace: () => tryPlacing(places[(places.indexOf(here) + 1) % places.length][0]),
    pointAt: (some) => (some.length === 1 ? choose(some[0]) : page.ready && list(some)),
    headFor: (space) => page.command({ type: "head for", prompt: prompt.id, space }),
    choicesFor: (card) => choices.filter((choice) => choice.card === card.id),

    /** A card that has words is read before it is played. */
    pointAtCard(card, zone) {
      const some = this.choicesFor(card);
      if (some.length === 1 && !card.about) choose(some[0]);
      else if (page.ready || !some.length) page.openDialog({ kind: "cards", zone: zone.id, card: card.id, prompt: some.length ? prompt.id : null });
    },

    /** A square that is no answer. In a walk it becomes the place to head for; otherwise it says what it is. */
    pointBeyond(board, id) {
      const space = board.spaces.find((one) => one.id === id);
      const pieces = view.pieces.filter((piece) => piece.space === id).map((piece) => piece.title);
      const things = [...pieces, ...space.marks.map((mark) => (mark.value === true ? mark.title : `${mark.title} ${mark.value}`))];
      if (prompt?.walk) this.headFor(id === prompt.heading ? null : id);
      else if (page.ready) page.notify([[space.title, ...things].join(" · "), board.kinds[space.kind].about].filter(Boolean).join("\n"), 3);
    },
  };
}
