rulerun: 1
name: No exact count
extends: jumanji
about: Any roll that reaches the centre will do.

triggers:
  near_enough:
    about: A move that would pass the centre ends on it.
    instead: advance
    if: who.progress + steps > finish_line
    do: advance(who, finish_line - who.progress)
