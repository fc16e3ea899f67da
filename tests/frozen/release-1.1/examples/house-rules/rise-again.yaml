rulerun: 1
name: The dead rise
extends: zombies
about: A dead player leaves a zombie behind.

triggers:
  rise_again:
    about: A dead player leaves a zombie where they fell, or on the nearest free square.
    before: die
    do: add(zombie, first(square in connected(who.square) where not square.zombie))
