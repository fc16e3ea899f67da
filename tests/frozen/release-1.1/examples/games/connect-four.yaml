# yaml-language-server: $schema=../../schemas/ruleset.schema.json
rulerun: 1
name: Connect Four
about: Take turns to drop a disc into a column. Four of your discs in a line win.
players:
  min: 2
  max: 2
  seats: [red, yellow]
  looks:
    red: {symbol: R, colour: red}
    yellow: {symbol: Y, colour: yellow}

options:
  line_length: {default: 4, min: 2, max: 7, about: How many discs in a line win.}

boards:
  rack: {grid: {columns: 7, rows: 6}, fill: hole, look: {colour: blue}}

spaces:
  hole: {look: {colour: blue, icon: M12 1a11 11 0 1 0 .01 0Z}}

state:
  game:
    openings: {type: list of space, shown: false, about: The lowest empty slot of each column that is not full.}
  space:
    disc: {type: player, about: Whose disc is in the slot.}

actions:
  setup:
    about: The rack starts empty.
    do: openings = slot in rack where slot.row == 1

  turn:
    about: >
      Drop a disc into any column that is not full. It falls to the lowest free slot. Four of your discs in a line,
      across, up or diagonally, win, and a full rack is a tie.
    takes: {who: player}
    do: |
      who chooses slot from openings by slot.column:
        asking "Where do you drop your disc?"
        prefer 200 if completes(who, slot) else 100 if completes(next_player(who), slot) else promise(who, slot)
        drop(who, slot)
        if completes(who, slot):
          win(who, "{line_length} in a line")
      if not any(openings):
        tie("the rack is full")

  drop:
    about: The disc fills its slot, and the next one in that column will rest on it.
    shown: false
    phrase: "{who} drops a disc into {slot}"
    takes: {who: player, slot: space}
    do: |
      slot.disc = who
      say "{who} drops a disc into {slot}."
      openings -= slot
      if slot.above:
        openings += slot.above

values:
  above:
    about: The next slot up, or none at the top.
    shown: false
    takes: {slot: space}
    is: space_at(rack, slot.column, slot.row + 1)
  completes:
    about: A slot completes a line for you if all the other slots of the line hold your discs.
    shown: false
    takes: {who: player, slot: space}
    is: any(line in lines(slot, line_length) where all(other.disc == who or other == slot for other in line))
  promise:
    about: Bots like a slot that lies on many lines, unless it lets the other player win just above.
    takes: {who: player, slot: space}
    is: 0 if slot.above and completes(next_player(who), slot.above) else count(lines(slot, line_length))
