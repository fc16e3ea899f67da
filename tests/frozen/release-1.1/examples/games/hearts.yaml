# yaml-language-server: $schema=../../schemas/ruleset.schema.json
rulerun: 1
name: Hearts
about: >-
  Follow suit, and try not to win tricks with hearts or the queen of spades in them. When somebody reaches the target,
  the fewest points win.
players: {min: 4, max: 4, seats: [north, east, south, west]}

options:
  target: {default: 100, min: 1, max: 500, about: "The total that ends the game. With 1, a single hand is played."}
  first_pass:
    default: left
    choices: [left, right, across, hold, random]
    about: Where cards are passed in the first hand. Later hands go on through left, right, across and hold.
  queen_breaks_hearts: {default: false, about: "Hearts may be led once the queen of spades has been played, too."}

cards:
  pack:
    playing_card: {suit: [clubs, diamonds, spades, hearts], rank: [2, 3, 4, 5, 6, 7, 8, 9, 10, jack, queen, king, ace]}

zones:
  deck: {starts_with: pack, seen_by: nobody, look: {style: pile}}
  trick: {look: {style: trick}, about: The cards played to this trick.}
  hand: {of: player, seen_by: owner, look: {style: fan}}
  won: {of: player, seen_by: nobody, look: {style: pile}, about: The cards of the tricks that you have taken.}

state:
  game:
    direction: {choices: [left, right, across, hold], shown: false, about: Where cards are passed in this hand.}
    leader: {type: player, shown: false, about: Who leads to this trick.}
    hearts_broken: {default: false, about: Whether hearts may be led.}
  player:
    points: {default: 0, title: This hand, about: Points taken in this hand.}
    total: {default: 0, about: Points from earlier hands.}

actions:
  setup:
    about: The first hand is dealt.
    shown: false
    do: |
      direction = pick(directions) if first_pass == random else first_pass
      start_hand()

  start_hand:
    about: Each hand starts with a deal and a pass. Whoever then holds the two of clubs leads.
    do: |
      deal()
      if direction == hold:
        say "No cards are passed in this hand."
      else:
        pass_cards()
      hearts_broken = false
      leader = the(two_of_clubs).owner

  deal:
    about: Shuffle the whole pack, and deal thirteen cards to each player.
    do: |
      for who in players:
        for card in reversed(who.won): put(card, deck)
      shuffle(deck)
      while any(deck):
        for who in players: draw(deck, who.hand)
      say "Thirteen cards are dealt to each player."

  pass_cards:
    title: Passing
    about: Everyone picks three cards to pass, before seeing those that they are given.
    do: |
      each who in players chooses 3 cards from who.hand:
        asking "Which three cards do you pass {direction}, to {who.receiver}?"
        prefer worth_passing(who, cards)
        give(who, cards, who.receiver)

  give:
    about: Only the two of you know which cards change hands.
    shown: false
    phrase: "{who} gives {cards} to {other}"
    takes: {who: player, cards: list of card, other: player}
    do: |
      say "{who} passes {plural(count(cards), 'card')} to {other}."
      tell who "You give {other} the {cards}."
      for card in cards: put(card, other.hand)
      tell other "{who} gives you the {cards}."

  turn:
    about: Play a card. The fourth card ends the trick, and the thirteenth trick ends the hand.
    takes: {who: player}
    do: |
      who must choose card from who.playable:
        asking "{who.duty}"
        prefer worth_playing(who, card)
        play_card(who, card)
      if count(trick) == count(players):
        take_trick(best_card.owner)
        if not any(who.hand): end_hand()

  play_card:
    about: The card goes face up on the trick, and may break hearts.
    shown: false
    takes: {who: player, card: card}
    do: |
      put(card, trick)
      say "{who} {'leads' if card == led else 'plays'} the {card}."
      if not hearts_broken and breaks_hearts(card):
        hearts_broken = true
        say "Hearts are broken."

  take_trick:
    title: Taking a trick
    about: The highest card of the suit led takes the trick and its points, and leads to the next.
    takes: {who: player}
    do: |
      who must choose:
        asking "Your {best_card} wins the trick."
        "Take the trick"
      if trick_points == 0:
        say "{who} takes the trick."
      else:
        say "{who} takes the trick, and {plural(trick_points, 'point')}."
      who.points += trick_points
      for card in trick: put(card, who.won)
      leader = who

  end_hand:
    title: Scoring
    about: Score the hand. If anyone has reached the target the lowest total wins, and if not there is another hand.
    do: |
      for who in players where who.shot_the_moon: shoot_the_moon(who)
      for who in players: add_up(who)
      if any(who.total >= target for who in players):
        win(least(who in players by who.total), "the fewest points")
      each who in players must choose:
        asking "The hand is over."
        "Next hand"
      direction = directions[index(directions, direction) % count(directions) + 1]
      start_hand()

  shoot_the_moon:
    title: Shooting the moon
    about: If you take every heart and the queen of spades, their 26 points go to each of the others instead.
    takes: {who: player}
    do: |
      say "{who} shoots the moon! The others take {moon_points} points each."
      who.points -= moon_points
      for other in others(who): other.points += moon_points

  add_up:
    about: The points of the hand are added to your total.
    shown: false
    takes: {who: player}
    do: |
      who.total += who.points
      say "{who} scores {who.points}, for a total of {who.total}."
      who.points = 0

triggers:
  two_of_clubs_starts: {about: The holder of the two of clubs plays first., adjust: first_player, to: leader, shown: false}
  winner_leads: {about: Each trick starts with its leader., adjust: next_player, if: not any(trick), to: leader, shown: false}

values:
  penalty:
    about: Each heart is one point, and the queen of spades is thirteen.
    takes: {card: card}
    is: 1 if card is hearts else 13 if card is queen_of_spades else 0
  playable:
    about: The cards that you may play now.
    shown: false
    takes: {who: player}
    is: |
      let cards = who.may_follow if any(trick) else who.may_lead
      if_able(who, card in cards where can play_card(who, card))
  may_lead:
    about: The two of clubs opens the hand. Hearts may not be led until they are broken, unless you hold nothing else.
    takes: {who: player}
    is: |
      [the(two_of_clubs)] if first_trick
      else who.hand if hearts_broken
      else if_able(who, card in who.hand where card is not hearts)
  may_follow:
    about: Follow suit if you can.
    takes: {who: player}
    is: |
      let in_suit = card in who.hand where card.suit == led.suit
      in_suit if any(in_suit) else who.may_discard
  may_discard:
    about: If you cannot follow suit, play any card, but no points on the first trick unless you hold nothing else.
    takes: {who: player}
    is: if_able(who, card in who.hand where card.penalty <= 0) if first_trick else who.hand
  if_able:
    about: When a rule would leave you no card to play, you may play any.
    shown: false
    takes: {who: player, cards: list of card}
    is: cards if any(cards) else who.hand
  breaks_hearts:
    about: Hearts are broken by the first heart that is played.
    takes: {card: card}
    is: card is hearts or (queen_breaks_hearts and card is queen_of_spades)
  first_trick: {about: It is the first trick until somebody has taken one., is: not any(any(who.won) for who in players), shown: false}
  led: {about: The first card of the trick., is: first(trick), shown: false}
  best_card:
    about: The highest card of the suit led.
    shown: false
    is: last(card in trick where card.suit == led.suit by card.rank)
  trick_points: {about: The points in the trick., is: sum(card.penalty for card in trick), shown: false}
  shot_the_moon:
    about: You have shot the moon if nobody else has taken a card that costs points.
    shown: false
    takes: {who: player}
    is: any(who.won) and not any(any(card.penalty > 0 for card in other.won) for other in others(who))
  moon_points: {about: The points of all those cards together., is: "sum(max(0, card.penalty) for card in every(pack))", shown: false}
  directions: {about: "Passing goes left, right and across, and then a hand is held.", is: "[left, right, across, hold]"}
  receiver:
    about: The player whom you pass to.
    shown: false
    takes: {who: player}
    is: others(who)[1 if direction == left else 2 if direction == across else 3]
  score: {about: Every point counts against you., takes: {who: player}, is: 0 - who.total - who.points, shown: false}
  duty:
    about: What you are asked on your turn.
    takes: {who: player}
    is: |
      "Which card do you lead?" if not any(trick)
      else "{led.suit} were led. Which card do you play?" if any(card.suit == led.suit for card in who.hand)
      else "{led.suit} were led, and you have none. Which card do you throw away?"

  # Hints for bots. They look only at the bot's own hand and at the cards that have been played.
  worth_passing:
    about: Bots pass high spades, high cards and short suits, and keep the low spades that guard against the queen.
    takes: {who: player, card: card}
    is: |
      let length = count(other in who.hand where other.suit == card.suit)
      0 if card.penalty < 0 or (card is spades and (card.rank < 12 or length > 5))
      else 40 + card.penalty if card is spades
      else 14 + card.rank + 2 * card.penalty - length
  worth_playing:
    about: Bots lead low, duck when they can, and throw away their worst card.
    takes: {who: player, card: card}
    is: |
      worth_leading(who, card) if not any(trick)
      else worth_following(who, card) if card.suit == led.suit
      else worth_shedding(who, card)
  worth_leading:
    about: A good lead is one that others must beat. Low spades draw out the queen.
    takes: {who: player, card: card}
    is: |
      let rivals = unseen(who, card.suit)
      let lower = count(other in rivals where other.rank < card.rank)
      let risk = 100 if lower == count(rivals) else 60 * lower / count(rivals) - count(rivals)
      let hunting = card is spades and queen_is_out(who)
      0 - risk - 5 * abs(card.penalty) + (0 if not hunting else 30 if card.rank < 12 else -80)
  worth_following:
    about: Play the highest card that loses. If the trick is safe to win, win it with a high card.
    takes: {who: player, card: card}
    is: |
      let is_last = count(trick) == count(players) - 1
      let safe = trick_points + card.penalty <= 0 and (is_last or first_trick)
      60 + card.rank - 10 * (trick_points + card.penalty) if safe and card.rank > best_card.rank
      else 50 + card.rank + 5 * card.penalty if card.rank < best_card.rank
      else (card.rank if is_last else 0 - card.rank) - 5 * abs(card.penalty)
  worth_shedding:
    about: The queen of spades goes first, then the spades that could catch her, then whatever is likely to win a trick.
    takes: {who: player, card: card}
    is: |
      let rivals = unseen(who, card.suit)
      let lower = count(other in rivals where other.rank < card.rank)
      60 if card is spades and card.rank > 12 and queen_is_out(who)
      else 8 * card.penalty + 30 * lower / (count(rivals) + 1)
  unseen:
    about: The cards of a suit that the other three still hold between them.
    takes: {who: player, suit: kind of card}
    is: card in every(suit) where card.owner != who and card in card.owner.hand
  queen_is_out:
    about: One of the other three still holds the queen of spades.
    takes: {who: player}
    is: any(the(queen_of_spades) in other.hand for other in others(who))

figures:
  lowest_total: {about: The winner's points., is: min(who.total for who in players)}
  hands: {about: The hands that were played., is: turn_number / count(every(pack))}

facts:
  even_hands:
    about: Between tricks, everyone holds as many cards as the others.
    is: any(trick) or all(count(who.hand) == count(leader.hand) for who in players)
