"""Holds the parts of a report that depend on where it is read, since they tell the reader what to do next."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Advice:
    """One front end's words. In those on offers, `{when}` stands for when a hint should have bots take one."""

    hint: str  # a noun, to follow "a" or "its"
    hints: str  # a noun with its article
    more_games: str  # the subject of "would tell"
    on_one_offer: str
    on_several_offers: str
    on_never_fired: str
    on_unfinished: str  # ends "Or the game cannot always end"
    on_rows_left_out: str  # ends "Not shown: 3 more"


COMMAND_LINE = Advice(
    hint="'prefer'",
    hints="the 'prefer' hints",
    more_games="more --games",
    on_one_offer="Give it a 'prefer' that is above 0 {when}.",
    on_several_offers="Give each a 'prefer' that is above 0 {when}.",
    on_never_fired="To see why, use rulerun explain.",
    on_unfinished=", or needs a higher --max-turns. To watch one:",
    on_rows_left_out=", which --json has.",
)
