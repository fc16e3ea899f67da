# yaml-language-server: $schema=../../schemas/ruleset.schema.json
rulerun: 1
name: Pig
about: Roll as often as you dare, adding up the pips. Hold to bank them, because a 1 loses them all.
players: {min: 2, max: 6}

options:
  goal: {default: 100, min: 1, max: 1000, about: The banked points that win.}

dice:
  die: {sides: 6}

state:
  player:
    banked: {default: 0, about: Points that are safe.}
    at_risk: {default: 0, about: Points rolled in this turn.}

actions:
  turn:
    about: Roll or hold, again and again. Once you have enough to win, you hold.
    takes: {who: player}
    do: |
      while true:
        who chooses:
          asking "You have {who.at_risk} at risk and {who.banked} banked."
          "Roll" if who.banked + who.at_risk < goal:
            prefer 1 if who.at_risk < 20 else -1
            if not survives_roll(who): stop
          "Hold":
            hold(who)
            stop

  survives_roll:
    about: A 1 loses the points at risk and ends your turn. Any other roll adds to them.
    takes: {who: player}
    gives: switch
    do: |
      let pips = roll(die)
      result = pips != 1
      if result:
        who.at_risk += pips
        say "{who} rolls {pips}, which makes {who.at_risk}."
      else:
        say "{who} rolls 1 and loses {plural(who.at_risk, 'point')}."
        who.at_risk = 0

  hold:
    about: Bank the points at risk. Reaching the goal wins.
    takes: {who: player}
    do: |
      who.banked += who.at_risk
      who.at_risk = 0
      say "{who} holds, and has {who.banked} banked."
      if who.banked >= goal:
        win(who, "first to {goal}")

values:
  score:
    about: Your score is what you have banked.
    takes: {who: player}
    is: who.banked
