rulerun: 1
name: Referee in the jail
extends: jailbreak
include: referee.yaml

triggers:
  way_out:
    before: leave_jail
    do: |
      if who.due: breach("an escape before the roll is paid for")
      if who in the(hysterical_paralysis).against and not the(hysterical_paralysis).in_force:
        breach("an escape in a lost turn")
