# yaml-language-server: $schema=../../schemas/ruleset.schema.json
rulerun: 1
name: Go
about: >-
  Go on a small board. Surround stones to capture them. No move may be suicide or bring back an earlier position. After
  two passes in a row, or the last turn allowed, the larger area wins.
players:
  min: 2
  max: 2
  seats: [black, white]
  looks:
    black: {symbol: X, colour: black}
    white: {symbol: O, colour: white}

options:
  komi: {default: 2, min: 0, max: 25, about: "The points that White gets for going second. White also wins a level score."}
  most_turns: {default: 80, min: 2, max: 300, about: The game is scored after this many turns at the latest.}

boards:
  points: {grid: {columns: 5, rows: 5}}

state:
  game:
    passes: {default: 0, about: Passes in a row.}
    history: {type: list of text, shown: false, about: Every position so far.}
  player:
    area: {default: 0, about: Your points at the end.}
  space:
    stone: {type: player, about: Whose stone is on the point.}

actions:
  setup:
    about: The empty board is the first position.
    do: history += position()

  turn:
    about: Place a stone or pass.
    takes: {who: player}
    do: |
      let open as list of space = []
      for point in points where not point.stone:
        if legal(who, point):
          open += point
      who may choose point from open:
        asking "Where do you place your stone?"
        passing "Pass"
        prefer 1 if any(other in touching(point) where other.stone != who) else -1
        let taken = place(who, point)
        history += position()
        passes = 0
        say "{who} plays {point}."
        if any(taken):
          say "{who} captures {plural(count(taken), 'stone')}."
      else:
        passes += 1
        say "{who} passes."
      if passes == 2 or turn_number >= most_turns:
        count_up()

  place:
    about: Put the stone down, and take off each rival group that has no liberty left.
    takes: {who: player, point: space}
    gives: list of space
    do: |
      let taken as list of space = []
      point.stone = who
      for other in touching(point):
        if other.stone == who.rival:
          let stones = group(other)
          if not any(liberties(stones)):
            for captive in stones:
              captive.stone = none
            taken += stones
      result = taken

  legal:
    about: Try the move and take it back. It must leave its group a liberty, and make a new position.
    takes: {who: player, point: space}
    gives: switch
    do: |
      let taken = place(who, point)
      let stones = group(point)
      let key = position()
      result = any(liberties(stones)) and key not in history
      point.stone = none
      for captive in taken:
        captive.stone = who.rival

  group:
    about: The stones of one colour, or the empty points, that are joined to a point.
    takes: {point: space}
    gives: list of space
    do: |
      let found = [point]
      let waiting = [point]
      while any(waiting):
        let here = first(waiting)
        waiting -= here
        for other in touching(here):
          if other.stone == point.stone and other not in found:
            found += other
            waiting += other
      result = found

  position:
    about: The board written down, one character for each point.
    gives: text
    do: |
      let key = ""
      for point in points:
        if not point.stone:
          key = "{key}."
        elif point.stone == first_player:
          key = "{key}X"
        else:
          key = "{key}O"
      result = key

  count_up:
    about: Your area is your stones, and the empty regions that touch your stones alone.
    do: |
      for point in points:
        if point.stone:
          point.stone.area += 1
        else:
          let region = group(point)
          let keepers = distinct(other.stone for other in border(region) where other.stone)
          if count(keepers) == 1:
            keepers[1].area += 1
      let second = first_player.rival
      second.area += komi
      win(first_player if first_player.area > second.area else second, "the count of areas")

values:
  rival: {about: The other player., takes: {who: player}, is: next_player(who)}
  touching:
    about: The points next to a point along the lines.
    takes: {point: space}
    is: other in neighbours(point) where other.row == point.row or other.column == point.column
  border:
    about: The points that touch a group from outside.
    takes: {members: list of space}
    is: distinct(flatten(touching(member) for member in members)) - members
  liberties:
    about: The empty points that touch a group.
    takes: {stones: list of space}
    is: point in border(stones) where not point.stone
