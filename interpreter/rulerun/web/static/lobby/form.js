// What the form for a new game comes to. The form is drawn from these, and the game is started with them.

const NO_CHOICE = { house_rules: [], options: {} };

export function playable(shelf) {
  return shelf.offers.filter((offer) => offer.playable).sort((one, other) => one.title.localeCompare(other.title));
}

/** Each game keeps its own house rules, options, seats and starting player. */
export function choiceOf(form) {
  return form.choices[form.game] || NO_CHOICE;
}

export function withChoice(form, changes) {
  return { ...form, choices: { ...form.choices, [form.game]: { ...choiceOf(form), ...changes } } };
}

/** The form as it was left, without what is no longer offered. A ruleset on the command line is chosen once. */
export function restored(old, shelf) {
  const offered = (key) => shelf.offers.some((offer) => offer.key === key);
  let form = old?.choices && old.sitters ? old : { choices: {}, sitters: [{}, { bot: "hinted" }], count: 2 };
  if (shelf.chosen && form.named !== shelf.run) {
    const { game, house_rules, options } = shelf.chosen;
    form = withChoice({ ...form, game, named: shelf.run }, { house_rules, options });
  }
  if (!offered(form.game)) form = { ...form, game: playable(shelf).find((offer) => offer.origin === "bundled").key };
  const choices = Object.entries(form.choices).map(([game, one]) => [game, { ...one, house_rules: one.house_rules.filter(offered) }]);
  return { ...form, choices: Object.fromEntries(choices) };
}

/** A rule that the workshop has just saved is ticked, for the game that it was made for or else one that it fits. */
export function withSaved(form, saved, shelf) {
  const rule = shelf.offers.find(({ key }) => key === saved?.key);
  if (!rule) return form;
  const fitting = playable(shelf).filter((offer) => offer.house_rules.includes(saved.key));
  const game = [saved.game, rule.base, form.game, fitting[0]?.key].find((key) => fitting.some((offer) => offer.key === key));
  if (!game) return { ...form, game: saved.key };
  // A copy would clash with its original, which is named by its key or its file.
  const original = saved.original && shelf.offers.find(({ key, file }) => [key, file].includes(saved.original));
  const others = choiceOf({ ...form, game }).house_rules.filter((key) => key !== saved.key && key !== original?.key);
  return withChoice({ ...form, game }, { house_rules: [...others, saved.key] });
}

export function rulesOf(form) {
  return { game: form.game, house_rules: choiceOf(form).house_rules };
}

export function declaredFor({ form, declared }) {
  return declared?.game === form.game ? declared : null;
}

function problemWith(option, value) {
  if (option.choices || typeof option.value === "boolean") return "";
  if (!/^-?\d{1,9}$/.test(value)) return "Give a whole number.";
  return Number(value) < option.min ? `The least is ${option.min}.` : Number(value) > option.max ? `The most is ${option.max}.` : "";
}

/** Each option with what is `shown` for it, and any `problem` with that. */
export function optionsOf(state) {
  const given = choiceOf(state.form).options;
  return (declaredFor(state)?.options || []).map((option) => {
    const set = Object.hasOwn(given, option.name) ? given[option.name] : option.value;
    const fits = option.choices ? option.choices.includes(set) : (typeof set === "boolean") === (typeof option.value === "boolean");
    const shown = fits ? set : option.value;
    return { ...option, shown, problem: problemWith(option, shown) };
  });
}

export function orderOf(state) {
  const changed = optionsOf(state).filter((option) => !option.problem && String(option.shown) !== String(option.value));
  return { ...rulesOf(state.form), options: Object.fromEntries(changed.map((option) => [option.name, option.shown])) };
}

export function sittersOf(state) {
  const declared = declaredFor(state);
  const length = declared ? Math.max(declared.fewest, Math.min(declared.seats.length, state.form.count)) : 0;
  return Array.from({ length }, (_, index) => state.form.sitters[index] || { bot: "hinted" });
}

export function offeredSeats(state) {
  const declared = declaredFor(state);
  return declared ? [...declared.seats, ...declared.spare_seats] : [];
}

/** Every seat once: those of the form's rows in their order, and then the rest. */
export function seatsOf(state) {
  const offered = offeredSeats(state);
  const chosen = (choiceOf(state.form).seats || []).map((id) => offered.find(({ seat }) => seat === id));
  return [...new Set([...chosen, ...offered])].filter(Boolean);
}

/** The row of whoever starts. */
export function starterOf(state) {
  const { starter = 0 } = choiceOf(state.form);
  return starter < sittersOf(state).length ? starter : 0;
}

/** Play goes down the rows from whoever starts, and then on from the top. */
export function inPlayingOrder(state, rows) {
  return [...rows.slice(starterOf(state)), ...rows.slice(0, starterOf(state))];
}

export function tableOf(state) {
  const seats = seatsOf(state);
  return inPlayingOrder(state, sittersOf(state).map((sitter, row) => ({ ...sitter, seat: seats[row].seat })));
}
