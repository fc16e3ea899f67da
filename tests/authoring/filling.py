"""Fills in the forms as the page does, by the words that a person sees."""

from rulerun.authoring import forms
from rulerun.authoring.text_edits import apply
from rulerun.authoring.workspace import Workspace


def rule_for(game):
    return f"rulerun: 1\nname: Mine\nextends: {game}\n"


def rows_of(entry):
    return [row for section in entry["sections"] for row in section["rows"]]


def read(row):
    """A row as it reads, with each field's value in brackets."""
    said = (f"[{one['value']}]" if "field" in one else one.get("words") or one.get("press") for one in row["parts"])
    return " ".join(filter(None, said))


class Draft:
    def __init__(self, text, path="mine.yaml"):
        self.text, self.start, self.path, self.open_path, self.workspace = text, text, path, None, Workspace()

    @property
    def analysis(self):
        self.workspace.set_text(self.path, self.text)
        return self.workspace.analyse(self.path)

    @property
    def faults(self):
        return [f"{fault.code}: {fault.message}" for fault in self.analysis.faults]

    @property
    def form(self):
        return forms.form_of(self.analysis)

    @property
    def entry(self):
        return forms.form_of_entry(self.analysis, self.open_path)

    @property
    def added(self):
        return self.text.removeprefix(self.start).lstrip("\n")

    def open(self, path):
        self.open_path = path
        return self

    def edit(self, **edit):
        self.text = apply(self.text, forms.edits_for(self.analysis, edit))
        return self

    def addressed(self, edit, entry=None):
        entry = entry or self.entry
        base = entry["texts"].get(".".join(edit.get("keys", ())))
        return {"path": entry["path"], **({} if base is None else {"base": base}), **edit}

    def part(self, words, nth=0):
        """By its words, or by the label of a field."""
        parts = (part for row in rows_of(self.entry) for part in row["parts"] if "edit" in part)
        return [part for part in parts if words in (part.get("words"), part.get("label"), part.get("press"))][nth]

    def row(self, words):
        return next(row for row in rows_of(self.entry) if words in read(row))

    def choices(self, pick):
        return forms.choices_for(self.analysis, pick)["choices"]

    def pick(self, words, label, nth=0, **more):
        part = self.part(words, nth)
        choice = next(one for one in self.choices(part["pick"]) if label in one["label"])
        return self.edit(**self.addressed(part["edit"] | choice["edit"] | more))

    def fill(self, label, value, nth=0):
        return self.edit(**self.addressed(self.part(label, nth)["edit"] | {"value": value}))

    def press(self, tool, words):
        return self.edit(**self.addressed(self.row(words)[tool]))

    def type_row(self, words, text):
        return self.edit(**self.addressed(self.row(words)["typed"]["edit"] | {"value": text}))

    def new_rule(self, timing, moment, name="Mine"):
        choice = next(one for one in self.choices({"sort": "moment", "timing": timing}) if moment in one["label"])
        return self.edit(do="add_rule", timing=timing, name=name, **choice["edit"]).open(f"triggers.{name.lower()}")
