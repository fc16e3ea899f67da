rulerun: 1
name: Referee
about: >
  Watches for what no card may bring about, and ends the game at a breach. It keeps its own books, and uses only names
  that format 1 had.
extends: dodge

actions:
  breach: {takes: {what: text}, do: 'tie("breach: {what}")'}

triggers:
  fresh_turn:
    before: turn
    stage: first
    do: |
      who.bullets += 1 # With more bullets, more rolls come with a question.
      who.got_by = none
      who.fell = false
      allowed = 0
      walked = 0

  roll_is_made:
    before: strike
    stage: first
    do: |
      who.rolled_at = who.square.zombie
      who.due = rolled != 3 and shortfall(who, rolled) > 0
      who.last_roll = rolled
  paid_in_life: {before: wound, do: who.due = false}
  paid_in_full:
    before: die
    do: |
      who.due = false
      who.fell = true
  paid_in_bullets:
    before: shoot
    do: |
      who.due = false
      if who.square.zombie != who.rolled_at: breach("a roll kills another zombie")
  slipped_by:
    before: dodge
    do: |
      who.got_by = who.square.zombie
      if who.square.zombie != who.rolled_at: breach("a roll dodges another zombie")
      if who.roll_needed == 4 and shortfall(who, who.last_roll) == 0: breach("a roll that kills is a dodge")
  roll_is_over:
    after: strike
    stage: last
    do: |
      if who.due and shortfall(who, rolled) > 0: breach("a roll is not paid for")
      who.due = false
  gains_first:
    before: scavenge
    if: who.due and not who.square.zombie
    do: breach("a token is taken before the roll is paid for")
  flies_first: {before: airlift, if: who.due, do: breach("a flight before the roll is paid for")}

  may_walk: {before: walk, if: who == active, do: "allowed = max(allowed, steps)"}
  takes_a_step:
    before: step
    if: piece == active.pawn
    do: |
      walked += 1
      if walked > allowed: breach("more steps than the roll")
      if active.engaged and active.square.zombie != active.got_by: breach("a pawn walks away from a fight")
  move_is_over:
    after: travel
    if: who.engaged and who.square.zombie != who.got_by and not who.fell
    do: breach("a move ends with no fight")

state:
  game:
    allowed: {default: 0}
    walked: {default: 0}
  player:
    last_roll: {default: 0}
    due: {default: false}
    fell: {default: false}
    rolled_at: {type: piece}
    got_by: {type: piece}
