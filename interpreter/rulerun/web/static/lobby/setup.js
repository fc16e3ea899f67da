// Draws the form for a new game: who plays, which house rules, and the options that the ruleset declares.

import { button } from "../shared/controls.js";
import { html } from "../shared/dom.js";
import { choiceOf, declaredFor, optionsOf } from "./form.js";
import { drawSeats } from "./seats.js";
import { drawEditLink, drawOtherWaysIn, drawWayIn } from "./workshop_links.js";

export function drawSetup(page) {
  const { shelf, form, checked, changed, away, starting } = page.state;
  const game = shelf.offers.find((offer) => offer.key === form.game);
  const options = optionsOf(page.state);
  const faults = checked?.faults || [];
  const blamed = faults.length > 0 && choiceOf(form).house_rules.find((key) => checked.faulty?.includes(key));
  const wrong = options.find((option) => option.problem);
  const trouble = faults.length ? "The rules have faults." : wrong && `${wrong.title}: ${wrong.problem}`;
  const disabled = Boolean(!declaredFor(page.state) || trouble || away);
  const warnings = checked?.warnings || [];
  const onsubmit = (event) => {
    event.preventDefault();
    page.begin();
  };
  const show = () => document.querySelector(".setup .faults, .setup .problem").scrollIntoView({ block: "center" });
  return html(
    "form.paper.setup",
    { onsubmit, novalidate: true },
    html("div.heading", {}, html("h2", {}, game.title), html("p", {}, game.about), drawWayIn(game)),
    html(
      "div.news",
      { role: "status" },
      faults.length > 0 && !blamed && drawFaults(faults),
      changed && !faults.length && html("p.fresh", {}, "The rule files have changed. A new game will use them; games under way keep their own."),
    ),
    declaredFor(page.state) && drawSeats(page),
    drawHouseRules(page, game, blamed),
    options.length > 0 && html("fieldset.options", {}, html("legend", {}, "Options"), options.map((option) => drawOption(page, option))),
    warnings.length > 0 && html("details", {}, html("summary", {}, "Warnings"), html("pre", {}, warnings.join("\n"))),
    html(
      "div.actions",
      {},
      trouble && html("p.trouble", {}, `⚠ ${trouble}`, button(".plain", "Show", show)),
      html("button.main", { disabled: disabled || starting }, "Start the game"),
      button("", "Rules", () => page.readRules(), { disabled }),
    ),
  );
}

function drawFaults(faults) {
  const hook = (element, before) => before || element.scrollIntoView({ block: "nearest" });
  return html("div.faults", { hook, facts: true }, html("strong", {}, "⚠ These rules have faults"), html("pre", {}, faults.join("\n")));
}

/** One that is ticked stays in the list even if an edit has made it fit another game, or none. */
function drawHouseRules(page, game, blamed) {
  const { shelf, form, checked } = page.state;
  const ticked = choiceOf(form).house_rules;
  const rows = [...new Set([...game.house_rules, ...ticked])].map((wanted) => shelf.offers.find(({ key }) => key === wanted)).filter(Boolean).map((offer) => {
    const { key, title, about } = offer;
    const box = html("input", { type: "checkbox", checked: ticked.includes(key), onchange: (event) => page.tick(key, event.target.checked) });
    return html("div", { key }, html("div.house-rule", { "data-key": key }, drawSetting(title, about, box), drawEditLink(offer, game)), key === blamed && drawFaults(checked.faults));
  });
  return html("fieldset.house-rules", {}, html("legend", {}, "House rules"), rows, drawOtherWaysIn(page));
}

function drawOption(page, { name, title, about, value, shown, choices, min, max, problem }) {
  const change = (key) => (event) => page.setOption(name, event.target[key]);
  let control = html("input", { type: "number", value: shown, min, max, step: 1, "aria-invalid": String(Boolean(problem)), oninput: change("value") });
  if (choices) control = html("select", { value: shown, onchange: change("value") }, choices.map((word) => html("option", { value: word }, word)));
  else if (typeof value === "boolean") control = html("input", { type: "checkbox", checked: shown, onchange: change("checked") });
  return html("div", { key: name }, drawSetting(title, about, control), problem && html("p.problem", {}, problem));
}

function drawSetting(title, about, control) {
  return html("label.setting", {}, html("span", {}, html("strong", {}, title), html("small", {}, about)), control);
}
