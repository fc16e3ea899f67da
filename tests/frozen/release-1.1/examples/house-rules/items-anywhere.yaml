rulerun: 1
name: Items anywhere
extends: zombies
about: An item can be laid wherever you stand, whatever building it names. So can an expansion's.

change:
  cards.item.when: {if: who == owner}
  cards.item.has: {laid_in: ""}  # so that bots make no detour
