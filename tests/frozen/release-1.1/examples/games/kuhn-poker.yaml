# yaml-language-server: $schema=../../schemas/ruleset.schema.json
rulerun: 1
name: Kuhn poker
about: Poker at its smallest. There are three cards, you hold one, and there is at most one bet.
players: {min: 2, max: 2}

cards:
  court:
    jack: {has: {rank: 1}, look: {symbol: J}}
    queen: {has: {rank: 2}, look: {symbol: Q}}
    king: {has: {rank: 3}, look: {symbol: K}}

zones:
  deck: {starts_with: court, shuffled: true, seen_by: nobody}
  hand: {of: player, seen_by: owner}

state:
  card:
    rank: {default: 0, about: The higher rank wins a showdown.}
  player:
    stake: {default: 1, about: "Chips in the pot, starting with the ante."}
    winnings: {default: 0, about: Chips won or lost.}

actions:
  setup:
    about: Each player antes one chip and is dealt one card.
    do: |
      for who in players:
        draw(deck, who.hand)
        tell who "You hold the {who.held}."

  turn:
    about: Answer a bet if there is one. If not, you may make one.
    takes: {who: player}
    do: |
      if who.rival.stake > who.stake:
        answer_bet(who)
      else:
        open_betting(who)

  open_betting:
    title: With no bet to answer
    about: Check, or bet one chip. When both players have checked, the cards are shown.
    takes: {who: player}
    do: |
      who chooses:
        asking "You hold the {who.held}. Do you bet?"
        "Check":
          say "{who} checks."
          if who != first_player: showdown()
        "Bet":
          prefer 1 if who.held is king else 0 if who.held is jack else -1
          who.stake += 1
          say "{who} bets a chip."

  answer_bet:
    title: Answering a bet
    about: Fold and give up the pot, or call with one chip and show the cards.
    takes: {who: player}
    do: |
      who chooses:
        asking "You hold the {who.held}. Do you call?"
        "Fold":
          say "{who} folds."
          take_pot(who.rival, "the other player folded")
        "Call":
          prefer 1 if who.held is king else 0 if who.held is queen else -1
          who.stake += 1
          say "{who} calls."
          showdown()

  showdown:
    title: The showdown
    about: The higher card takes the pot.
    do: |
      for who in players:
        show(who.hand, players)
        say "{who} shows the {who.held}."
      take_pot(last(who in players by who.held.rank), "the higher card")

  take_pot:
    title: The showdown
    about: The winner of the pot gains the other player's stake.
    takes: {who: player, reason: text}
    do: |
      who.winnings += who.rival.stake
      who.rival.winnings -= who.rival.stake
      win(who, reason)

values:
  held: {about: Your one card., takes: {who: player}, is: first(who.hand), shown: false}
  rival: {about: The other player., takes: {who: player}, is: next_player(who), shown: false}
  score: {about: Your score is the chips that you won or lost., takes: {who: player}, is: who.winnings}
