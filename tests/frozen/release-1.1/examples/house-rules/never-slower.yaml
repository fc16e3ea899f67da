rulerun: 1
name: Never slower than your life
extends: zombies
about: You never move fewer squares than you have life.

triggers:
  never_slower:
    about: Your movement roll is never less than your life.
    after: movement_roll
    stage: last
    if: result < who.life
    do: |
      result = who.life
      say "{who} is never slower than their life, which makes it {result}."
