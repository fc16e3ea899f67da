// The form for a new game: who plays, which house rules, and the options, made from what the ruleset declares.

import { button, fill, html, notify, redraw } from "../shared/dom.js";
import { badge } from "../shared/looks.js";
import { showRulebook } from "../shared/rulebook.js";

const BOT_TITLES = { random: "Bot: random", hinted: "Bot: sensible", search: "Bot: thinks ahead" };

export class Setup {
  constructor(ask) {
    this.ask = ask;
    this.sitters = [{}, { bot: "hinted" }];
    this.asked = 0;
    const parts = ["heading", "news", "seats", "houseRules", "options", "actions"];
    this.parts = Object.fromEntries(parts.map((name) => [name, html("div", { class: name })]));
    const onsubmit = (event) => {
      event.preventDefault();
      this.begin();
    };
    this.parts.news.setAttribute("role", "status");
    this.element = html("form.paper.setup", { onsubmit }, Object.values(this.parts));
  }

  choose(shelf, { game, house_rules = [], options = {} }) {
    Object.assign(this, { shelf, game, ticked: house_rules, changed: { ...options }, preview: null, faults: [], news: "" });
    return this.refresh();
  }

  edited(shelf) {
    this.shelf = shelf;
    this.ticked = this.ticked.filter((key) => this.offer(key));
    this.news = "The rule files have changed. A new game will use them; games under way keep their own.";
    return this.refresh(true);
  }

  offer(key) {
    return this.shelf.offers.find((offer) => offer.key === key);
  }

  order() {
    return { game: this.game, house_rules: this.ticked, options: this.changed };
  }

  /** With `rulesChanged`, an option that was set may be gone or have other bounds, and is then let go. */
  async refresh(rulesChanged = false) {
    const asked = ++this.asked;
    this.draw();
    let preview;
    try {
      if (rulesChanged && Object.keys(this.changed).length) {
        const { options } = await this.ask("preview", { ...this.order(), options: {} });
        const stays = ([name, value]) => options.some((one) => one.name === name && !(value < one.min || value > one.max));
        if (options) this.changed = Object.fromEntries(Object.entries(this.changed).filter(stays));
      }
      preview = await this.ask("preview", this.order());
    } catch (error) {
      preview = { faults: [error.message] };
    }
    if (asked !== this.asked) return;
    this.faults = preview.faults;
    if (!preview.faults.length) {
      this.preview = preview;
      this.sitters = this.sitters.slice(0, preview.seats.length);
      while (this.sitters.length < preview.fewest) this.sitters.push({ bot: "hinted" });
    }
    this.draw();
  }

  async begin() {
    if (this.starting) return;
    this.starting = true;
    try {
      const { token } = await this.ask("begin", { ...this.order(), seats: this.sitters });
      location.hash = `table=${token}`;
    } catch (error) {
      notify(error.message, 12);
    }
    this.starting = false;
  }

  draw() {
    const { parts, preview, faults } = this;
    const offer = this.offer(this.game);
    redraw(parts.heading, offer, () => [html("h2", {}, offer.title), html("p", {}, offer.about)]);
    redraw(parts.news, [this.news, faults, preview?.warnings], () => this.drawNews());
    redraw(parts.seats, [preview?.seats, this.sitters.length], () => preview && this.drawSeats());
    redraw(parts.houseRules, [this.game, this.shelf.offers], () => this.drawHouseRules(offer));
    // What a person typed is in the form already, and drawing it again would lose their place.
    const declared = preview?.options.map((one) => (one.name in this.changed ? { ...one, value: null } : one));
    redraw(parts.options, declared, () => preview?.options.length > 0 && this.drawOptions());
    const disabled = !preview || faults.length > 0;
    const read = () => this.ask("rulebook", this.order()).then(({ book }) => showRulebook(book), (error) => notify(error.message));
    redraw(parts.actions, disabled, () => [
      html("button.main", { disabled }, "Start the game"),
      button("", "Rules", read, { disabled }),
    ]);
  }

  drawNews() {
    if (this.faults.length) {
      return html("div.faults", {}, html("strong", {}, "⚠ These rules have faults"), html("pre", {}, this.faults.join("\n")));
    }
    const warnings = this.preview?.warnings || [];
    return [
      this.news && html("p.fresh", {}, this.news),
      warnings.length > 0 && html("details", {}, html("summary", {}, "Warnings"), html("pre", {}, warnings.join("\n"))),
    ];
  }

  drawSeats() {
    const { seats, fewest } = this.preview;
    const rows = this.sitters.map((sitter, index) => {
      const { title, look } = seats[index];
      const name = html("input", {
        value: sitter.name,
        placeholder: title,
        maxlength: this.shelf.name_letters,
        "aria-label": `Name of ${title}`,
        oninput: () => (sitter.name = name.value),
      });
      const kinds = this.shelf.bots.map((bot) => html("option", { value: bot, selected: bot === sitter.bot }, BOT_TITLES[bot] || bot));
      const onchange = (event) => (sitter.bot = event.target.value || null);
      const who = html("select", { "aria-label": `Who plays ${title}`, onchange }, html("option", { value: "" }, "Person"), kinds);
      return html("div.sitter", {}, badge(look), name, who);
    });
    const resize = (label, key, sitters) => {
      const change = () => {
        this.sitters = sitters;
        this.draw();
      };
      return button(".plain", label, change, { "data-key": key });
    };
    const more = rows.length < seats.length && resize("+ Add a player", "more", [...this.sitters, {}]);
    const fewer = rows.length > fewest && resize("− Remove one", "fewer", this.sitters.slice(0, -1));
    return html("fieldset", {}, html("legend", {}, "Players"), rows, more, fewer);
  }

  drawHouseRules(game) {
    const rows = game.house_rules.map((key) => {
      const onchange = (event) => {
        this.ticked = event.target.checked ? [...this.ticked, key] : this.ticked.filter((one) => one !== key);
        this.refresh(true);
      };
      const { title, about } = this.offer(key);
      return row(title, about, html("input", { type: "checkbox", checked: this.ticked.includes(key), onchange }));
    });
    return rows.length > 0 && html("fieldset", {}, html("legend", {}, "House rules"), rows);
  }

  drawOptions() {
    const rows = this.preview.options.map((option) => {
      const control = controlFor(option);
      control.dataset.key = option.name;
      control.addEventListener("change", () => {
        if (!control.reportValidity()) return;
        this.changed[option.name] = control.type === "checkbox" ? control.checked : control.value;
        this.refresh();
      });
      return row(option.title, option.about, control);
    });
    return html("fieldset", {}, html("legend", {}, "Options"), rows);
  }
}

function controlFor({ value, choices, min, max }) {
  if (choices) return fill(html("select"), choices.map((word) => html("option", { value: word, selected: word === value }, word)));
  if (typeof value === "boolean") return html("input", { type: "checkbox", checked: value });
  return html("input", { type: "number", value, min, max, step: 1, required: true });
}

function row(title, about, control) {
  return html("label.setting", {}, html("span", {}, html("strong", {}, title), html("small", {}, about)), control);
}
