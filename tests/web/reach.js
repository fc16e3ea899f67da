// Is given a prompt, and lists whatever of it, and of the player's counts, can be neither seen nor plainly reached.

(prompt) => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const inSight = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const spots = [0.15, element.matches(".fan:not(:last-of-type) .card") ? 0.35 : 0.85].map((share) => document.elementFromPoint(x + width / 2, y + height * share));
    return x >= 0 && x + width <= innerWidth && spots.every((spot) => element.contains(spot));
  };
  const scrolledTo = (element) => {
    element.scrollIntoView({ block: "nearest", inline: "nearest" });
    return inSight(element);
  };
  const wrong = [];
  const need = (holds, what) => holds || wrong.push(what);

  need(document.documentElement.scrollWidth <= innerWidth && document.documentElement.scrollHeight <= innerHeight, "the page scrolls");
  const counts = all(`.player[data-seat="${prompt.seat}"] :is(h3, .field), .sheet th[data-seat="${prompt.seat}"], .sheet tfoot td`);
  need(counts.length > 0 && counts.every(inSight), "the player's counts");
  need(all(".rival .name, .side .players h3").every(inSight), "every player's name");
  need(all(".tray.brief > *").every(inSight), "what is on the table");
  need(all(".seated h3, .centre :is(.card, .field), .die .face").every(inSight), "the card table and the dice");
  need(all(".sheet tbody th").every(innerHeight > 500 ? inSight : scrolledTo), "every row of the sheet");
  need(all(".asking h2").every(inSight), "the question");
  need(all(".stage").every((stage) => stage.clientHeight >= 150), "room for the board");
  need(all(".side .log").every((log) => log.clientHeight >= 80 && inSight(log.querySelector("li:last-child") || log)), "the log's last line");
  const buttons = all(".asking button");
  for (const button of buttons) need(buttons.length > 8 ? scrolledTo(button) : inSight(button), `the button ${button.textContent}`);
  const hand = all(".hand .card");
  for (const card of hand) need(hand.length > 3 && !card.matches(".fanned") ? scrolledTo(card) : inSight(card), `the card ${card.title}`);
  need(all(".hand .card :is(strong, .about)").every((words) => parseFloat(getComputedStyle(words).fontSize) >= 11.5), "cards that can be read");

  const board = document.querySelector(".board")?.getBoundingClientRect();
  for (const target of all(".tiles .target, .grid .target")) {
    const { x, y, width, height } = target.querySelector(".reach").getBoundingClientRect();
    const within = x + width / 2 > board.left && x + width / 2 < board.right && y + height / 2 > board.top && y + height / 2 < board.bottom;
    need(width >= 27.5, "squares that a finger can hit");
    need(within || all(".sign.choices").some(inSight), "a sign to the places out of sight");
  }
  for (const choice of prompt.kind === "question" ? prompt.choices : []) {
    const listed = buttons.some((button) => button.textContent.includes(choice.label));
    const marked = choice.preview ? ".target.place" : choice.die ? `[data-die="${choice.die}"] .choosable` : `:is(.target, .sheet button)[data-space="${choice.space || choice.piece}"]`;
    const pointed = all(marked).length || (all(".hand .choosable").length && choice.card);
    const typed = all(".stepper input").some((field) => inSight(field) && Number(field.min) <= choice.id && choice.id <= Number(field.max));
    need(listed || pointed || typed, `the answer ${choice.label}`);
    need(!(listed && choice.kind === "offer" && choice.card && pointed), `${choice.label} only once`);
  }
  need(prompt.kind === "question" || buttons.length > 0, "a button");
  return [...new Set(wrong)];
};
