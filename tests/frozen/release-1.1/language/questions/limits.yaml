rulerun: 1
name: Limits
players: {min: 3, max: 3, seats: [red, green, blue]}
state:
  game:
    again: {default: false}
    notes: {type: list of text}
actions:
  turn:
    takes: {who: player}
    do: |
      for n in 1..3: ring(who)
  ring: {takes: {who: player}}
  rest:
    takes: {who: player}
    limit: {game: 2, turn: 1, each: who}
    do: notes += "rest {who}"
triggers:
  twice_a_turn: {after: ring, limit: {turn: 2}, do: notes += "turn"}
  once_a_round: {after: ring, limit: {round: 1}, do: 'notes += "round {round_number}"'}
  once_each: {after: ring, if: who != green, limit: {game: 1, each: who}, do: 'notes += "once {who}"'}
  offered: {before: ring, may: who, limit: {round: 1}, do: 'notes += "offer {who}"'}
  tired: {after: ring, do: rest(who)}
  extra_turn: {adjust: next_player, if: again, to: who}
