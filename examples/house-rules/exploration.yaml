rulerun: 1
name: Exploration
extends: zombies

triggers:
  only_at_the_edge: {about: A tile is drawn only from an open exit., forbid: explore, if: who.square not in open_exits}
  reaching_the_edge: {about: Reaching one draws it., after: head_for, do: explore(who)}
  laid_right_there:
    about: The tile is laid at that exit, if it fits there.
    adjust: legal_placings
    to: spot in it where any(player in players where player.square in spot.joins)
  scouting: {about: Bots head for an open exit., adjust: destination, if: not the(helipad).placing, to: first((square in connected(who.square) where square in open_exits) + it)}
