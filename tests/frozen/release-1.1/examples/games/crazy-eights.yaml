# yaml-language-server: $schema=../../schemas/ruleset.schema.json
rulerun: 1
name: Crazy Eights
about: Match the top card of the pile by suit or by rank, or draw. Eights are wild, and the first with no cards wins.
players: {min: 2, max: 5}

options:
  draw_limit: {default: 0, min: 0, max: 20, about: "The cards that you draw in a turn before you may pass; 0 for no limit."}
  reshuffle: {default: true, about: "When the stock runs out, the pile is shuffled to make a new one."}
  play_limit: {default: 0, min: 0, max: 1000, about: The game ends when so many cards have been played; 0 for no limit.}
  ace_points: {default: 1, min: 0, max: 50, about: What an ace left in your hand costs.}

cards:
  pack:
    playing_card: {suit: [clubs, diamonds, spades, hearts], rank: [ace, 2, 3, 4, 5, 6, 7, 8, 9, 10, jack, queen, king]}

zones:
  stock: {starts_with: pack, shuffled: true, seen_by: nobody, look: {style: pile}, about: The cards to draw from.}
  pile: {look: {style: pile}, about: The cards that have been played.}
  hand: {of: player, seen_by: owner, look: {style: fan}}

state:
  game:
    suit_to_match: {type: kind of card, about: "The suit of the top card, or the one that was named for an eight."}
    drawn: {default: 0, shown: false, about: The cards drawn in this turn.}
    plays: {default: 0, shown: false, about: The cards played in this game.}
    passes: {default: 0, shown: false, about: The passes with an empty stock since a card was last played.}

actions:
  setup:
    about: Deal the hands, and turn up a card to start the pile.
    do: |
      for round in 1..hand_size:
        for who in players: draw(stock, who.hand)
      say "Each player is dealt {hand_size} cards."
      turn_up()

  turn_up:
    about: The pile may not start with an eight, which is shuffled back.
    do: |
      while top(stock).wild: shuffle(stock)
      draw(stock, pile)
      suit_to_match = top(pile).suit
      say "The {top(pile)} starts the pile."

  turn:
    about: Play a card, or draw one and choose again. You may draw even if you could play.
    takes: {who: player}
    do: |
      drawn = 0
      while true:
        who must choose card from who.playable:
          asking "{who.duty}"
          passing "{way_out}"
          prefer worth_playing(who, card)
          play_card(who, card)
          stop
        else:
          decline(who)

  decline:
    title: Drawing
    about: If you play no card you draw one. When you may draw no more, you pass.
    phrase: "{who} plays no card"
    takes: {who: player}
    do: |
      if may_draw:
        draw_cards(who, 1)
      else:
        pass_turn(who)
        stop turn

  play_card:
    title: Playing a card
    about: The card goes on the pile. If it was your last you win, and if it is an eight you name a suit.
    takes: {who: player, card: card}
    do: |
      put(card, pile)
      suit_to_match = card.suit
      plays += 1
      passes = 0
      say "{who} plays the {card}{', and has one card left' if count(who.hand) == 1 else ''}."
      if not any(who.hand): finish("no cards left")
      if plays == play_limit: finish("the fewest points after {plural(plays, 'card')}")
      if card.wild: name_suit(who)
      restock()

  name_suit:
    about: The next card must be of the suit that you name, or another eight.
    takes: {who: player}
    do: |
      who chooses suit from [clubs, diamonds, spades, hearts]:
        asking "Which suit do you name?"
        prefer length(who, suit)
        suit_to_match = suit
        say "{who} names {suit}."

  draw_cards:
    about: Take cards from the stock, as far as it goes.
    shown: false
    takes: {who: player, wanted: number}
    do: |
      let cards as list of card = []
      while count(cards) < wanted and any(stock):
        cards += draw(stock, who.hand)
        restock()
      drawn += count(cards)
      say "{who} draws {'a card' if count(cards) == 1 else plural(count(cards), 'card')}."
      if any(cards): tell who "You draw the {cards}."

  restock:
    about: When the stock is empty, all of the pile but its top card is shuffled to make a new one.
    do: |
      if reshuffle and not any(stock) and count(pile) > 1:
        for card in pile - top(pile): put(card, stock)
        shuffle(stock)
        say "The pile is shuffled to make a new stock."

  pass_turn:
    about: With the stock empty, the game is blocked once everyone has passed and the first of them passes again.
    takes: {who: player}
    do: |
      say "{who} passes."
      if not any(stock): passes += 1
      if passes > count(players): finish("the fewest points in a blocked game")

  finish:
    title: Winning
    about: The hands are shown. Whoever has no cards wins, or else whoever holds the fewest points.
    phrase: the game is scored
    takes: {reason: text}
    do: |
      for who in players where any(who.hand):
        show(who.hand, everyone)
        say "{who} is left with the {card for card in who.hand}: {plural(who.points, 'point')}."
      let out = who in players where not any(who.hand)
      win(out if any(out) else least(who in players by who.points), reason)

values:
  hand_size: {about: "Two players get seven cards each, and more get five.", is: 7 if count(players) == 2 else 5}
  wild: {about: Eights are wild., takes: {card: card}, is: card is eight}
  matches:
    about: A card can be played if it is wild, of the suit to match, or of the top card's rank.
    takes: {card: card}
    is: card.wild or card.suit == suit_to_match or card.rank == top(pile).rank
  playable:
    about: The cards that you may play now.
    shown: false
    takes: {who: player}
    is: card in who.hand where card.matches and can play_card(who, card)
  may_draw:
    about: You may draw while the stock lasts, up to any limit.
    is: any(stock) and (draw_limit == 0 or drawn < draw_limit)
  penalty:
    about: An eight left in your hand costs 50, a picture 10, an ace 1, and any other card its number.
    takes: {card: card}
    is: 50 if card.wild else ace_points if card is ace else min(card.rank, 10)
  points: {about: What your hand would cost., takes: {who: player}, is: sum(card.penalty for card in who.hand), shown: false}
  score: {about: The points left in your hand count against you., takes: {who: player}, is: 0 - who.points}
  duty:
    about: What you are asked on your turn.
    takes: {who: player}
    is: |
      let goal = "{suit_to_match}" if top(pile).wild else "the {top(pile)}"
      "Which card do you play on {goal}?" if any(who.playable) else "You have nothing to play on {goal}."
  way_out: {about: What you can do in place of playing a card., is: "'Draw a card' if may_draw else 'Pass'"}

  # Hints for bots. They look only at the bot's own hand.
  worth_playing:
    about: Bots keep their eights for last, stay in their longest suit, and shed costly cards first.
    takes: {who: player, card: card}
    is: 1 if card.wild else 20 * length(who, card.suit) + card.penalty
  length:
    about: How many cards of a suit you hold, eights apart.
    takes: {who: player, suit: kind of card}
    is: count(card in who.hand where card.suit == suit and not card.wild)

figures:
  cards_played: {about: The cards played in the game., is: plays}
  points_left: {about: The points left in all the hands., is: sum(who.points for who in players)}

facts:
  a_suit_to_match:
    about: The suit to match is the top card's, unless that is wild.
    is: top(pile).wild or suit_to_match == top(pile).suit
