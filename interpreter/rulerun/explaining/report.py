"""Writes an explanation as text, and as JSON."""

from __future__ import annotations

import textwrap
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count

from rulerun.engine.program import Rule
from rulerun.engine.seats.narration import Line
from rulerun.engine.things import Player
from rulerun.explaining.changes import in_brief, shown
from rulerun.explaining.directions import directions
from rulerun.explaining.explanation import Activity, Explanation, Finding
from rulerun.explaining.moments import Moment, texts_of
from rulerun.explaining.replay import MOST_TAKEN
from rulerun.explaining.subjects import Callers
from rulerun.explaining.tallies import MOST_TURNS
from rulerun.rulebook.wording import english
from rulerun.ruleset.diagnostics import printable
from rulerun.ruleset.messages import counted, listed
from rulerun.ruleset.releases import plain
from rulerun.shell import command_line

WIDTH = 100
MOST_LINES, MOST_CHANGES, MOST_ACTIVITIES, MOST_CALLERS, MOST_LISTED = 4, 6, 6, 8, 6
_DOING = {
    "moves": "changes place ",
    "value": "is looked up ",
    "adjust": "applies ",
    "forbid": "rules something out ",
    "forbid turn": "takes a turn away ",
}
_ORDINALS = {2: "second", 3: "third"}
_SUBJECTS = {"who": "the player", "it": "what it would be"}


@dataclass(frozen=True)
class Naming:
    """What a front end calls a kind of bot, an action or value, and a rule. The defaults are the command line's."""

    bot: Callable[[str], str] = str
    callee: Callable[[str], str] = "'{}'".format
    rule: Callable[[Rule], str] = lambda rule: plain(rule.name)


def as_text(explanation: Explanation) -> str:
    validate = command_line("rulerun", "validate", *explanation.source.words)
    lines = [explanation.rules.name, games_played(explanation, Naming()), *notes(explanation, f"See it: {validate}")]
    numbers = count(1)
    for finding in explanation.findings:
        lines += ["", *_finding(finding)]
        for moment in finding.moments:
            lines += ["", *_moment(next(numbers), finding, moment)]
    if not explanation.findings:
        lines += ["", "This file adds and changes no rule."]
    if next(numbers) > 1:
        lines += ["", "To keep a moment as a test, add --scenario and its number."]
    return "\n".join(map(printable, lines)) + "\n"


def games_played(explanation: Explanation, naming: Naming) -> str:
    players, bot = explanation.lineup
    return f"{counted(explanation.games, 'game')}, {counted(players, 'player')}, {naming.bot(bot)} bots"


def notes(explanation: Explanation, on_faults: str = "") -> Iterator[str]:
    """What went wrong in the games. `on_faults` tells the reader how to see one."""
    if explanation.faults:
        yield f"{counted(explanation.faults, 'game')} met a fault in the rules, and did not count. {on_faults}".strip()
    if explanation.unfinished * 10 > explanation.games:
        yield f"{explanation.unfinished:,} of the games had not ended after {MOST_TURNS:,} turns."


def _row(label: str, text: str) -> list[str]:
    return textwrap.wrap(text, WIDTH, initial_indent=f"  {label:<7}", subsequent_indent=" " * 9, break_on_hyphens=False)


def _finding(finding: Finding) -> Iterator[str]:
    subject = finding.subject
    yield f"{subject.name} ({subject.verb}, {subject.place.source.name}:{subject.place.line})"
    yield from _row("About", finding.about)
    for index, words in enumerate(finding.words):
        yield from _row("" if index else "Says", words)
    for label, text in activity_rows(finding, Naming()):
        yield from _row(label, text)
    if more := len(finding.activities) - len(shown_activities(finding)):
        yield from _row("", f"And {more} more; --rule NAME shows one.")


def shown_activities(finding: Finding) -> list[Activity]:
    activities = sorted(finding.activities, key=lambda one: bool(one.tally.firsts))
    if len(activities) > MOST_ACTIVITIES:
        silent = [one for one in activities if not one.tally.firsts][: MOST_ACTIVITIES // 2]
        activities = [*[one for one in activities if one.tally.firsts][: MOST_ACTIVITIES - len(silent)], *silent]
    return activities


def activity_rows(finding: Finding, naming: Naming) -> Iterator[tuple[str, str]]:
    """How often its rules act, and what leads to them. Each row has a label, unless it goes on from the last."""
    subject, activities = finding.subject, shown_activities(finding)
    for activity in (one for one in finding.activities if one in activities):
        alone = len(finding.activities) == 1 and not subject.users
        name = "" if alone else f"{_short(activity, finding)}: "
        text = " ".join([name + _how_often(activity, naming), *_remarks(activity)])
        text = f"Without this file: {text}" if finding.without else text[:1].upper() + text[1:] if alone else text
        yield "Used" if subject.users else "Acts", text
    if len(subject.entries) == 1 and not subject.users:
        sentences = dict.fromkeys(_used_by(one.callers, naming) for one in activities if one.callers)
        yield from (("" if index else "From", text) for index, text in enumerate(sentences))


def _used_by(callers: Callers, naming: Naming) -> str:
    names = [naming.rule(rule) for rule in callers.rules[:MOST_CALLERS]]
    more = [f"{left} more"] if (left := len(callers.rules) - len(names)) else []
    return f"{naming.callee(callers.callee)} is used by {listed([*names, *more], 'and')}."


def _short(activity: Activity, finding: Finding) -> str:
    path = plain(activity.rule.path)
    if activity.sort == "moves" or len(finding.subject.entries) > 1:
        return path.split(".", 2)[-1]
    return "played" if path in finding.subject.entries else path.rpartition(".")[2]


def _times(times: int) -> str:
    return english.times(f"{times:,}")


def _how_often(activity: Activity, naming: Naming) -> str:
    tally = activity.tally
    if not tally.firsts:
        return f"never, in {counted(activity.tried, 'game')}."
    most = f"at most {_times(tally.most_in_a_turn)} in one turn"
    if not tally.games:
        players, bot = tally.firsts[0].lineup
        found = f"{len(tally.firsts):,} of {activity.tried - activity.games:,} further games"
        return f"never in these games, but in {found}, such as one of {players} with {naming.bot(bot)} bots; {most}."
    share, mean = tally.games / activity.games, tally.times / activity.games
    where = "every game" if share == 1 else f"{share:.0%} of games"
    if not 0.02 <= share <= 0.99 and share < 1:
        where = f"{tally.games:,} of {counted(activity.games, 'game')}"
    how_many = _times(1) if mean == 1 else f"{mean:,.0f} times" if mean >= 10 else f"{mean:.2g} times"
    doing = _DOING.get(activity.sort, "")
    return f"{doing}in {where}; {how_many} a game, and {most}."


def _remarks(activity: Activity) -> Iterator[str]:
    yield from activity.near_miss
    if activity.missed and (times := activity.tally.times):
        yield f"That is {100 * times / (times + activity.missed):.2g}% of the times that its moment comes."
    if taken := activity.most_if_taken:
        more = " or more" * (taken >= MOST_TAKEN)
        if taken > activity.tally.most_in_a_turn:
            yield f"A player who takes it at every chance gets it {_times(taken)}{more} in one turn."
    elif activity.near_miss and activity.was_open:
        yield "Its player may never have been asked anything at those times."
    if activity.sort == "forbid turn":
        yield "That player is still in the game: other rules can ask and move them, and they can win."
        yield "To put a player out, use sit_out."
    if activity.tally.firsts and not activity.seen and activity.sort in _DOING:
        yield "No moment was caught, so it may matter only as bots weigh their choices."
    if any(moment.wasted for moment in activity.seen):
        yield "A player can still choose what it rules out, and then nothing happens."
        yield "To keep it from being offered, adjust the list that they choose from."
    if any(moment.stacked for moment in activity.seen):
        yield "Two copies can act at once, one on top of the other."
    idle = [moment for moment in activity.seen if not (moment.did_something or moment.replaces)]
    if idle and len(idle) == len(activity.seen):
        yield f"It changed nothing in the {counted(len(idle), 'moment')} that were looked at."
    elif activity.sort == "acts" and "triggers." in activity.rule.path and activity.seen:
        if idle:
            yield "At some of those times it changes nothing."
        if not any(one.said or one.result for one in activity.seen):
            yield "It puts no line in the log, so players may not see that it acted."


def _moment(number: int, finding: Finding, moment: Moment) -> Iterator[str]:
    yield from textwrap.wrap(heading(finding, moment), WIDTH, initial_indent=f"  {number}. ", subsequent_indent=" " * 7)
    for line in [*(f"({text})" for text in moment.lead_in), *said(finding, moment), *outcome(moment), *later(moment)]:
        yield from textwrap.wrap(line, WIDTH, initial_indent=" " * 7, subsequent_indent=" " * 9)
    yield f"     $ {command(finding, moment)}"
    yield from textwrap.wrap(directions(moment), WIDTH, initial_indent=" " * 7, subsequent_indent=" " * 7)


def heading(finding: Finding, moment: Moment) -> str:
    turn = f"Turn {moment.at[0]}, {moment.active.title}'s" if moment.at[0] else "The set-up"
    remarks = ["a bot was made to take it"] if moment.urged else []
    if moment.missed is not None:
        remarks.append("it does not act")
    elif moment.stacked:
        remarks.append("on top of another copy")
    elif moment.time_in_turn > 1 and not moment.only_looks:
        remarks.append(f"the {_ORDINALS.get(moment.time_in_turn, f'{moment.time_in_turn}th')} time in this turn")
    told = (one for one in moment.values if one[0] not in ("", "this") and one != ("who", moment.active))
    named = [plain(moment.rule.path).rpartition(".")[2]] if len(finding.activities) > 1 or finding.subject.users else []
    what = "; ".join([*named, *(_value_in_words(*one) for one in told)])
    return turn + (f" ({'; '.join(remarks)})" if remarks else "") + (f": {what}" if what else "")


def _value_in_words(name: str, value: object) -> str:
    words = (listed(map(shown, value), "and") or "none") if isinstance(value, tuple) else shown(value)
    if isinstance(value, tuple) and len(value) > MOST_LISTED:
        words = listed([*map(shown, value[: MOST_LISTED - 1]), f"{len(value) - MOST_LISTED + 1} more"], "and")
    if name in ("from", "to"):
        return f"{name} {words}"
    subject = _SUBJECTS.get(name, f"the {english.spoken(plain(name))}")
    return english.clause(subject, f"is {words}", many=english.is_plural(subject))


def said(finding: Finding, moment: Moment) -> list[str]:
    lines = [_quoted(finding, line) for line in moment.said]
    return lines if len(lines) <= MOST_LINES else [*lines[: MOST_LINES - 1], "..."]


def later(moment: Moment) -> list[str]:
    return [f'Later, still with no turn: "{text}"' for text in _afterwards(moment)]


def _quoted(finding: Finding, line: Line) -> str:
    readers = [seat.title for seat in finding.rules.world.seats if seat.id in line.private]
    return f'"{texts_of([line])[0]}"' + (f" (only to {listed(readers, 'and')})" if line.text is None else "")


def _afterwards(moment: Moment) -> list[str]:
    """Lines from different places of the rules, and the end of the game."""
    different = {line.place: line.text or "" for line in reversed(moment.afterwards) if line.kind == "say"}
    return [*list(different.values())[-2:], *(line.text or "" for line in moment.afterwards if line.kind == "end")]


def outcome(moment: Moment, most: int = MOST_CHANGES) -> list[str]:
    if moment.missed is not None:
        return [f"Nothing happens, because {moment.unmet}."]
    lines = in_brief(moment.changes, most)
    if moment.gives:
        *before, after = map(shown, moment.gives)
        replaced = "".join(f", in place of {one}" for one in before)
        lines.append(f"Its result stays {after}" if before == [after] else f"It gives {after}{replaced}")
    if moment.forbids:
        lines.append(
            f"{moment.wasted}, which was offered, and nothing comes of it." if moment.wasted else "It is ruled out."
        )
    if moment.result:
        winners = [
            seat.title for seat in moment.active.circles[moment.lineup.players] if seat.id in moment.result.winners
        ]
        lines.append(f"The game ends, won by {listed(winners, 'and') or 'nobody'}.")
    elif moment.stopped:
        lines.append("It stops what was going on.")
    if moment.replaces and not moment.did_something:
        return [*lines, "It takes the place of what would have happened, so nothing changes."]
    return lines if moment.did_something else [*lines, "Nothing changes."][: len(lines) + (not moment.gives)]


def command(finding: Finding, moment: Moment) -> str:
    """The person takes the seat that is to answer."""
    (players, bot), (turn, answers) = moment.lineup, moment.at
    others = [seat for seat in finding.rules.seats[:players] if seat != moment.seat]
    words = ["--players", str(players), "--bots", ",".join(others) or "0", *(["--bot", bot] if bot != "hinted" else [])]
    at = f"{turn}.{answers}" if answers else str(turn)
    return command_line("rulerun", "play", *finding.source.words, *words, "--seed", str(moment.seed), "--at", at)


def as_json(explanation: Explanation) -> dict[str, object]:
    numbers = count(1)
    return {
        "name": explanation.rules.name,
        "players": explanation.lineup.players,
        "bot": explanation.lineup.bot,
        "games": explanation.games,
        "unfinished": explanation.unfinished,
        "faults": explanation.faults,
        "subjects": [
            {
                "paths": list(finding.subject.entries),
                "verb": finding.subject.verb,
                "file": finding.subject.place.source.name,
                "line": finding.subject.place.line,
                "about": finding.about,
                "says": list(finding.words),
                "without_this_file": finding.without,
                "rules": [_activity_json(one) for one in finding.activities],
                "moments": [_moment_json(next(numbers), finding, one) for one in finding.moments],
            }
            for finding in explanation.findings
        ],
    }


def _activity_json(activity: Activity) -> dict[str, object]:
    return {
        "path": activity.rule.path,
        "sort": activity.sort,
        "games": activity.games,
        "games_in_which_it_acts": activity.tally.games,
        "times": activity.tally.times,
        "times_missed": activity.missed,
        "most_in_one_turn": activity.tally.most_in_a_turn,
        "most_if_always_taken": activity.most_if_taken,
        "games_tried": activity.tried,
        "near_miss": list(activity.near_miss),
    }


def _moment_json(number: int, finding: Finding, moment: Moment) -> dict[str, object]:
    return {
        "number": number,
        "rule": moment.rule.path,
        "players": moment.lineup.players,
        "bot": moment.lineup.bot,
        "seed": moment.seed,
        "turn": moment.at[0],
        "active": moment.active.id,
        "time_in_turn": moment.time_in_turn,
        "acts": moment.missed is None,
        "unmet": moment.unmet,
        "on_another_copy": moment.stacked,
        "chosen_in_vain": bool(moment.wasted),
        "made_to_take": moment.urged,
        "with": {
            name: value.id if isinstance(value, Player) else shown(value) for name, value in moment.values if name
        },
        "before": moment.lead_in,
        "log": texts_of(moment.said),
        "afterwards": _afterwards(moment),
        "changes": [
            {"thing": one.thing, "field": one.field, "from": one.before, "to": one.after} for one in moment.changes
        ],
        "gives": [shown(value) for value in moment.gives],
        "winners": list(moment.result.winners) if moment.result else None,
        "command": command(finding, moment),
        "directions": directions(moment),
    }
