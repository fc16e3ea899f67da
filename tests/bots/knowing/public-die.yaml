# yaml-language-server: $schema=../../../schemas/ruleset.schema.json
rulerun: 1
name: Public die
about: The hidden state follows from a die that is rolled in the open in the same turn.
players: {min: 2, max: 2}

dice:
  d6: {sides: 6}

state:
  game:
    secret: {choices: [red, blue], default: red, seen_by: nobody}

actions:
  turn:
    takes: {who: player}
    do: |
      let pips = roll(d6)
      say "{who} rolls {pips}."
      secret = red if even(pips) else blue
      guess(who, next_player(who))

  guess:
    takes: {hider: player, guesser: player}
    do: |
      let truth = secret == red
      guesser chooses:
        asking "Which colour is it?"
        "Red":
          win(guesser if truth else hider)
        "Blue":
          win(hider if truth else guesser)
