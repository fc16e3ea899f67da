rulerun: 1
name: Zombie master
extends: zombies
about: The last seat has no pawn, moves all the zombies, and wins at the third death.

state: {game: {deaths: {default: 0, about: How often anybody has died.}}}
values:
  master: {about: The last seat is the zombie master., is: last(everyone)}
triggers:
  no_pawn:
    about: The master has no pawn, no cards and no turn.
    before: setup
    do: sit_out(master, "Zombie master")
  master_rolls: {about: The master rolls for the zombies., instead: zombie_roll, do: result = zombie_roll(master)}
  master_moves: {about: The master moves them., instead: move_zombies, do: "move_zombies(master, number)"}
  master_scores: {about: The master's score is in deaths., adjust: score, if: who == master, to: 20 * deaths - 40}
  third_death:
    about: The master wins at the third death.
    after: die
    do: |
      deaths += 1
      say "That makes {plural(deaths, 'death')} for {master}."
      if deaths == 3: win(master, "the third death")
