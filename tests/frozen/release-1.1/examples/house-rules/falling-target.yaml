rulerun: 1
name: A target for every table
extends: zombies
about: The more players, the fewer zombies win.

triggers:
  falling_target:
    about: The zombies needed to win are 25, 22, 20, 17 and 15 for two to six players.
    adjust: kill_target
    to: "[25, 22, 20, 17, 15][count(players) - 1]"
