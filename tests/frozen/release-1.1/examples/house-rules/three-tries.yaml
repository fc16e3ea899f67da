rulerun: 1
name: Three tries at the straightjacket
extends: jailbreak
about: Roll up to three times a turn to get free.

triggers:
  three_tries:
    about: You roll up to three times a turn to get out of the straightjacket.
    instead: struggle
    do: |
      for attempt in 1..3:
        if who.jacketed:
          struggle(who)
