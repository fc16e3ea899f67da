"""Puts the statements of an effect into words. Brackets show which steps belong to an inner "if", loop or choice."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rulerun.language.builtins.table import Form
from rulerun.language.check import tree as t
from rulerun.language.types import SWITCH
from rulerun.rulebook.wording import english as e
from rulerun.rulebook.wording.expressions import Words, bare, is_tally
from rulerun.rulebook.wording.phrases import predicate

_CHANGES = {
    "add_up": "goes up by",
    "subtract": "goes down by",
    "times": "is multiplied by",
    "divided": "is divided, rounding down, by",
    "joined": "gains",
    "without": "loses",
    "without_all": "loses",
}


class Step(NamedTuple):
    """`then` leads to the next step, if this one has steps of its own."""

    words: str
    then: str = ""


_OTHERWISE, _UNLESS_STOPPED = "Otherwise,", "Unless it has stopped,"


def effect_in_words(words: Words, block: t.Block) -> str:
    """With no capital and no last full stop. It is empty if the effect only writes to the log."""
    said, last = "", None
    for step in _steps(words, block):
        said += step.words if last is None else f". {last.then or 'Then'} {step.words}"
        last = step
    return said


def _inner(words: Words, block: t.Block) -> str:
    said, last = "", None
    for step in _steps(words, block):
        if last:
            said += f", {last.then.lower()} " if last.then in (_OTHERWISE, _UNLESS_STOPPED) else ", then "
        said += f"[{step.words}]" if step.then else step.words
        last = step
    return said


def _blocks(statement: t.Statement) -> list[t.Block]:
    match statement:
        case t.If(branches, otherwise):
            return [*(body for _, body in branches), otherwise]
        case t.For() | t.While():
            return [statement.body]
        case t.Choose():
            return [statement.body, statement.otherwise]
        case t.Menu():
            return [*(deed.body for deed in statement.deeds), statement.otherwise]
    return []


def _may_leave(statement: t.Statement, in_loop: bool = False) -> bool:
    """Whether the steps after it can be skipped. A `break` leaves only its own loop."""
    if isinstance(statement, t.Stop | t.Break):
        return isinstance(statement, t.Stop) or not in_loop
    in_loop = in_loop or isinstance(statement, t.For | t.While)
    return any(_may_leave(one, in_loop) for block in _blocks(statement) for one in block)


def _then(statement: t.Statement, usual: str) -> str:
    if isinstance(statement, t.If) and not statement.otherwise:
        ends = [body[-1] if body else None for _, body in statement.branches]
        if all(isinstance(one, t.Stop | t.Break) for one in ends):
            return _OTHERWISE
    return _UNLESS_STOPPED if _may_leave(statement) else usual


def _steps(words: Words, block: t.Block) -> Iterator[Step]:
    for statement in block:
        match statement:
            case t.Assign(t.Read(variable), value) if variable.place is None and variable.name != "result":
                words = words.knowing(variable, words.part(value))  # the checker's own name for a part of a target
            case t.Assign(target) if not is_tally(target):
                yield Step(_assignment(words, statement))
            case t.Do(call):
                yield Step(_deed(words, call) + ", as usual" * _is_as_usual(call))
            case t.Stop(actions):
                running = (f'"{e.spoken(one.name)}"{_for(words, given)}' for one, given in actions)
                yield Step(f"the rest of {e.listed(running)} is skipped" if actions else "this rule stops here")
            case t.Break():
                yield Step("the repeating stops")
            case t.If():
                yield from _branches(words, statement)
            case t.For(source, body):
                among, inner = words.source(source)
                if done := _inner(inner, body):
                    yield Step(f"for each {among}: {done}", _then(statement, "After all that,"))
            case t.While(test, body):
                done = _inner(words, body) or "try again"
                yield Step(f"for as long as {words.condition(test)}: {done}", _then(statement, "After all that,"))
            case t.Choose():
                yield _choice(words, statement)
            case t.Menu():
                yield _menu(words, statement)
            case t.Race():
                yield Step(_race(words, statement))


def _for(words: Words, arguments: Sequence[t.Expr]) -> str:
    return f" for {e.listed(map(words.part, arguments))}" if arguments else ""


def _is_as_usual(call: t.Expr) -> bool:
    """Whether an `instead` rule lets what it replaces happen unchanged."""
    if not isinstance(call, t.Call) or not call.replaced:
        return False
    given = [one.variable if isinstance(one, t.Read) else None for one in map(bare, call.arguments)]
    return [one and one.name for one in given] == [one.name for one in call.callee.takes]


def _deed(words: Words, call: t.Expr) -> str:
    match call:
        case t.Call(Form(name="move"), [piece, t.Constant(None)]):
            return f"{words.part(piece)} leaves the board"
        case t.Call(Form(name="put"), [thing, t.Constant(None)]):
            return f"{words.part(thing)} goes back in the box"
        case t.Call(Form(name="draw") as callee):
            return words.filled(callee, call.arguments).replace("top one", f"top {call.type}", 1)
        case t.Call(callee, arguments) if callee.sort == "action":
            return words.filled(callee, arguments)
    return f"work out {words.noun(call)}"


def _same(one: t.Expr, other: t.Expr, words: Words) -> bool:
    return one.type == other.type != SWITCH and words.noun(one) == words.noun(other)


def change_in_words(words: Words, old: t.Expr, new: t.Expr) -> str:
    """What is said of something that is `old` and is set to `new`, such as "goes up by 2"."""
    match bare(new):
        case t.Operation(name, [left, right]) if name in _CHANGES and _same(left, old, words):
            return f"{_CHANGES[name]} {words.part(right)}"
        case t.Call(Form(name="max" | "min" as name), [left, right]) if _same(left, old, words):
            return f"is {'raised to at least' if name == 'max' else 'held to at most'} {words.part(right)}"
    return f"becomes {words.noun(new)}"


def _assignment(words: Words, statement: t.Assign) -> str:
    target, value = statement.target, statement.value
    if isinstance(value, t.Call) and value.callee.sort == "action" and value.callee.path and target.type != SWITCH:
        return f"{words.filled(value.callee, value.arguments)}, which gives {words.noun(target)}"
    if isinstance(target, t.Read) and target.variable.place == statement.place:
        return words.meaning(target.variable, value)
    if target.type != SWITCH:
        subject = words.noun(target)
        return e.clause(subject, change_in_words(words, target, value), many=e.is_plural(subject))
    if isinstance(target, t.StateOf) and target.owner and isinstance(value, t.Constant):
        return "from now on " + e.clause(words.part(target.owner), predicate(target.state.name), not value.value)
    if isinstance(target, t.Read) and target.variable.name == "result":
        if isinstance(value, t.Constant):
            return words.condition(target, not value.value)
        return f"it succeeds if {words.grouped(value)}, and otherwise fails"
    if isinstance(value, t.Constant):
        return f"from now on {words.condition(target, not value.value)}"
    return f"from now on {words.condition(target)} exactly if {words.grouped(value)}"


def _acts(expr: t.Expr) -> bool:
    return any(isinstance(one, t.Call) and one.callee.sort in ("action", "chance") for one in t.walk(expr))


def _branches(words: Words, statement: t.If) -> Iterator[Step]:
    branches = [(test.value, _inner(words, body)) for test, body in statement.branches]
    otherwise, then = _inner(words, statement.otherwise), _then(statement, "In any case,")
    while branches and not (otherwise or branches[-1][1] or _acts(branches[-1][0])):
        branches.pop()
    if len(branches) == 1 and otherwise and not branches[0][1]:
        yield Step(f"if {words.condition(branches[0][0], negated=True)}: {otherwise}", then)
        return
    said = [f"if {words.condition(test)}: {done or 'nothing happens'}" for test, done in branches]
    if said:
        yield Step("; otherwise, ".join([*said, otherwise] if otherwise else said), then)


def _asked(words: Words, chooser: t.Adjusted, everyone: t.Everyone | None) -> tuple[str, str, Words]:
    """What comes before the chooser, the chooser, and the words for the rest."""
    if everyone is None:
        return "", words.part(chooser.value), words
    noun, inner = words.introduce(everyone.who)
    return (
        f"at the same time and in secret, for each {noun} among {words.part(everyone.players)}, ",
        inner.variable(everyone.who),
        inner,
    )


def options_in_words(words: Words, question: t.Question) -> tuple[str, Words]:
    """Such as "victim among the players", to follow "a"."""
    match bare(question.choices.value):
        case t.Each(source, t.Read(variable)) if variable is source.variable is question.variable:
            return words.source(source)
        case t.Each(source, t.Read(variable)) if variable is source.variable:
            noun, inner = words.introduce(question.variable)
            return f"{noun} from {words.part(question.choices.value)}", inner
    return words.source(t.ItemSource(question.variable, question.choices.value, None, None, question.place))


def one_of(among: str) -> str:
    return f"one {among}"


def _choice(words: Words, statement: t.Choose) -> Step:
    question = statement.question
    opening, chooser, words = _asked(words, question.chooser, statement.everyone)
    among, inner = options_in_words(words, question)
    what = one_of(among)
    if question.bounds:
        fewest, most = map(words.part, question.bounds)
        what = f"{fewest if fewest == most else f'{fewest} to {most}'} {among}"
        inner = words.knowing(statement.chosen, f"the chosen {e.spoken(statement.chosen.name)}")
    said = opening + e.clause(chooser, f"{'may choose' if question.site.optional else 'chooses'} {what}")
    done, otherwise = _inner(inner, statement.body), _inner(words, statement.otherwise)
    return Step(said + (f": {done}" if done else "") + _failing(otherwise), _then(statement, "After that,"))


def _failing(otherwise: str) -> str:
    return f"; if nothing is chosen, {otherwise}" if otherwise else ""


def _menu(words: Words, statement: t.Menu) -> Step:
    opening, chooser, words = _asked(words, statement.chooser, statement.everyone)
    deeds = []
    for deed in statement.deeds:
        always = isinstance(deed.test, t.Constant) and deed.test.value
        only = "" if always else f", only if {words.condition(deed.test)}"
        deeds.append(f"{words.noun(deed.label)}{only} [{_inner(words, deed.body) or 'nothing happens'}]")
    said = e.clause(chooser, f"{'may choose' if statement.site.optional else 'chooses'} {', or '.join(deeds)}")
    return Step(opening + said + _failing(_inner(words, statement.otherwise)), _then(statement, "After that,"))


def _race(words: Words, race: t.Race) -> str:
    noun, inner = words.introduce(race.racer)
    tries = "1 try" if (count := words.part(race.tries)) == "1" else f"{count} tries"
    goal = (
        "" if isinstance(race.attempt, t.Constant) and race.attempt.value else f" until {inner.grouped(race.attempt)}"
    )
    return (
        f"each {noun} among {words.part(race.racers)} races, with {tries} in {words.part(race.seconds)} seconds{goal}, "
        f"and those who succeed are {words.variable(race.result)}"
    )
