rulerun: 1
ruleset: ../falling-target.yaml
set: {hand_size: 0}
scenarios:
  two_players: {expect: kill_target == 25}
  three_players: {players: 3, expect: kill_target == 22}
  four_players: {players: 4, expect: kill_target == 20}
  five_players: {players: 5, expect: kill_target == 17}
  six_players_win_at_fifteen:
    players: 6
    given: red.kills = 14
    do: kill(red, add(zombie, red.square))
    winners: [red]
