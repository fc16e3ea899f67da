rulerun: 1
name: Teams of two
extends: zombies
about: Both of a team must reach the Helipad.

change: {players: {min: 4}}
values:
  team:
    about: The first two seats are a team, and so on. An odd player out is alone.
    takes: {who: player}
    is: mate in players where (mate.seat_number + 1) / 2 == (who.seat_number + 1) / 2
triggers:
  wait_for_your_mate:
    about: Both must reach the helicopter.
    forbid: airlift
    if: not all(mate.on_helipad for mate in who.team)
  spare_your_mate: {about: No card is played against a team-mate., adjust: opponents, to: it - who.team}
  win_together:
    about: A team wins as one.
    instead: win
    do: win(flatten(who.team for who in winners), reason)
