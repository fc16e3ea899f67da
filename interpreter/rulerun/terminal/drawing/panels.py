"""Draws the players, zones, dice, cards and log of a view as rows of text."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from itertools import groupby

from rulerun.engine.seats.narration import Entry
from rulerun.engine.views import CardView, FieldView, PlayerView, View, ZoneView
from rulerun.terminal.drawing.cards import corners, name_of
from rulerun.terminal.drawing.dice import dice_rows, large_dice, small_dice
from rulerun.terminal.drawing.highlights import Highlights
from rulerun.terminal.drawing.looks import Symbols, field_words, is_number, tint
from rulerun.terminal.drawing.text import (
    BOLD,
    FAINT,
    GOOD,
    KEY,
    PLAIN,
    Row,
    Span,
    at_most,
    clip,
    columns,
    flow,
    head,
    pad,
    wrap,
)

OUT = "Out"  # what a player is who sits out with no role
FEW = 3  # A zone with no more cards than this names them all.


def player_rows(
    symbols: Symbols, bots: Collection[str], room: int, brief: bool = False, waiting: Collection[str] = ()
) -> list[Row]:
    """A table of everybody's numbers. What is no number goes under each name, or if `brief` under one.

    While some are `waiting` to give a sealed answer, the others are ticked.
    """
    view = symbols.view
    numbers = [_numbers(symbols, player) for player in view.players]
    titles = list(dict.fromkeys(title for mine in numbers for title in mine))
    names = [_name(player, player.seat in bots) for player in view.players]
    least = {title: max(2, *(len(mine.get(title, "")) for mine in numbers)) for title in titles}
    lead = 2 + max(columns(symbols.seat(player.seat).text) for player in view.players)
    for longest in (12, 8, 7, 6, 5, 4, 3):
        sizes = {title: max(least[title], min(longest, columns(title))) for title in titles}
        left = room - lead - sum(sizes.values()) - len(sizes)
        if left >= min(max(map(columns, names)), 12 if longest > 4 else 6):
            break
    else:
        titles, left = [], room - lead
    if left < max(map(columns, names)):
        names = [_name(player, False) for player in view.players]
    left = min(left, max(map(columns, names)) + 1)
    heads = "".join(" " + _right(head(title, sizes[title]), sizes[title]) for title in titles)
    rows = [[Span(" " * (lead + left) + heads, FAINT)]] if titles else []
    for player, name, mine in zip(view.players, names, numbers, strict=True):
        active, sign = player.seat in (waiting or [view.on_turn or ""]), symbols.seat(player.seat)
        figures = "".join(" " + mine.get(title, "").rjust(sizes[title]) for title in titles)
        name = " " * (lead - 1 - columns(sign.text)) + pad(name, left)
        state = Span("▶" if active else " ", BOLD)
        if waiting:
            state = Span("…", KEY) if player.seat in waiting else Span(" " if player.out else "✓", GOOD)
        rows.append([state, sign, Span(name + figures, FAINT if player.out else BOLD if active else PLAIN)])
        more = [f"{title} {figure}" for title, figure in mine.items() if title not in titles] + _belongings(player)
        more[:0] = [player.out] * (player.out not in ("", OUT))
        if more and (not brief or player.out or player.seat == (view.seat or view.active)):
            rows += wrap([Span(" " * lead + ", ".join(more), FAINT)], room, lead)
    return rows


def table_rows(view: View, room: int, highlights: Highlights | None = None, large: bool = False) -> list[Row]:
    """What concerns everybody: who holds a landmark, the game's own state and zones, and dice, `large` if they fit."""
    symbols, highlights, items = Symbols(view), highlights or Highlights(), _holders(view)
    items += [[Span(field_words(field))] for field in view.fields if _is_set(field) or is_number(field)]
    for zone in view.zones:
        if zone.look.style in ("spread", "fan", "trick") and zone.cards:
            items += flow(zone_items(zone, symbols), room, " ")
        elif zone.count or (zone.size or 0) > 1:
            items.append(_zone(zone))
    pictures: list[Row] = []
    for dice in dice_rows(view.dice):
        owner = symbols.players.get(dice[0].seat or "")
        if large and not owner and not pictures and (rows := large_dice(dice, highlights, room)):
            pictures = rows
        else:
            title = f"{owner.name}'s {dice[0].title.lower()}" if owner else dice[0].title
            items.append([Span(f"{title} ", FAINT), *small_dice(dice, highlights)])
    waiting = [] if large and any(board.look.reserves for board in view.boards) else symbols.waiting()
    return pictures + flow(items, room) + flow([[Span("Off the board", FAINT)], *waiting] if waiting else [], room)


def zone_items(zone: ZoneView, symbols: Symbols, brief: bool = False) -> list[Row]:
    """The zone's title and its cards, to be set a space apart. Of a pile only the top is named.

    If `brief`, a card goes by its symbol where no other sort of card in sight has the same.
    """
    if not zone.cards or zone.look.style == "pile":
        return [_zone(zone)]
    items: list[Row] = []
    groups, signs = _merged(zone), symbols.card_signs if brief else {}
    for copies in groups:
        card, count = copies[0], Span(f"{' ' * (not brief)}x{len(copies)}" * (len(copies) > 1))
        by = [symbols.seat(card.seat), Span(" ")] if card.seat in symbols.players else []
        name = Span(signs[card.title], tint(card.look), card.title[:2]) if card.title in signs else name_of(card)
        items.append([*by, name, Span(_in_brackets(card_state(card)), FAINT), count])
    if not all(card.look.corner and not card_state(card) for card in zone.cards):
        for item in items[:-1]:
            item.append(Span(",", FAINT))
    items += [[Span(f"and {zone.count - len(zone.cards)} face down", FAINT)]] * (zone.count > len(zone.cards))
    return [[Span(f"{zone.title}:", FAINT)], *items]


def score_rows(view: View, room: int, height: int) -> list[Row]:
    """At the end of a game that has a `score`: the winners, and then the rest from the highest."""
    if not view.result or view.scoring is None:
        return []
    symbols, winners, scores = Symbols(view), view.result.winners, view.result.scores
    players = sorted(view.players, key=lambda player: (player.seat not in winners, -scores[player.seat]))
    listed = len(players) <= height
    names = min(room // 2, max(columns(player.name) for player in players))
    figures = max(len(str(score)) for score in scores.values())
    items = []
    for player in players:
        won, score = player.seat in winners, str(scores[player.seat])
        words = f" {pad(player.name, names)}  {score:>{figures}}" if listed else f" {player.name}: {score}"
        items.append([symbols.seat(player.seat), Span(words + " wins" * won, GOOD if won else PLAIN)])
    return [clip(item, room) for item in items] if listed else at_most(flow(items, room, "   "), height, room)


def ending_rows(view: View, room: int, height: int) -> list[Row]:
    if not (scores := score_rows(view, room, max(1, height - 1))):
        return wrap([Span("The game is over.", BOLD)], room)[:height]
    title = [Span("The game is over. Scores:", BOLD), Span(f"  {' '.join((view.scoring or '').split())}", FAINT)]
    return [*at_most(wrap(title, room), max(1, height - len(scores)), room), *scores]


def own_zones(view: View) -> list[ZoneView]:
    """The zones of the view's seat that have cards to show, the secret ones first."""
    zones = [zone for player in view.players if player.seat == view.seat for zone in player.zones if zone.cards]
    return sorted(zones, key=lambda zone: not zone.secret)


def hand_rows(
    view: View, playable: Collection[str], room: int, height: int, highlights: Highlights | None = None
) -> list[Row]:
    """Texts are cut evenly if they must be, but that of the card under the cursor is cut last."""
    rows: list[Row] = []
    highlights = highlights or Highlights()
    offered = view.question and any(choice.kind == "offer" and choice.card for choice in view.question.choices)
    meaning = "  ✓ playable now" if offered else "  ✓ can be chosen"
    for most in (99, 6, 5, 4, 3, 2, 1):
        rows, cut = [], False
        for zone in own_zones(view):
            key = meaning * any(card.id in playable and not card.look.corner for card in zone.cards)
            title = f"Your {zone.title.lower()}" if zone.secret else f"{zone.title} (yours)"
            rows.append([Span(title, BOLD), Span(key, FAINT)])
            rows += flow(corners([card for card in zone.cards if card.look.corner], highlights), room, " ")
            for copies in alike(card for card in zone.cards if not card.look.corner):
                names = {card.id for card in copies}
                text = card_rows(copies, room, not names.isdisjoint(playable))
                rows += (shown := at_most(text, max(most, 5) if highlights.pointed in names else most, room))
                cut |= len(shown) < len(text)
        if len(rows) + cut <= height:
            break
    if not cut and len(rows) <= height:
        return [clip(row, room) for row in rows]
    hint = [Span("c", KEY), Span(" shows the cards in full", FAINT)]
    return [clip(row, room) for row in [*at_most(rows, height - 1, room), hint][: max(0, height)]]


def alike(cards: Iterable[CardView]) -> list[list[CardView]]:
    copies: dict[tuple[str, str], list[CardView]] = {}
    for card in cards:
        copies.setdefault((card_words(card), card.about), []).append(card)
    return list(copies.values())


def card_rows(copies: Sequence[CardView], room: int, playable: bool = False) -> list[Row]:
    card, mark = copies[0], Span("✓ ", GOOD) if playable else Span("· ", FAINT)
    title = card_words(card) + f" x{len(copies)}" * (len(copies) > 1)
    about = [Span(f": {card.about.strip()}")] if card.about else []
    return wrap([mark, Span(title, GOOD if playable else tint(card.look)), *about], room, 2)


def card_words(card: CardView) -> str:
    return card.title + _in_brackets([*card_state(card), *["in force"] * card.in_force])


def card_state(card: CardView) -> list[str]:
    return [field_words(field).lower() for field in card.fields if _is_set(field)]


def log_rows(entries: Sequence[Entry], room: int) -> list[Row]:
    rows = []
    for entry in entries:
        if entry.kind == "trace":
            rows += wrap([Span(f"    {entry.text}  {entry.place}", FAINT)], room, 6)
        elif entry.kind == "say":
            rows += wrap(f"  {entry.text}", room, 4)
        else:
            rows += wrap([Span(entry.text, GOOD if entry.kind == "end" else BOLD)], room, 2)
    return rows


def key_row(keys: Sequence[tuple[str, str]], room: int) -> Row:
    """As many of the keys as fit, in order."""
    rows = flow(([Span(key, KEY), Span(f" {does}", FAINT)] for key, does in keys), room)
    return rows[0] if rows else []


def _in_brackets(notes: Sequence[str]) -> str:
    return f" ({', '.join(notes)})" if notes else ""


def _merged(zone: ZoneView) -> list[list[CardView]]:
    """Cards that look the same are counted together, but a spread keeps its order and a trick who played what."""
    if zone.look.style == "trick":
        return [[card] for card in zone.cards]
    if zone.look.style == "spread":
        return [list(run) for _, run in groupby(zone.cards, card_words)]
    return alike(zone.cards)


def _name(player: PlayerView, is_bot: bool) -> str:
    return player.name + (" (out)" if player.out == OUT else " (bot)" * is_bot)


def _is_set(field: FieldView) -> bool:
    return bool(field.value)


def _right(text: str, room: int) -> str:
    return " " * (room - columns(text)) + text


def _numbers(symbols: Symbols, player: PlayerView) -> dict[str, str]:
    found, home = {}, symbols.home(player.seat)
    tracks = [track for board in symbols.view.boards for track in board.tracks if home and home.id in track.spaces]
    if home and tracks and len(symbols.pieces_of(player.seat)) == 1:
        track = next((track for track in tracks if track.id == player.seat), tracks[0])
        found["Space"] = f"{track.first + track.spaces.index(home.id)}/{track.first + len(track.spaces) - 1}"
    found |= {field.title: str(field.value) for field in player.fields if is_number(field)}
    found |= dict.fromkeys(player.hidden, "?")
    return found | {zone.title: str(zone.count) for zone in player.zones if zone.secret}


def _belongings(player: PlayerView) -> list[str]:
    words = [field_words(field) for field in player.fields if _is_set(field) and not is_number(field)]
    for zone in player.zones:
        if zone.cards and not zone.secret:
            titles = ", ".join(card.title + _in_brackets(card_state(card)) for card in zone.cards)
            whole = zone.count <= 2 * FEW or zone.look.style == "spread"
            words.append(f"{zone.title}: {titles if whole else zone.count}")
    return words


def _holders(view: View) -> list[Row]:
    holders: dict[str, dict[str, None]] = {}
    for player in view.players:
        for card in (card for zone in player.zones if not zone.secret for card in zone.cards if card.look.landmark):
            holders.setdefault(card.title, {})[player.name] = None
    return [[Span(f"{title}: ", FAINT), Span(", ".join(names), BOLD)] for title, names in holders.items()]


def _zone(zone: ZoneView) -> Row:
    title = Span(f"{zone.title} ", FAINT)
    if zone.size == 1 and zone.cards:
        return [title, Span(card_words(zone.cards[-1]), BOLD)]
    if zone.size:
        gauge = "■" * zone.count + "□" * (zone.size - zone.count) + " " if zone.size <= 12 else ""
        return [title, Span(f"{gauge}{zone.count}/{zone.size}", tint(zone.look))]
    if in_force := [card.title for card in zone.cards if card.in_force]:
        return [title, Span(", ".join(in_force), BOLD)]
    top = f" ({zone.cards[-1].title})" if zone.cards else ""
    return [title, Span(str(zone.count)), Span(top, FAINT)]
