rulerun: 1
name: Secrets
players: {min: 2, max: 4, seats: [north, east, south, west]}
dice:
  die: {sides: 6}
zones:
  deck: {starts_with: tricks, seen_by: nobody}
  hand: {of: player, seen_by: owner}
cards:
  tricks:
    feather: {about: It does nothing., copies: 3}
    whistle:
      about: Blow it after somebody rolls.
      when: {after: toss, if: who != owner}
      effect: say "{owner} whistles."
actions:
  setup:
    about: The last player holds the whistle.
    do: |
      put(the(whistle), last(players).hand)
      for who in players - last(players):
        draw(deck, who.hand)
  toss:
    about: Roll the die.
    takes: {who: player}
    do: |
      let pips = roll(die)
      say "{who} tosses {pips}."
  turn:
    about: Toss, wait or break the rules.
    takes: {who: player}
    do: |
      who chooses:
        asking "What now?"
        "Toss":
          toss(who)
        "Wait":
          say "{who} waits."
        "Divide":
          say "{1 / (turn_number - turn_number)}"
