rulerun: 1
name: Hooks
about: Triggers on the built-ins. Each waits for an example to set its state.
extends: game.yaml

options:
  last_starts: {default: false}

state:
  game:
    backwards: {default: false}
    spy: {type: player}
    dark: {default: false}
    barred: {type: space}
    fence_from: {type: space}
    fence_to: {type: space}

triggers:
  late_start: {adjust: first_player, if: last_starts, to: last(players)}
  turn_about: {adjust: next_player, if: backwards, to: last(others(who))}
  spying: {adjust: sees, if: who == spy, to: "true"}
  darkness: {adjust: works, if: dark and card is lamp, to: "false"}
  bar: {forbid: move, if: barred and to == barred}
  fence:
    about: A step that only a bull can make, though the way back is open.
    forbid: step
    if: from == fence_from and to == fence_to and piece is not bull
  count_refills: {after: refill, do: pot += 1}
  count_expiries: {after: expire, do: pot += 10}
