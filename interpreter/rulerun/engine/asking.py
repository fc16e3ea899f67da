"""Asking players in the middle of an effect: choices, offers and card plays, and leaving a running action."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from types import GeneratorType
from typing import Any, NamedTuple

from rulerun.engine.faults import Fault, Stop
from rulerun.engine.inlined import inlined
from rulerun.engine.limits import QUESTION_STEPS
from rulerun.engine.lists import clockwise
from rulerun.engine.program import Offer
from rulerun.engine.table import Asking, Table, Uniform
from rulerun.engine.things import ACTIVE, AGAINST, OWNER, WAY, Card, Player
from rulerun.engine.zones import can_see

Hint = Callable[[Any], int]
Words = Callable[..., tuple[object, ...]]


@dataclass(frozen=True)
class Site:
    """What is the same each time that one question is asked."""

    name: str
    optional: bool = False
    has_else: bool = False
    may_be_hidden: bool = False  # it offers cards or tiles
    private: bool = False  # nobody else may learn that it was asked
    passing: str = "Pass"  # the label of the answer that chooses nothing


OFFERS = Site("offers", optional=True, private=True)


class Opening(NamedTuple):
    """An offer that is open now, for one copy of its card."""

    offer: Offer
    this: Card | None
    moment: tuple[Any, ...]


class Ask:
    """A question as the rules put it. Its answers are, in order: the options, the openings, and to pass."""

    __slots__ = ("chooser", "g", "hint", "label", "openings", "options", "prompt", "site", "size")

    def __init__(
        self,
        g: Table,
        site: Site,
        chooser: Player,
        options: tuple[Any, ...],
        hint: Hint | None,
        prompt: Words | None = None,
        label: Words | None = None,
        openings: tuple[Opening, ...] = (),
    ) -> None:
        if chooser not in g.players:
            raise Fault("no-such-player", "this question is put to somebody who is not playing")
        self.g, self.site, self.chooser, self.options = g, site, chooser, options
        self.hint, self.prompt, self.label, self.openings = hint, prompt, label, openings
        self.size = len(options) + len(openings) + site.optional
        g.fuel -= QUESTION_STEPS

    def hints(self) -> list[int]:
        """How much the rules prefer each answer. Passing is 0, and so is anything face down."""
        g, hint = self.g, self.hint
        if hint is None:
            hints = [0] * len(self.options)
        elif self.site.may_be_hidden:
            hints = [hint(one) if can_see(g, self.chooser, one) else 0 for one in self.options]
        else:
            hints = [hint(one) for one in self.options]
        hints += [g.code[offer.prefer](g, this, *moment) for offer, this, moment in self.openings]
        return [*hints, 0] if self.site.optional else hints


def call(g: Table, routine: int, *arguments: Any) -> Asking[Any]:
    result = g.code[routine](g, *arguments)
    if isinstance(result, GeneratorType):
        result = yield from result
    return result


def _no_choices(site: Site) -> None:
    if not (site.optional or site.has_else):
        raise Fault("no-answer", "there is nothing to choose from; add an 'else', or write 'may choose'")


@inlined
def decide(g: Table, site: Site, chooser: Player, options: tuple[Any, ...], hint: Hint | None) -> Any:
    """`choose`, for an unwatched table with no `during` offers."""
    count = len(options)
    if count + site.optional <= 1:
        return options[0] if count else _no_choices(site)
    policy = g.policies[chooser.index] if chooser in g.players else None
    if type(policy) is Uniform:
        g.fuel -= QUESTION_STEPS
        index = policy.luck() % (count + site.optional)
    else:
        index = _consult(Ask(g, site, chooser, options, hint))
    return options[index] if index < count else None


def _consult(ask: Ask) -> int:
    index = ask.g.policies[ask.chooser.index](ask)
    ask.g.deadline = 0.0
    return index


def choose(
    g: Table,
    site: Site,
    chooser: Player,
    choices: Callable[[], tuple[Any, ...]],
    hint: Hint | None,
    prompt: Words | None,
    label: Words | None,
) -> Asking[Any]:
    """Gives the option chosen, or None. A question with one answer is not asked."""
    taken: set[tuple[Offer, Card | None]] = set()
    while len(options := choices()) + site.optional > 1:
        openings = [
            opening
            for name, *arguments in (() if g.busy else g.running)
            for player, opening in _open(g, g.program.during.get(name, ()), (*arguments, None), taken)
            if player is chooser
        ]
        index = yield Ask(g, site, chooser, options, hint, prompt, label, tuple(openings))
        if index < len(options):
            return options[index]
        if index == len(options) + len(openings):
            return None
        yield from _take(g, openings[index - len(options)], taken)
    if not options and not taken:
        _no_choices(site)
    return options[0] if options else None


def _open(
    g: Table, offers: tuple[Offer, ...], moment: tuple[Any, ...], taken: set[tuple[Offer, Card | None]]
) -> list[tuple[Player, Opening]]:
    """Of several copies of a card in one player's hands, only the first is offered."""
    found: dict[tuple[Player, Offer], Opening] = {}
    for offer in offers:
        for this in offer.copies:
            if (player := g.code[offer.open_to](g, this, *moment)) is not None and (offer, this) not in taken:
                found.setdefault((player, offer), Opening(offer, this, moment))
    return [(player, opening) for (player, _), opening in found.items()]


def _take(g: Table, opening: Opening, taken: set[tuple[Offer, Card | None]]) -> Asking[tuple[bool, Any]]:
    taken.add((opening.offer, opening.this))
    g.busy += 1
    try:
        outcome: tuple[bool, Any] = yield from call(g, opening.offer.take, opening.this, *opening.moment)
    finally:
        g.busy -= 1
    return outcome


def offer_round(g: Table, offers: tuple[Offer, ...], moment: tuple[Any, ...], once: bool) -> Asking[tuple[bool, Any]]:
    """Goes round the table until all pass. The moment ends with the result so far.

    Gives whether an offer replaced the action, which only an `instead` round (`once`) can, and the result.
    """
    taken: set[tuple[Offer, Card | None]] = set()
    while openings := _open(g, offers, moment, taken):
        for player in clockwise(g, g.S[ACTIVE]):
            mine = tuple(opening for to, opening in openings if to is player)
            if mine and (index := (yield Ask(g, OFFERS, player, (), None, openings=mine))) < len(mine):
                done, result = yield from _take(g, mine[index], taken)
                if done and once:
                    return True, result
                moment = (*moment[:-1], result)
                break
        else:
            break
    return False, moment[-1]


@dataclass
class Playing:
    """A card on its way through `play`, with the effect that awaits it there."""

    effect: int
    moment: tuple[Any, ...]
    result: Any
    done: bool = False


def play_at(g: Table, play: int, card: Card, effect: int, moment: tuple[Any, ...]) -> Asking[tuple[bool, Any]]:
    playing = g.playing[card] = Playing(effect, moment, moment[-1])
    try:
        yield from call(g, play, g.S[card.at + OWNER], card)
    finally:
        g.playing.pop(card, None)
    return playing.done, playing.result


def card_effect(g: Table, who: Player, card: Card) -> Asking[None]:
    g.S[card.at + OWNER] = who
    if (playing := g.playing.get(card)) is not None:
        playing.done = True
        playing.result = yield from call(g, playing.effect, card, *playing.moment[:-1], playing.result)
    elif card.kind.effect is not None:
        yield from call(g, card.kind.effect, card)
    elif card.kind.needs_moment:
        cure = "in a scenario, put it in a hand, play up to that moment, and name it under 'answers'"
        raise Fault("wrong-moment", f"'{card.kind.id}' can only be played at the moment that its 'when' names; {cure}")


def expire(g: Table, card: Card) -> None:
    g.S[card.at + WAY], g.S[card.at + AGAINST] = "", ()
    first = card.at + len(g.program.world.fields["card"])
    for offset, field in enumerate(card.kind.own_fields):
        g.S[first + offset] = field.default


def in_force(g: Table, copies: tuple[Card, ...], way: str) -> list[Card]:
    return [card for card in copies if g.S[card.at + WAY] == way]


def stop(g: Table, wanted: tuple[tuple[Any, ...], ...]) -> None:
    """Ends the innermost running action that fits each of `wanted`: a name and any leading arguments."""
    depths = [max((n for n, run in enumerate(g.running) if run[: len(one)] == one), default=-1) for one in wanted]
    if found := [depth for depth in depths if depth >= 0]:
        raise Stop(min(found))
