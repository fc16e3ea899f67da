"""Invents rules for the game in fair.yaml at random, led by their types and by the table of built-ins."""

import copy
import re
from dataclasses import dataclass, replace
from pathlib import Path

import yaml

from language.furnishing import WORDS, Furnisher
from rulerun.language.builtins.table import TABLE

FAIR = yaml.safe_load((Path(__file__).parent / "fair.yaml").read_text(encoding="utf-8"))
PLAIN = {
    "number": ["0", "1", "2", "3", "-1", "pot", "stake", "active.coins"],
    "text": ['"a"', '""', "north", "east", "sun", "pace", "motto", '"pass"'],
    "switch": ["true", "false", "flag", "gentle"],
    "player": ["red", "green", "active"],
    "card": ["the(apple)", "the(pear)", "the(charm)", "the(hex)", "the(gift)"],
    "tile": ["the(cross)", "the(bend)", "the(ring)"],
    "space": ["yard[1]", "yard[5]", "lane[2]", "road[2]", "the(well)", "the(cross).centre"],
    "piece": ["bull", "red.pawn", "active.pawn"],
    "track": ["lane", "red.track"],
    "board": ["road", "yard", "town"],
    "placing": ["placings(the(bend), 1, 0)[2]", "placings(the(ring), 0, 1)[1]"],
    "zone of card": ["deck", "discard", "shelf", "active.hand", "green.hand"],
    "zone of tile": ["stack", "red.plans"],
    "die of number": ["d6", "pair", "red.cup[1]", "active.cup[2]"],
    "die of text": ["weather"],
    "kind of card": ["apple", "fruit", "tricks", "ghost"],
    "kind of tile": ["bend", "streets"],
    "kind of space": ["well", "wet", "street", "plain"],
    "kind of piece": ["goat", "beast", "pawn"],
}
AWKWARD = {
    "number": ["1000000000000", "-1000000000000", "300", "9999"],
    "player": ["blue"],
    "piece": ["blue.pawn"],
    "zone of card": ["blue.hand"],
    "space": ["the(ring).spaces[1]"],
}
LISTS = [f"list of {item}" for item in (*PLAIN, "list of space", "list of number", "list of card")]
TYPES = [*PLAIN, *LISTS]
COMMON = ["number", "switch", "text", "player", "card", "tile", "space", "piece", "placing"]
THINGS = [one for one in PLAIN if one not in ("number", "text", "switch")]
FIELDS = [
    ("player", "coins", "number"),
    ("player", "friend", "player"),
    ("player", "secret", "card"),
    ("space", "marks", "number"),
    ("piece", "load", "number"),
    ("card", "worth", "number"),
    ("tile", "height", "number"),
]
OWNED = [("player", "hand", "zone of card"), ("player", "pawn", "piece"), ("space", "goat", "piece")]
STANDS_FOR_LIST = {
    "list of player": ["player"],
    "list of card": ["card", "zone of card"],
    "list of tile": ["tile", "zone of tile"],
    "list of space": ["track", "board"],
}
SETUP = """\
lay(placings(the(cross), 0, 0)[1])
move(bull, yard[1])
add(goat, the(cross).centre)
for p in players:
  move(p.pawn, p.track[1] if p.track else yard[2])
  draw(deck, p.hand)
put(the(charm), red.hand)
put(the(hex), green.hand)
"""


@dataclass(frozen=True)
class Form:
    name: str
    sort: str
    takes: tuple
    gives: str = ""
    signature: str = ""


def _forms():
    for builtin in (one for group in TABLE.values() for one in group):
        for each in builtin.each or (TYPES if re.search(r"\bT\b", builtin.signature) else ["T"]):
            name, takes, gives = re.fullmatch(
                r"(\w+)\((.*)\)(?: -> (.*))?", re.sub(r"\bT\b", each, builtin.signature).replace(" = ''", "")
            ).groups("")
            takes = tuple(tuple(one.split(": ")) for one in takes.split(", ") if one)
            if all(type in TYPES for _, type in takes) and gives in ("", *TYPES):
                yield Form(name, builtin.sort, takes, gives, builtin.signature)


FORMS = list(_forms())


def slot(type):
    """The piece of the game's state that holds a value of this type. It starts blank."""
    return "kept_" + type.replace(" ", "_")


@dataclass(frozen=True)
class Spot:
    """What may be written at one place: `known` lists each name with its type and whether it can be set."""

    known: tuple = ()
    pure: bool = False
    quoted: bool = False

    def knowing(self, *more):
        hidden = [name for name, _, _ in more]
        return replace(self, known=(*(one for one in self.known if one[0] not in hidden), *more))

    @property
    def looking(self):
        return replace(self, pure=True)


def indented(lines):
    return ["  " + line for line in lines]


class Inventor:
    """With `careless`, a bare `none`, an empty list or a wrong type may stand anywhere, and the checker may refuse."""

    def __init__(self, random, careless=False):
        self.random, self.careless = random, careless
        self.risk = random.choice([0, 0.02, 0.1])
        self.own, self.questions, self.called, self.names = [], [], set(), 0
        self.rule, self.leaves, self.fields = None, {}, FIELDS

    def chance(self, odds):
        return self.random.random() < odds

    def one_of(self, items):
        return self.random.choice(list(items))

    def fresh(self):
        self.names += 1
        return f"x{self.names}"

    def any_type(self):
        return self.one_of(COMMON if self.chance(0.6) else TYPES)

    def form(self, forms):
        """Each entry of the table is as likely as the next, however many types it is for."""
        name = self.one_of(dict.fromkeys(one.signature or one.name for one in forms))
        return self.one_of(one for one in forms if (one.signature or one.name) == name)

    def call(self, form, spot, depth):
        self.called.add(form.signature)
        generic = "T" in form.signature
        arguments = [self.argument(type, spot, depth - 1, generic) for _, type in form.takes]
        return f"{form.name}({', '.join(arguments)})"

    def argument(self, type, spot, depth, exact=False):
        if type in STANDS_FOR_LIST and not exact and self.chance(0.4):
            type = self.one_of(STANDS_FOR_LIST[type])
        return self.formula(type, spot, depth)

    def formula(self, type, spot, depth=2):
        if self.careless and self.chance(0.02):
            return self.one_of(["none", "none", "[]", "[[]]", "[none, none]", self.leaf(self.any_type(), spot)])
        if depth <= 0 or self.chance(0.2):
            return self.leaf(type, spot)
        sorts = ("formula", "value") if spot.pure else ("formula", "value", "chance", "action")
        forms = [one for one in (*FORMS, *self.own) if one.gives == type and one.sort in sorts]
        if not self.risk:
            forms = [one for one in forms if type not in ("track", "board") and one.name not in ("draw", "zone")]
        if forms and self.chance(0.55):
            return self.call(self.form(forms), spot, depth)
        return self.one_of(self.shapes(type, spot, depth - 1))()

    def leaf(self, type, spot):
        if self.chance(self.risk):
            return self.one_of([slot(type), *AWKWARD.get(type, ())])
        if (known := [name for name, its, _ in spot.known if its == type]) and self.chance(0.6):
            return self.one_of(known)
        if type in self.leaves and self.chance(0.6):
            return self.one_of(self.leaves[type])
        if type in PLAIN:
            return self.one_of(one for one in PLAIN[type] if not (spot.quoted and '"' in one))
        item = type.removeprefix("list of ")
        return f"[{', '.join(self.leaf(item, spot) for _ in range(self.random.randint(1, 3)))}]"

    def shapes(self, type, spot, depth):
        def of(wanted):
            return self.formula(wanted, spot, depth)

        other = self.one_of(COMMON)
        shapes = [lambda: f"({of(type)} if {self.test(spot, depth)} else {of(type)})"]
        fields = self.fields + OWNED if self.risk else ()
        shapes += [lambda o=o, n=name: f"({of(o)}).{n}" for o, name, its in fields if its == type]
        if f"list of {type}" in TYPES:
            shapes.append(lambda: f"({of(f'list of {type}')})[{self.one_of(['1', '-1', of('number')])}]")
            shapes.append(lambda: f"first({self.each(type, spot, depth)})")
        if type == "number":
            shapes += [lambda: f"({of(type)} {self.one_of('+-*+-*/%')} {of(type)})"] * 3
            shapes += [lambda: f"(-{of(type)})", lambda: f"sum({self.each(type, spot, depth)})"]
            shapes.append(lambda: f"count({self.each(other, spot, depth)})")
        elif type == "switch":
            sort, equal = self.one_of(["card", "tile", "space", "piece"]), self.any_type()
            shapes += [
                lambda: f"({of('number')} {self.one_of(['<', '<=', '>', '>='])} {of('number')})",
                lambda: f"({of(equal)} {self.one_of(['==', '!='])} {of(equal)})",
                lambda: f"({self.test(spot, depth)} {self.one_of(['and', 'or'])} {self.test(spot, depth)})",
                lambda: f"(not {self.test(spot, depth)})",
                lambda: f"({of(sort)} {self.one_of(['is', 'is not'])} {of(f'kind of {sort}')})",
                lambda: f"({of(other)} {self.one_of(['in', 'not in'])} {self.items(other, spot, depth)})",
                lambda: f"(can {self.call(self.action(), spot, depth + 1)})",
                lambda: f"{self.one_of(['any', 'all'])}({self.each(type, spot, depth)})",
                lambda: f"any({self.each(other, spot, depth)})",
            ]
        elif type == "text" and not spot.quoted:
            shapes += [lambda: self.text(spot)] * 2
        elif type in LISTS:
            item = type.removeprefix("list of ")
            shapes += [
                lambda: f"[{of(item)}, {of(item)}]",
                lambda: f"({of(type)} {self.one_of('+-')} {of(self.one_of([type, item]))})",
                lambda: f"({self.each(item, spot, depth)})",
                lambda: f"({self.items(item, spot, depth)} + [])",
            ]
            shapes += [lambda: f"({of(item)} .. {of(item)})"] * (item == "number")
            shapes.append(lambda: "({} in {})".format(*self.source(item, spot, depth, sifted=True)))
        return shapes

    def test(self, spot, depth=2):
        return self.formula(self.one_of(THINGS) if self.chance(0.15) else "switch", spot, depth)

    def text(self, spot):
        return f'"a {{{self.formula(self.any_type(), replace(spot, pure=True, quoted=True), 1)}}}"'

    def items(self, item, spot, depth):
        wider = [one for one in STANDS_FOR_LIST.get(f"list of {item}", ()) if one != item]
        return self.formula(self.one_of([*wider, f"list of {item}"]), spot, depth)

    def source(self, item, spot, depth, sifted=False):
        """A new name, what follows its `in`, and the spot that knows it. If `sifted`, it has a `where` or a `by`."""
        name, text = self.fresh(), self.items(item, spot, depth)
        inner, tested = spot.knowing((name, item, False)), self.chance(0.3)
        text += f" where {self.test(inner.looking, depth)}" if tested else ""
        if self.chance(0.3) or (sifted and not tested):
            text += f" by {self.formula('number', inner.looking, depth)}"
        return name, text, inner

    def each(self, item, spot, depth):
        name, source, inner = self.source(self.one_of([item, *COMMON]), spot, depth)
        return f"{self.formula(item, inner, depth)} for {name} in {source}"

    def action(self):
        own = [one for one in self.own if one.sort == "action"]
        if own and self.chance(0.4):
            return self.one_of(own)
        form = self.form([one for one in FORMS if one.sort == "action"])
        return self.action() if form.name in ("win", "lose", "tie") and self.chance(0.8) else form

    def block(self, spot, depth, most=2):
        lines = []
        for _ in range(self.random.randint(1, most)):
            simple = [self.deed, self.deed, self.deed, self.let, self.assign, self.assign, self.say, self.stop]
            nested = [self.branch, self.loop, self.repeat, self.choose, self.choose, self.menu, self.race]
            more, spot = self.one_of(simple + nested * (depth > 0))(spot, depth - 1)
            lines += more
        return lines

    def effect(self, spot, most=2):
        return "\n".join(self.block(spot, 2, most)) + "\n"

    def deed(self, spot, _):
        return [self.call(self.action(), spot, 2)], spot

    def let(self, spot, _):
        name, type = self.fresh(), self.any_type()
        declared = f" as {type}" if self.chance(0.3) else ""
        return [f"let {name}{declared} = {self.formula(type, spot, 3)}"], spot.knowing((name, type, True))

    def assign(self, spot, _):
        owner, field, its = self.one_of(self.fields)
        kept = self.any_type()
        places = [(slot(kept), kept)] * 2 + [(f"({self.formula(owner, spot, 1)}).{field}", its), ("pot", "number")]
        place, type = self.one_of(places + [(name, type) for name, type, settable in spot.known if settable])
        signs = ["+=", "-=", "*=", "/="] if type == "number" else ["+=", "-="] if type in LISTS else []
        if type in LISTS and self.chance(0.2):
            item = self.formula(type.removeprefix("list of "), spot, 2)
            sign = self.one_of(["=", "+="]) if type == "list of number" else "="
            return [f"if any({place} + {place}): {place}[{self.one_of(['1', '-1'])}] {sign} {item}"], spot
        return [f"{place} {self.one_of(['=', *signs])} {self.formula(type, spot, 3)}"], spot

    def say(self, spot, _):
        verb = "say" if self.chance(0.5) else f"tell {self.one_of([self.leaf('player', spot), 'players'])}"
        return [f"{verb} {self.text(spot)}"], spot

    def stop(self, spot, _):
        form = self.action()
        first = f"{form.name}({self.leaf(form.takes[0][1], spot)})" if form.takes else form.name
        return [f"if {self.test(spot, 1)}: stop {self.one_of(['', 'turn', form.name, first, f'turn, {first}'])}"], spot

    def otherwise(self, spot, depth, odds=0.5):
        return ["else:", *indented(self.block(spot, depth))] if self.chance(odds) else []

    def branch(self, spot, depth):
        lines = []
        for word in ["if", "elif"][: self.random.randint(1, 2)]:
            lines += [f"{word} {self.test(spot)}:", *indented(self.block(spot, depth))]
        return lines + self.otherwise(spot, depth), spot

    def loop(self, spot, depth):
        name, source, inner = self.source(self.any_type().removeprefix("list of "), spot, 1)
        leaving = [f"if {self.test(inner, 1)}: break"] * self.chance(0.2)
        return [f"for {name} in {source}:", *indented(self.block(inner, depth) + leaving)], spot

    def repeat(self, spot, depth):
        name = self.fresh()
        body = [f"{name} += 1", *self.block(spot, depth)]
        return [f"let {name} = 0", f"while {name} < 2 and {self.test(spot)}:", *indented(body)], spot

    def heading(self, spot):
        verb = self.one_of(["chooses", "chooses", "may choose", "may choose", "must choose"])
        clauses = [f"asking {self.text(spot)}"] * self.chance(0.4)
        clauses += [f"passing {self.text(spot)}"] * (verb != "chooses" and self.chance(0.3))
        if self.chance(0.2):
            name, source, spot = self.source("player", spot, 1)
            return f"each {name} in {source} {verb}", clauses, spot
        return f"({self.formula('player', spot, 1)}) {verb}", clauses, spot

    def choose(self, spot, depth):
        item = self.any_type()
        item = item if f"list of {item}" in TYPES else "card"
        heading, clauses, asked = self.heading(spot)
        name, source, inner = self.source(item, asked.looking, 2)
        several = self.chance(0.25)
        if self.chance(0.15):
            item, inner = "number", asked.looking.knowing((name, "number", False))
            ends = [self.leaf(item, asked), *["20000", "1000000000000"] * (not several and self.chance(0.5))]
            source = f"{self.leaf(item, asked)}..{self.one_of(ends)}"
        clauses += [f"label {self.text(inner)}"] * self.chance(0.2)
        clauses += [f"prefer {self.formula('number', inner)}"] * self.chance(0.5)
        if self.rule and asked is spot:
            self.questions.append((self.rule, name, item))
        if several:
            fewest, most = self.leaf("number", asked), self.leaf("number", asked)
            heading += " " + self.one_of(["2", "0..2", "1..pot", most, f"{fewest}..{most}"])
            inner = inner.knowing((name, f"list of {item}", False))
        body = clauses + self.block(replace(inner, pure=False), depth)
        return [f"{heading} {name} from {source}:", *indented(body), *self.otherwise(asked, depth, 0.7)], spot

    def menu(self, spot, depth):
        outer, (heading, lines, spot) = spot, self.heading(spot)
        for _ in range(self.random.randint(1, 3)):
            test = f" if {self.test(spot.looking)}" if self.chance(0.4) else ""
            hint = [f"prefer {self.formula('number', spot.looking)}"] * self.chance(0.5)
            deed = self.text(spot) + test
            if self.chance(0.3):
                lines.append(self.one_of([deed, f"{deed}: {self.deed(spot, 0)[0][0]}"]))
            else:
                lines += [f"{deed}:", *indented(hint + self.block(spot, depth, 1))]
        return [f"{heading}:", *indented(lines), *self.otherwise(spot, depth)], outer

    def race(self, spot, _):
        name, (racer, source, inner) = self.fresh(), self.source("player", spot, 1)
        terms = [
            f"asking {self.text(spot)}",
            f"tries {self.leaf('number', spot)}",
            f"seconds {self.leaf('number', spot)}",
        ]
        body = [*(term for term in terms if self.chance(0.5)), f"try {self.test(inner)}"]
        lines = [f"let {name} = race {racer} in {source}:", *indented(body)]
        return lines, spot.knowing((name, "list of player", True))

    def define(self, name, sort):
        takes = tuple((self.fresh(), self.any_type()) for _ in range(self.random.randint(0, 2)))
        form = Form(name, sort, takes, self.any_type() if sort == "value" or self.chance(0.5) else "")
        entry = {"takes": dict(takes)} if takes else {}
        entry |= {"gives": form.gives} if form.gives else {}
        spot = self.moment(form, "after" if sort == "action" else "", Spot())
        self.rule = form if sort == "action" else None
        if sort == "action":
            entry |= {"do": self.effect(spot), **self.limit(self.moment(form, "", Spot()))}
        else:
            entry["is"] = self.with_lets(form.gives, spot)
        self.own.append(form)
        self.rule = None
        phrase = " and ".join(["so", *(f"{{{name}}}" for name, _ in takes)])
        return entry | self.headed() | ({"phrase": phrase} if self.chance(0.3) else {})

    def with_lets(self, type, spot):
        lines, spot = [], spot.looking
        while self.chance(0.3):
            more, spot = self.let(spot, 0)
            lines += more
        return "\n".join([*lines, self.formula(type, spot)])

    def headed(self):
        keys = {"title": self.one_of(WORDS), "shown": self.chance(0.5)}
        return {key: value for key, value in keys.items() if self.chance(0.2)}

    def limit(self, spot):
        spans = self.random.sample(["turn", "round", "game"], self.random.randint(1, 3))
        limit = {span: self.one_of([0, 1, 1, 2, "stake", 10**6]) for span in spans}
        limit |= {"each": self.formula("player", spot.looking, 1)} if self.chance(0.4) else {}
        return {"limit": limit} if self.chance(0.3) else {}

    def moment(self, form, timing, spot):
        spot = spot.knowing(*((name, type, False) for name, type in form.takes))
        return spot.knowing(("result", form.gives, True)) if form.gives and timing in ("after", "instead") else spot

    def hooked(self):
        """An action to name. Of a built-in with several forms only the first: a card is offered at no other."""
        form = Form("turn", "action", (("who", "player"),)) if self.chance(0.25) else self.action()
        return next((one for one in FORMS if one.name == form.name), form)

    def condition(self, spot):
        return {"if": self.test(spot.looking, 1)} if self.chance(0.4) else {}

    def trigger(self, spot):
        timing = self.one_of(["before", "instead", "after", "during", "forbid", "adjust", "adjust"])
        entry = {"stage": self.one_of(["first", "add", "scale", "last"])} if self.chance(0.3) else {}
        entry |= self.headed()
        if timing == "adjust":
            name, type, inner = self.adjustable(spot)
            inner = inner.knowing(("it", type, False)).looking
            return {"adjust": name, "to": self.formula(type, inner), **entry, **self.condition(inner)}
        form = self.hooked()
        inner = self.moment(form, timing, spot)
        entry |= {timing: form.name, **self.condition(inner)}
        if timing != "forbid":
            again = f"{form.name}({', '.join(name for name, _ in form.takes)})\n"
            entry["do"] = self.effect(inner, 1) + again * (timing == "instead" and self.chance(0.7))
            entry |= self.limit(inner)
            if timing == "during" or self.chance(0.3):
                entry |= {"may": self.formula("player", inner.looking, 1), **self.offer(inner)}
        return entry

    def offer(self, spot):
        entry = {"label": self.text(spot)[1:-1]} if self.chance(0.3) else {}
        return entry | ({"prefer": self.formula("number", spot.looking)} if self.chance(0.3) else {})

    def adjustable(self, spot):
        if self.questions and self.chance(0.4):
            rule, name, item = self.one_of(self.questions)
            aspect, type = self.one_of([("chooser", "player"), ("choices", f"list of {item}"), ("prefer", "number")])
            inner = self.moment(rule, "", spot).knowing(*[(name, item, False)] * (aspect == "prefer"))
            return f"{rule.name}.{name}.{aspect}", type, inner
        form = self.form(
            [one for one in (*FORMS, *self.own, Form("stake", "value", (), "number")) if one.sort == "value"]
        )
        return form.name, form.gives, self.moment(form, "", spot)

    def way(self, offered):
        lasting = Spot((("this", "card", False), ("owner", "player", False), ("charge", "number", True)))
        entry, spot = {}, lasting
        if offered:
            form, timing = self.hooked(), self.one_of(["before", "instead", "after", "during"])
            spot = self.moment(form, timing, spot)
            entry = {"when": {timing: form.name, **self.condition(spot)}, **self.offer(spot)}
            entry |= {"played_from": "hand"} if self.chance(0.1) else {}
        for _ in range(self.one_of([0, 1, 1, 2])):
            name, item = self.fresh(), self.one_of(COMMON)
            entry.setdefault("targets", {})[name] = {"from": self.items(item, spot.looking, 1)}
            spot, lasting = spot.knowing((name, item, False)), lasting.knowing((name, item, False))
            if self.chance(0.3):
                entry["targets"][name] |= {"prefer": self.formula("number", spot.looking, 1), "asking": "Which?"}
        entry["effect"] = self.effect(spot, 1)
        if self.chance(0.2):
            entry["against"] = self.argument("list of player", spot.looking, 1)
        if self.chance(0.5):
            form = self.hooked()
            timing = self.one_of(["before", "after", "end_of"])
            entry["until"] = {timing: form.name, **self.condition(self.moment(form, "", lasting))}
        if self.chance(0.4):
            entry["triggers"] = {self.fresh(): self.trigger(lasting)}
        return entry

    def survey(self):
        """Keeps what built-ins make of the added things, which rules that roam over all types would seldom reach."""
        lines = []
        for type in self.leaves:
            forms = [one for one in FORMS if one.sort == "formula" and one.takes and one.takes[0][1] == type]
            for form in (self.form(forms) for _ in range(3 if forms else 0)):
                self.called.add(form.signature)
                more = (self.argument(its, Spot(), 0, "T" in form.signature) for _, its in form.takes[1:])
                lines.append(f"{slot(form.gives)} = {form.name}({', '.join([self.one_of(self.leaves[type]), *more])})")
        return "".join(f"{line}\n" for line in lines)

    def ruleset(self):
        game, player = copy.deepcopy(FAIR), Spot((("who", "player", False),))
        (furnisher := Furnisher(self.random, game)).furnish()
        self.leaves, self.fields = furnisher.leaves, FIELDS + furnisher.fields
        game["state"]["game"] |= {slot(type): {"type": type} for type in TYPES}
        game["values"] = {"worked": self.define("worked", "value")}
        for name in ["act", "deed"][: self.random.randint(0, 2)]:
            game["actions"][name] = self.define(name, "action")
        self.rule = Form("turn", "action", (("who", "player"),))
        game["actions"]["setup"] = {"do": SETUP + (self.survey() if self.chance(0.4) else "")}
        game["actions"] |= {"turn": {"takes": {"who": "player"}, "do": self.effect(player, 4)}}
        self.rule = None
        if triggers := {self.fresh(): self.trigger(Spot()) for _ in range(self.random.randint(0, 3))}:
            game["triggers"] = triggers
        for name in ("charm", "hex", "gift"):
            if self.chance(0.3):
                card = {"state": {"charge": {"default": 0}}, **self.way(name != "gift")}
                card |= {"also": {"twist": self.way(True)}} if self.chance(0.2) else {}
                card |= {"while_in": "hand"} if "until" not in card and self.chance(0.2) else {}
                game["cards"]["tricks"][name] = card
        if self.chance(0.3):
            game["spaces"]["well"]["land"] = self.effect(player.knowing(("space", "space", False)), 1)
        if self.chance(0.2):
            game["values"]["score"] = {"takes": {"who": "player"}, "is": self.formula("number", player.looking)}
        if self.chance(0.3):
            game["facts"] = {"so": {"about": self.one_of(WORDS), "is": self.with_lets("switch", Spot())}}
        game["figures"] = {"tracked": {"is": self.formula("number", Spot().looking)}}
        return game
