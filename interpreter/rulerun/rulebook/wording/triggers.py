"""Puts a trigger into words: its moment, its condition, its limit and what it does."""

from __future__ import annotations

from dataclasses import replace

from rulerun.language.builtins.table import Form
from rulerun.language.check import tree as t
from rulerun.language.declare import declarations as d
from rulerun.language.symbols import Callee, Variable
from rulerun.language.types import NUMBER, PLAYER, SWITCH, TEXT
from rulerun.rulebook.wording import english as e
from rulerun.rulebook.wording.expressions import Words, bare, conjuncts, is_tally, noun_for
from rulerun.rulebook.wording.statements import change_in_words, effect_in_words

_AROUND = {
    "before": "before",
    "after": "after",
    "during": "at every question during",
    "until before": "until the start of",
    "until after": "until the end of",
    "until end_of": "until the end of",
}
_LEADS = {
    "before": "just before",
    "after": "after",
    "during": "at every question while",
    "until before": "until the next time that",
    "until after": "until just after the next time that",
    "until end_of": "until it is over that",
}


class Moment:
    """A trigger's moment and condition. A test such as `who == owner` moves into the moment, as in "your turn"."""

    def __init__(self, words: Words, callee: Callee, trigger: t.Trigger, test: t.Expr | None) -> None:
        self._callee, self._timing = callee, trigger.timing
        self._tests, self._given = conjuncts(test), dict[Variable, str]()
        for one in conjuncts(test):
            if (found := self._fixes(words, one)) and found[0] not in self._given:
                self._tests.remove(one)
                self._given[found[0]] = found[1]
                words = words.knowing(*found) if found[1] == "you" else words
        self.words = words

    def _fixes(self, words: Words, test: t.Expr) -> tuple[Variable, str] | None:
        from_phrase = self._callee.takes[:1]
        if isinstance(test, t.Operation) and test.name == "equal":
            for one, other in (test.arguments, test.arguments[::-1]):
                if isinstance(one, t.Read) and one.variable in from_phrase and words.noun(other) == "you":
                    return one.variable, "you"
        return None

    def happening(self, modal: str = "", any: str = "any") -> str:
        def stand_in(one: Variable) -> str:
            if one.type in (NUMBER, TEXT, SWITCH):
                return ""
            noun = noun_for(one) if one.type.name != "list" or e.is_plural(one.name) else e.plural(str(one.type.item))
            return f"{any} {noun}" if one.type == PLAYER or e.is_plural(noun) else e.indefinite(noun)

        arguments = [self._given.get(one) or stand_in(one) for one in self._callee.takes]
        return self.words.filled(self._callee, arguments, modal=modal)

    @property
    def is_about_its_parameters(self) -> bool:
        read = (node.variable for test in self._tests for node in t.walk(test) if isinstance(node, t.Read))
        return any(one in self._callee.takes for one in read)

    def this_one(self, negated: bool) -> str:
        """A value that is true or false, said of the very things that the condition speaks of."""
        return self.words.filled(
            self._callee, [self.words.variable(one) for one in self._callee.takes], negated=negated
        )

    def when(self) -> str:
        timing, callee = self._timing, self._callee
        if timing == "instead":
            return f"when {self.happening('would')}"
        if callee.name == "turn" and not isinstance(callee, Form):
            whose = "your" if self._given else "any player's"
            whose = "this" if timing == "until end_of" and not self._given and not self._tests else whose
            later = " next" if timing in ("until before", "until after") else ""
            return f"{_AROUND[timing]} {whose}{later} turn"
        if callee.name == "setup" and not callee.takes:
            return f"{_AROUND[timing]} the set-up"
        if timing == "until end_of":
            return f'until the end of "{e.spoken(callee.name)}" (when {self.happening()})'
        return f"{_LEADS[timing]} {self.happening()}"

    def provided(self) -> str:
        test = self._tests[0] if len(self._tests) == 1 else t.Logic("and", self._tests, SWITCH)
        return f", if {self.words.condition(test)}" if self._tests else ""


def limit_in_words(words: Words, limit: d.Limit, tests: t.Expr) -> str:
    spans = {} if words.checked.calls("begin_round") else {"round": "round of turns"}
    times = e.listed(f"{e.times(str(n))} a {spans.get(span, span)}" for span, n in limit.times.items())
    owners = (one.owner for one in t.walk(tests) if isinstance(one, t.StateOf) and is_tally(one))
    who = next(owners, None)
    whose = "in all" if who is None else "for each player"
    counted = f", counted for {words.noun(who)}" if who and limit.each and words.noun(who) != "the player" else ""
    return f"at most {times} {whose}{counted}"


def stage_in_words(moment: d.Moment | None) -> str:
    order = {"first": "ahead of other rules", "scale": "after rules that add", "last": "after all other rules"}
    return f" ({order[moment.stage]})" if moment and moment.stage in order else ""


def trigger_in_words(words: Words, callee: Callee, trigger: t.Trigger, entry: d.Trigger) -> str:
    """With no capital and no last full stop."""
    limit, stage = entry.limit, stage_in_words(entry.moment)
    test = _as_written(trigger.test, limit)
    moment = Moment(words, callee, trigger, test)
    words = moment.words
    if trigger.timing == "forbid":
        return moment.happening("cannot", "a") + (moment.provided().removeprefix(",") or ", ever")
    if isinstance(trigger.body, t.Formula):
        return _adjustment(moment, callee, trigger.body.value) + stage
    assert not isinstance(trigger.body, t.Play)
    said = moment.when() + moment.provided() + stage
    if limit and trigger.test:
        said += f", {limit_in_words(words, limit, trigger.test)}"
    elif trigger.timing == "during":
        said += ", with no limit on how often"
    instead = trigger.timing == "instead"
    if trigger.offer:
        said += ", " + e.clause(words.part(trigger.offer.to), "may choose this" + " instead" * instead)
    elif instead:
        said += ", then instead"
    nothing = "nothing happens" + (" but a line in the log" if trigger.body and not instead else "")
    return f"{said}: {effect_in_words(words, trigger.body) or nothing}"


def _as_written(test: t.Expr | None, limit: d.Limit | None) -> t.Expr | None:
    """The test as it was written, without the part that the checker adds for a limit."""
    if test is None or limit is None:
        return test
    assert isinstance(test, t.Logic)
    return test.arguments[0] if isinstance(test.arguments[-1], t.Logic) else None


def _adjustment(moment: Moment, callee: Callee, value: t.Expr) -> str:
    words = moment.words.knowing(callee.result, "what it would be")
    provided = moment.provided().removeprefix(",")
    if callee.path.startswith("options."):
        subject = f"the {e.spoken(callee.name)} setting"
    elif callee.type == SWITCH:
        subject = f"the answer to whether {moment.happening()}"
        if isinstance(value, t.Constant) and provided:
            return f"{provided.strip()}: {moment.this_one(negated=not value.value)}"
    else:
        subject = moment.this_one(False) if moment.is_about_its_parameters else moment.happening(any="every")
    change = change_in_words(words, t.Read(callee.result, callee.type), value)
    said = e.clause(subject, change, many=callee.type.name == "list" and e.is_plural(subject))
    return f"{provided.strip()}: {said}" if provided else said


def question_trigger_in_words(words: Words, entry: d.Trigger, trigger: t.Trigger) -> str:
    assert entry.moment and isinstance(trigger.body, t.Formula)
    rule, name, part = (e.spoken(one) for one in entry.moment.target.written.rsplit(".", 2))
    what = {"chooser": "the one who chooses", "choices": "the list to choose from"}.get(part, "the bots' liking")
    provided = f", if {words.condition(trigger.test)}" if trigger.test else ""
    value = bare(trigger.body.value)
    its = (one for one in t.walk(value) if isinstance(one, t.Read) and one.variable.name == "it")
    words = replace(words, names={**words.names, "it": "what it would be"})
    change = change_in_words(words, it, value) if (it := next(its, None)) else f"becomes {words.noun(value)}"
    return f'at the choice of {e.indefinite(name)} in "{rule}"{provided}: {what} {change}'
