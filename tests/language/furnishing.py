"""Adds components of random shapes and sizes to the game in fair.yaml, for the inventor's rules to use."""

from rulerun.ruleset.layouts import HOLE

SEATS = ("red", "green", "blue")
WORDS = ["Big", "a: b", "Ünï 😀", "7", "<b>&"]


class Furnisher:
    """`leaves` has, by type, the formulas that name what has been added, and `fields` the state."""

    def __init__(self, random, game):
        self.random, self.game, self.leaves, self.fields = random, game, {}, []

    def furnish(self):
        for add in (self.grid, self.points, self.loop, self.deck, self.dice):
            if self.random.random() < 0.4:
                add()
        for zone in self.game["zones"]:
            style = self.random.choice(["pile", "spread", "fan", "trick"])
            self.game["zones"][zone] = (self.game["zones"][zone] or {}) | self.some(look={"style": style})
        self.game["tiles"]["streets"]["cross"] |= self.some(look={"landmark": True, "icon": "M2 2H22V22Z"})
        self.game["players"] |= self.some(looks={"red": {"colour": "#801010", "symbol": "😀"}})
        self.game["dice"]["weather"] |= self.some(looks={"sun": {"symbol": "*"}})
        self.game["state"]["space"]["marks"]["look"] |= self.some(arrow=True)
        self.game["state"]["player"] |= self.some(mood={"choices": ["slow", "fast"]})
        self.game["state"]["space"] |= self.some(lord={"type": "player", "default": "blue", "look": {"style": "tint"}})

    def some(self, **keys):
        return {key: value for key, value in keys.items() if self.random.random() < 0.5}

    def word(self):
        return self.random.choice(WORDS)

    def size(self, least, most):
        """`stake` is an option, and is 2."""
        return self.random.choice(["stake", *range(least, most + 1)])

    def names(self, type, *leaves):
        self.leaves.setdefault(type, []).extend(leaves)

    def board(self, name, entry, places, **look):
        where = [self.random.randint(-2, 9), self.random.random()]
        look = self.some(reserves={self.random.choice(SEATS): where}, **look)
        titles = {self.random.choice(places): self.word()}
        self.game["boards"][name] = entry | self.some(titles=titles, fill="plain", look=look)
        self.names("board", name)
        self.names("space", f"{name}[1]", f"{name}[-1]", f"{name}[{self.random.randint(1, len(places))}]")

    def grid(self):
        columns, rows = self.random.randint(1, 4), self.random.randint(1, 4)
        letters = [self.random.choices("+++HS" + HOLE * 2, k=columns) for _ in range(rows)]
        letters[-1][0] = "+"
        layout = self.random.choice(" \n").join(map("".join, letters))
        grid = self.random.choice([{"layout": layout}, {"columns": self.size(1, 4), "rows": self.size(1, 4)}])
        grid |= self.some(cells=self.random.choice(["hexagons"] * 3 + ["squares"]))
        edges = {side: self.random.choice(SEATS) for side in ("north", "east", "south", "west")}
        self.board("hive", {"grid": grid}, ["a1"], edges=self.some(**edges))

    def points(self):
        spots = [(column, row) for column in (1, 2, 3, 100) for row in (1, 2, 4)]
        spots = self.random.sample(spots, self.random.randint(1, 7))
        points = {self.random.choice([f"p{n}", n + 1]): list(spot) for n, spot in enumerate(spots)}
        lines = []
        for _ in range(self.random.randint(0, 4) * (len(points) > 1)):
            line = self.random.sample(list(points), self.random.randint(2, len(points)))
            lines.append(line + line[:1] * (len(line) > 2 and self.random.random() < 0.4))
        self.board("web", {"points": points} | ({"lines": lines} if lines else {}), list(points))
        self.game["spaces"] |= self.some(knot={"board": "web", "at": list(points)[:1], "joins": "knot"})

    def loop(self):
        tracks = {
            "circuit": {"last": self.size(1, 5), "loop": True, **self.some(first=-1, title=self.word())},
            "spur": {"last": 2, **self.some(loop=True, look={"style": "sharp", "route": {1: [0, 0], 2: [1, 1]}})},
        }
        crossings = self.some(crossings={"gate": {"circuit": 1, "spur": self.random.randint(1, 2)}})
        self.board("course", {"tracks": tracks, **crossings}, [1, "circuit.1"], style="sheet")
        self.game["spaces"] |= self.some(verge={"track": "spur", **self.some(at={2: {"marks": 3}})})
        self.names("track", *tracks)

    def deck(self):
        def label():
            look = self.some(corner="Q", colour="red", landmark=True)
            keys = {"about": self.word(), "title": self.word(), "tags": "court", "has": {"worth": 4}, "look": look}
            return self.some(copies=self.size(1, 2), **keys)

        suits = ["hearts", "orange", "moons"][: self.random.randint(1, 3)]
        ranks = self.random.choice([[1, 2], [-1, 0, "jack"], ["low", "high"], [7, 1000, "top"]])
        written = [self.random.choice([names, {name: label() for name in names}]) for names in (suits, ranks)]
        entry = {"rank": written[1], **self.some(suit=written[0])}
        self.game["cards"]["pack"] = {"pip": entry, **self.some(odd={"suit": "hearts", "rank": ranks[-1]})}
        own_set = {"of": "player", "starts_with": self.random.choice(["pack", {"pip": self.size(0, 2)}])}
        self.game["zones"]["purse"] = (zone := self.random.choice([own_set, {"starts_with": "pack"}]))
        zone |= self.some(shuffled=True, seen_by="owner" if zone is own_set else "nobody")
        self.names("zone of card", "active.purse" if zone is own_set else "purse")
        self.names("kind of card", "pip", *["hearts"] * ("suit" in entry))
        if zone["starts_with"] != {"pip": 0}:
            self.names("card", "every(pip)[1]", "every(pip)[-1]")

    def dice(self):
        seen = self.random.choice(["everyone", "nobody"])
        pool = {"sides": self.size(1, 3), "copies": self.size(1, 3), **self.some(count=2, seen_by=seen)}
        omen = {"faces": ["sun", "rain"], "of": "player", **self.some(seen_by=self.random.choice(["owner", seen]))}
        self.game["dice"] |= {"pool": pool, "omen": omen}
        self.game["state"]["die"] = {"held": {"default": False, **self.some(seen_by="nobody", shown=False)}}
        self.names("die of number", "pool[1]", "pool[-1]")
        self.names("list of die of number", "pool", "active.cup")
        self.names("die of text", "active.omen", "red.omen")
        self.fields += [("die of number", "held", "switch"), ("die of text", "held", "switch")]
