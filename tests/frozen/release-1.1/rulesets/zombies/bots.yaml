# yaml-language-server: $schema=../../schemas/ruleset.schema.json
rulerun: 1
part_of: ../zombies.yaml
about: Hints that have bots fetch items, keep the right cards and keep zombies off themselves. No rule of play is here.

triggers:
  bots_run_errands:
    about: A bot runs its first errand before it heads for its destination.
    adjust: walk.goal.prefer
    if: guide == who
    to: first((distance(who.square, square) - distance(goal, square) for square in [first(who.errands)] where square) + it)

  bots_forage_in_a_truce:
    about: While nobody fights, there is no use in hunting, so it goes for bullets.
    adjust: errands
    if: not can fight(who) and who.hunts and not the(helipad).placing
    to: it + (square in connected(who.square) where square.bullet and not square.zombie)

  bots_keep_what_they_can_lay:
    about: It keeps such an item. It discards first one whose building is out of its way, and next one that has none yet.
    adjust: tidy_hand.card.prefer
    if: card is item
    to: >
      -1 if way_to_lay(who, card, card.shop) and (who.has_played or who.visiting != card.shop)
      else 3 if card.shop else it * 2 if card.laid_in != "" else it

  bots_watch_their_backs:
    about: While a zombie could wander onto it, a bot moves them by hand, and that one first if it has another way to go.
    adjust: move_zombies.walker.prefer
    if: who.square and any(next in who.square.neighbours where next.zombie)
    to: >
      (9 if any(reach(walker, 1) - who.square) else -9) if who.square in walker.space.neighbours
      else max(it, 1) if count(walker.space.pieces) == 1 else -1

  bots_place_zombies_by_hand:
    about: Nor does it let chance place new ones.
    adjust: add_zombies.square.prefer
    to: it + 2

values:
  shop:
    about: The tile of the map on which an item can be laid, if it needs one.
    takes: {card: card}
    is: first(tile in every(town_tile) where "{tile}" == card.laid_in and tile.placing) if card.laid_in != "" else none
  entry_to:
    about: The nearest square of a tile on which an item can be laid.
    takes: {tile: tile, from: space}
    is: first(square in tile.stock_room by distance(square, from))
  detour:
    about: The squares that a stop adds to a way.
    takes: {from: space, by_way_of: space, to: space}
    is: distance(by_way_of, from) + distance(by_way_of, to) - distance(from, to)
  way_to_lay:
    about: That square, if a bot may go there for this item, and it is not far out of its way.
    takes: {who: player, card: card, shop: tile}
    is: >
      first(square in [entry_to(shop, who.square)]
      where can move(who.pawn, square) and not any(held in who.items where held.kind == card.kind)
      and detour(who.square, square, who.destination) <= (4 if the(helipad).placing else 10))
      if shop and who.square else none
  errands:
    about: Where a bot wants to go first. These are such squares for the cards in its hand, the nearest first.
    takes: {who: player}
    is: >
      square in (way_to_lay(who, card, card.shop) for card in who.hand where card is item) where square
      by distance(square, who.square)
