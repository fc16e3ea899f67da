rulerun: 1
name: Café Dash
about: A made-up game that uses every section.
players: {min: 2, max: 3, seats: [red, green, blue], looks: {red: {colour: "#ff0000"}}}

options:
  lead: {default: 0, min: 0, max: 6}
  gentle: {default: false}
  pace: {default: slow, choices: [slow, fast]}

state:
  player:
    coins: {default: 3, min: 0, max: 5}
    tired: {default: false, shown: false}

dice:
  number: {sides: 8}
  weather: {faces: [sun, rain], looks: {sun: {symbol: S}}}

boards:
  road:
    fill: plain
    tracks:
      red: {last: 10, look: {route: {1: [0, 0], 10: [4.5, 2]}}}
      green: {first: 0, last: 10}
    crossings:
      bridge: {red: 4, green: 5}

spaces:
  plain:
  café:
    at: [3, 7]
    land: |
      if who.tired:
        who.coins -= 1

tiles:
  town:
    square: {layout: R}

cards:
  luck:
    tip:
      copies: 2
      when: {after: turn, if: who == owner}
      targets: {friend: players}
      effect: friend.coins += 1
      triggers:
        quick: {adjust: speed, to: it + 1}

pieces:
  pawn: {of: player}

zones:
  deck: {starts_with: luck, shuffled: true, seen_by: nobody}

values:
  speed: {is: 1}

actions:
  turn:
    takes: {who: player}
    do: who.coins += speed

triggers:
  rich:
    after: turn
    if: who.coins == 5
    do: win(who)

figures:
  purse: {is: 0}
