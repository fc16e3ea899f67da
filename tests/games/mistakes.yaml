rulerun: 1
name: Mistakes
about: Counts what bots do to their own harm. `rulerun simulate jailbreak-town --with` this file prints the counts.
extends: jailbreak

triggers:
  sets_out:
    before: travel
    stage: first
    do: |
      moved = false
      had_wind = false
  steps_out: {before: step, if: piece == active.pawn, do: moved = true}
  takes_breath: {after: play, if: card is second_wind, do: had_wind = true}
  stays_put:
    after: travel
    if: not moved and any(reach(who.pawn, 1)) and who.square != the(entrance).centre
    do: |
      if had_wind: wasted_winds += 1
      if not can fight(who): idle_truces += 1
  walks_in_truce: {before: walk, if: not can fight(who), do: truces += 1}
  tidies: {before: tidy_hand, do: tidying = true}
  has_tidied: {after: tidy_hand, do: tidying = false}
  throws_away:
    before: discard
    if: tidying and who == active
    do: |
      if card is loose_strap and who.jacketed: lost_straps += 1
      if card is item: items_discarded += 1
  lays_an_item: {after: play, if: card in who.items, do: items_laid += 1}
  draws_a_zombie: {before: step, if: piece is zombie and to == active.square, do: own_goals += 1}

state:
  game:
    moved: {default: false}
    had_wind: {default: false}
    tidying: {default: false}
    wasted_winds: {default: 0}
    truces: {default: 0}
    idle_truces: {default: 0}
    lost_straps: {default: 0}
    items_laid: {default: 0}
    items_discarded: {default: 0}
    own_goals: {default: 0}

figures:
  wasted_winds: {about: Second Wind is played and the pawn stays., is: wasted_winds}
  truces: {about: Moves under Alternate Food Source., is: truces}
  idle_truces: {about: Those of them in which the pawn stays., is: idle_truces}
  lost_straps: {about: Loose Strap is discarded in the straightjacket., is: lost_straps}
  items_laid: {is: items_laid}
  items_discarded: {is: items_discarded}
  own_goals: {about: A zombie steps onto the player who moves the zombies., is: own_goals}
