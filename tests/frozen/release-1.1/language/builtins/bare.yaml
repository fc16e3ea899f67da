rulerun: 1
name: Bare
about: The road has only the lane, and there are no tiles.
extends: game.yaml
remove:
  - tiles.streets.rose
  - tiles.streets.hook
  - tiles.streets.straight
  - tiles.streets.stub
  - tiles.streets.cross
  - tiles.blocks.ring
change:
  boards.road:
    tracks:
      lane: {first: 0, last: 3}
    crossings: null
