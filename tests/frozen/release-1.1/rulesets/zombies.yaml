# yaml-language-server: $schema=../schemas/ruleset.schema.json
rulerun: 1
name: Zombies!!!
about: >
  Build the town tile by tile, and fight your way through it. The first to reach the middle of the Helipad, or to take
  25 zombies, wins.
players: {min: 2, max: 6, seats: [red, blue, green, yellow, purple, orange]}

include:
  - zombies/map.yaml # laying and stocking tiles
  - zombies/moving.yaml # pawns, tokens and zombies on the move
  - zombies/combat.yaml # fights and death
  - zombies/hands.yaml # drawing and playing cards
  - zombies/tiles.yaml
  - zombies/items.yaml
  - zombies/events.yaml
  - zombies/bots.yaml
  - zombies/looks.yaml

options:
  kill_target: {default: 25, min: 1, about: The zombies that win the game.}

actions:
  setup:
    about: >
      Everyone puts a pawn on the starting square, takes 3 life and 3 bullets, and draws a full hand from the shuffled
      event deck.
    do: |
      lay_out()
      for who in players:
        move(who.pawn, who.home)
      for who in players:
        draw_up(who, hand_size)

  turn:
    about: >
      Take turns clockwise. Add a tile to the map, if there is a stack; fight any zombie on your square; fill your hand;
      roll and move; move some zombies; and last, you may discard a card.
    takes: {who: player}
    do: |
      explore(who)
      venture(who)
      move_zombies(who, zombie_roll(who))
      tidy_hand(who)

  venture:
    about: Fight a zombie on your square, fill your hand, and move. Death cuts this short.
    shown: false
    phrase: "{who} ventures out"
    takes: {who: player}
    do: |
      face_square(who)
      refill_hand(who)
      travel(who)

  look_around:
    about: Whenever the position changes, pawns take the tokens that they can, and may be flown out.
    shown: false
    phrase: the position is checked
    do: |
      for who in clockwise(active) where who.square:
        if who.square.heart or who.square.bullet:
          scavenge(who)
        if who.on_helipad:
          airlift(who)

  airlift:
    title: Winning
    about: >
      With a Helipad on the map, the first player to stand on its centre with no zombie to fight is flown out, and wins.
    phrase: "{who} is flown out"
    takes: {who: player}
    do: win(who, "flown out from the Helipad")

  win_by_kills:
    title: Winning
    about: You also win as soon as you have taken enough zombies, which is 25 unless the kill target says otherwise.
    takes: {who: player}
    do: win(who, "took {kill_target} zombies")

triggers:
  after_a_move:
    about: A move changes the position.
    shown: false
    after: move
    do: look_around()

  after_a_card:
    about: So may a card.
    shown: false
    after: play
    do: look_around()

  kills_win:
    about: Taking enough zombies wins.
    shown: false
    after: kill
    if: who.kills >= kill_target
    do: win_by_kills(who)

values:
  on_helipad:
    about: You are at the helicopter on the Helipad's centre, with no zombie to fight.
    shown: false
    phrase: "{who} is at the helicopter"
    takes: {who: player}
    is: who.square == the(helipad).centre and not who.engaged
  home:
    about: Where a pawn starts, and returns after death.
    shown: false
    phrase: "{who}'s starting square"
    takes: {who: player}
    is: the(town_square).centre
  opponents:
    about: Those whom a player's cards may be played against.
    shown: false
    takes: {who: player}
    is: others(who)
  destination:
    about: Bots head for the Helipad once it is down, and until then for the nearest zombie.
    takes: {who: player}
    is: >
      the(helipad).centre if the(helipad).placing
      else first((square in [who.prey] where square) + who.square) if who.hunts else who.square
  hunts: {about: Bots go after zombies., takes: {who: player}, is: true}
  prey:
    about: The square of the nearest zombie, if there is one.
    takes: {who: player}
    is: first(square in connected(who.square) where square.zombie)
  score:
    about: How well a player is doing, for the search bot.
    shown: false
    takes: {who: player}
    is: 3 * who.kills + 2 * who.life + who.bullets - min(60, distance(who.square, who.destination)) if who.square else 0

figures:
  most_kills: {about: The largest haul of zombies at the end., is: max(who.kills for who in players)}

dice:
  d6: {title: Die, sides: 6}
