rulerun: 1
name: Co-operative
extends: jumanji
about: Everyone wins once every pawn is home.

triggers:
  all_or_nobody:
    about: Everyone wins once every pawn is home.
    instead: finish
    do: |
      if all(who.home for who in players):
        win(players, "every pawn is home")
  rest_at_home: {about: A pawn that is home takes no more turns., forbid: turn, if: who.home}
