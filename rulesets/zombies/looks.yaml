# yaml-language-server: $schema=../../schemas/ruleset.schema.json
rulerun: 1
part_of: ../zombies.yaml
about: How the map and the pieces are drawn.

change:
  spaces.road: {look: {colour: grey}}
  spaces.building: {look: {colour: brown}}
  spaces.door: {look: {colour: orange}}
  spaces.ground: {look: {colour: teal}}
  pieces.zombie: {look: {symbol: z, colour: green}}
  state.space.heart: {look: {symbol: "+", colour: red}}
  state.space.bullet: {look: {symbol: "!", colour: yellow}}
