rulerun: 1
name: No timer
extends: jumanji
about: Four rescue dice are thrown once, and one match rescues.

triggers:
  one_throw:
    about: The table throws four rescue dice once, and one match rescues.
    instead: rescued
    do: |
      let faces = roll(rescue) for n in 1..4
      result = any(matches(face, card) for face in faces)
      say "The dice show {faces}: {'rescued!' if result else 'no rescue.'}"
