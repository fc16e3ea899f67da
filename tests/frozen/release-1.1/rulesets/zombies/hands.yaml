# yaml-language-server: $schema=../../schemas/ruleset.schema.json
rulerun: 1
part_of: ../zombies.yaml
about: Drawing and playing cards.

options:
  hand_size: {default: 3, min: 0, max: 10, about: The cards that you draw up to.}
  interruptions: {default: true, about: Cards may be played on other players' turns. Turn it off for a quicker game.}

actions:
  refill_hand:
    title: Drawing cards
    about: Draw up to a full hand, which is 3 cards unless the hand size says otherwise.
    phrase: "{who} fills their hand"
    takes: {who: player}
    do: draw_up(who, hand_size)

  draw_up:
    about: Draw until you hold this many cards.
    shown: false
    phrase: "{who} draws up to {cards} cards"
    takes: {who: player, cards: number}
    do: |
      while count(who.hand) < cards and count(deck) + count(discards) > 0:
        let card = draw(deck, who.hand)
        if card in who.hand:
          tell who "{who} draws {card}."

  tidy_hand:
    title: Discarding
    about: You may discard one card, face up.
    phrase: "{who} has the chance to discard"
    takes: {who: player}
    do: |
      who may choose card from who.hand:
        asking "Discard a card?"
        passing "Keep them all"
        prefer 1 if count(who.hand) >= hand_size else -1
        discard(who, card)

  discard:
    about: Discards lie face up.
    shown: false
    takes: {who: player, card: card}
    do: |
      put(card, discards)
      say "{who} discards {card}."

triggers:
  one_card_a_round:
    title: Playing cards
    about: You may play one card from the start of your turn to the start of your next. Using an item in play is free.
    forbid: play
    if: card in who.hand and who.has_played

  new_round:
    about: Your turn starts your round.
    before: turn
    stage: first
    do: who.has_played = false

  own_turn_only:
    title: Playing cards
    about: Without interruptions, cards stay in your hand on other players' turns.
    forbid: play
    if: not interruptions and who != active and card in who.hand

  one_of_each_item:
    title: Playing cards
    about: You may have one item of each name in play.
    forbid: play
    if: card in who.hand and any(held in who.items where held.kind == card.kind)

  lay_card_down:
    title: Playing cards
    about: A card that is played lies on the table while it works.
    before: play
    stage: first
    do: |
      let used = card in who.items
      who.has_played = who.has_played or card in who.hand
      put(card, in_play)
      if any(card.against):
        say "{who} plays {card} against {card.against}."
      else:
        say "{who} {'uses' if used else 'plays'} {card}."

  item_is_laid:
    about: An item stays in front of you.
    after: play
    stage: first
    if: card in who.items
    do: say "{who} keeps it as an item."

  clear_card_away:
    title: Playing cards
    about: A card that is done is discarded, unless it has become one of your items.
    after: expire
    if: card in in_play
    do: put(card, discards)

facts:
  table_is_clear:
    about: A card lies on the table only while it is in force.
    is: all(card.in_force for card in in_play)

values:
  visiting:
    about: The tile whose building or grounds a player is in, if any.
    shown: false
    phrase: the place that {who} is in
    takes: {who: player}
    is: who.square.tile if who.square is premises else none
  building_at_hand:
    about: The tile whose building a player is in, or at the door of, if any.
    shown: false
    phrase: the building that {who} is in or next to
    takes: {who: player}
    is: >
      who.square.tile if who.square is indoors or any(next in who.square.neighbours where next is door) else none
  buildings:
    about: The tiles of the map that have a building.
    shown: false
    is: tile in laid_tiles where any(tile.rooms)

zones:
  deck: {title: Event deck, starts_with: event, shuffled: true, seen_by: nobody, refills_from: discards}
  discards: {}
  in_play: {about: Cards that are being played or are still in force.}
  hand: {of: player, seen_by: owner}
  items: {of: player, about: Items in play.}

state:
  player:
    has_played: {default: false, shown: false, about: Has played this round's card.}
