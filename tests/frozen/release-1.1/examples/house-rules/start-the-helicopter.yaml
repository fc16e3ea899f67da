rulerun: 1
name: Start the helicopter
extends: zombies
about: It takes a 6 to fly out.

triggers:
  engine_is_cold: {about: Reaching the helicopter is not enough., forbid: airlift, if: not engine_running}
  turn_the_key:
    about: At the helicopter you may give up your move to roll. A 6 starts it.
    instead: travel
    if: who.on_helipad
    may: who
    prefer: 1  # bots always try
    do: |
      engine_running = engine_running or roll(d6) == 6
      say "The engine {'roars!' if engine_running else 'coughs and dies.'}"
      look_around()
state: {game: {engine_running: {default: false}}}
