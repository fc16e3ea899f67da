rulerun: 1
name: Exploration
extends: zombies
about: A tile is drawn only when your pawn reaches an open exit, and is laid there. Bots go looking for one.
triggers:
  only_at_the_edge: {forbid: explore, if: who.square not in open_exits}
  on_arrival: {after: head_for, if: who == active, do: explore(who)}
  laid_right_there: {adjust: legal_placings, to: spot in it where active.square in spot.joins}
  scouting:
    adjust: destination
    if: any(open_exits) and not the(helipad).placing
    to: first(exit in open_exits by distance(exit, who.square))
