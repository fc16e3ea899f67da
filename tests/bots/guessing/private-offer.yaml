# yaml-language-server: $schema=../../../schemas/ruleset.schema.json
rulerun: 1
name: Private offer
about: The secret is whether player1 took or passed a private offer in the same turn.
players: {min: 2, max: 2}

state:
  player:
    took: {default: false, seen_by: owner}

triggers:
  pocket_coin:
    after: tempt
    may: who
    label: Pocket the coin
    do: who.took = true

actions:
  turn:
    takes: {who: player}
    do: |
      tempt(who)
      guess(who, next_player(who))

  tempt:
    takes: {who: player}

  guess:
    takes: {hider: player, guesser: player}
    do: |
      let truth = hider.took
      guesser chooses:
        asking "Was the offer taken or passed?"
        "Taken":
          win(guesser if truth else hider)
        "Passed":
          win(hider if truth else guesser)
