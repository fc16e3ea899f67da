# yaml-language-server: $schema=../../schemas/ruleset.schema.json
rulerun: 1
part_of: ../jailbreak.yaml
about: The straightjacket.

actions:
  struggle:
    about: An unmodified 6 gets you out of the straightjacket.
    shown: false
    phrase: "{who} struggles with the straightjacket"
    takes: {who: player}
    do: |
      let rolled = roll(d6)
      say "{who} struggles with the straightjacket, and rolls {rolled}."
      if rolled == 6:
        shed_jacket(who)

  shed_jacket:
    about: Once off, it stays off until you die in the jail.
    shown: false
    phrase: "{who} takes off the straightjacket"
    takes: {who: player}
    do: |
      who.jacketed = false
      say "{who} is out of the straightjacket!"

triggers:
  jacket_roll:
    title: The straightjacket
    about: >
      You start in a straightjacket. Before anything else in your turn, roll the die: an unmodified 6 gets you out of it
      for good, unless you die in the jail and so wake in a new one.
    before: turn
    if: who.jacketed
    do: struggle(who)

  jacket_needs_three:
    title: The straightjacket
    about: In it, a 3 is enough to get by a zombie.
    adjust: roll_needed
    if: who.jacketed
    to: 3

  jacket_only_dodges:
    title: The straightjacket
    about: In it you can only dodge, and bullets do not help. Each failure costs a life.
    instead: strike
    if: who.jacketed
    do: |
      if shortfall(who, rolled) == 0:
        dodge(who)
      else:
        say "Bullets are no help in the straightjacket."
        wound(who)

  jacket_stills_items:
    title: The straightjacket
    about: In it you may lay items down, but they do nothing, and you cannot use them.
    adjust: works
    if: card is item and card in card.owner.items and card.owner.jacketed
    to: false

  jacket_bars_items:
    about: Nor can you use them.
    shown: false
    forbid: play
    if: who.jacketed and card in who.items

  jacket_after_death:
    about: Whoever dies in the jail wakes in a straightjacket again.
    shown: false
    before: die
    if: who.jailed
    do: who.jacketed = true

  wake_in_the_jacket:
    about: The table is told so.
    after: die
    if: who.jacketed
    do: say "{who} wakes in a straightjacket."

facts:
  jackets_stay_in_jail:
    about: Only a prisoner wears a straightjacket.
    is: all(who.jailed for who in players where who.jacketed)

state:
  player:
    jacketed: {title: Straightjacket, default: true}
