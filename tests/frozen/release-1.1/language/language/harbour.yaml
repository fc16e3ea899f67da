rulerun: 1
name: Harbour
about: A made-up game with the keys that no bundled game needs.
players: {min: 2, max: 3, seats: [red, green, blue]}
state:
  game:
    bells: {default: 0}
    gusts: {default: 0}
    flags: {default: 0}
  card:
    cargo: {default: 0}
  die:
    wear: {title: Wear, about: How often it was rolled., default: 0, min: 0, max: 2, look: {symbol: w}, seen_by: everyone}
    paint: {default: plain, choices: [plain, gilt], seen_by: owner}
    cursed_by: {type: player, seen_by: nobody, shown: false}
dice:
  bone: {sides: 6, of: player, copies: 2, seen_by: everyone}
boards:
  bay: {grid: {columns: 2, rows: 2, cells: squares}}
cards:
  fleet:
    ship:
      suit:
        oars:
        sails: {title: Canvas, about: Needs wind., copies: 2, tags: tall, has: {cargo: 3}, look: {symbol: s}}
      rank:
        1:
        admiral: {title: Flagship, about: Leads., copies: 2, tags: proud, has: {cargo: 9}, look: {corner: A}}
  luck:
    breeze:
      triggers:
        gust: {title: Gusts, shown: false, after: ring, limit: {turn: 1, round: 2, game: 3, each: who}, do: gusts += 1}
      also:
        hoisted:
          when: {before: ring, if: who == owner}
          until: {after: turn, if: turn_number == 12}
          triggers:
            flutter: {title: Flags, shown: false, after: ring, limit: {turn: 2, round: 3, game: 4, each: owner}, do: flags += 1}
zones:
  quay: {starts_with: fleet, look: {style: spread}}
  hand: {of: player}
  sky:
actions:
  ring: {takes: {who: player}}
  toll:
    limit: {round: 2}
    do: bells += 1
  turn:
    takes: {who: player}
    do: |
      for n in 1..3:
        ring(who)
        toll()
      for die in who.bone:
        roll(die)
        die.wear += 1
      if turn_number == 12: win(who)
