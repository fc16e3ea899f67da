# yaml-language-server: $schema=../../schemas/ruleset.schema.json
rulerun: 1
name: Liar's dice
about: >-
  Everyone rolls in secret. Bid on how many of all the dice show one face, each bid higher than the last, until somebody
  calls "Liar!". Sixes are wild.
players: {min: 2, max: 6}

options:
  dice_each: {default: 5, min: 1, max: 6, about: The dice that each player starts with.}
  sixes_wild: {default: true, about: A six counts as any face.}
  knockout:
    default: false
    about: The loser of a round gives up a die, and rounds go on until only one player has any. Otherwise one round decides.

dice:
  dice: {sides: 6, of: player, copies: dice_each, seen_by: owner}

state:
  game:
    bid: {default: "", about: "The bid to beat, in words."}
    bidder: {type: player, about: Who made it.}
    bid_count: {default: 0, shown: false, about: How many dice it claims.}
    bid_face: {default: 0, shown: false, about: The face that it claims.}
    opener: {type: player, shown: false, about: Who makes the first bid of the next round.}
  player:
    dice_lost: {default: 0, shown: false, about: The dice that you have given up.}
    winnings: {default: 0, shown: false, about: "In a game of one round, 1 for winning the call and -1 for losing it."}

actions:
  setup: {about: The first round starts., do: start_round(), shown: false}

  start_round:
    about: Everyone rolls their dice, and looks at only their own.
    do: |
      bid = ""
      bidder = none
      bid_count = 0
      bid_face = 0
      say "Everyone rolls in secret. There are {dice_in_play} dice on the table."
      for who in players:
        for die in who.cup: roll(die)
        tell who "You roll {who.cup}."

  turn:
    about: Make the first bid, or answer the last one.
    takes: {who: player}
    do: |
      if bidder:
        raise_or_call(who)
      else:
        open_bidding(who)

  open_bidding:
    title: Bidding
    about: The first bid may be of any face.
    takes: {who: player}
    do: |
      who chooses face from 1..6:
        asking "You open the bidding. Which face do you bid on?"
        label "Bid {face.several}"
        prefer 0 if sixes_wild and face == 6 else 1
        bid_on(who, face)

  raise_or_call:
    title: Bidding
    about: Bid higher, or call the last bidder a liar.
    takes: {who: player}
    do: |
      who must choose face from 1..6 where face.lowest_count <= dice_in_play:
        asking "{bidder} bids {bid}, of {dice_in_play} dice. Do you raise, or call?"
        label "Bid {face.several}, from {face.lowest_count}"
        passing "Liar!"
        prefer worth_raising(who, face)
        bid_on(who, face)
      else:
        call_liar(who)

  bid_on:
    about: Say how many dice show that face, at the least.
    takes: {who: player, face: number}
    do: |
      who must choose many from face.lowest_count..dice_in_play:
        asking "How many {face.several} do you bid?"
        label "{in_words(many, face)}"
        prefer worth_bidding(who, many, face)
        place_bid(who, many, face)

  place_bid:
    about: Your bid is now the one to beat.
    shown: false
    phrase: "{who} bids {many} dice of face {face}"
    takes: {who: player, many: number, face: number}
    do: |
      bidder = who
      bid_count = many
      bid_face = face
      bid = in_words(many, face)
      say "{who} bids {bid}."

  call_liar:
    title: Calling "Liar!"
    about: All the dice are shown. The bidder wins if there are as many as were bid, and the caller wins if not.
    takes: {who: player}
    do: |
      say "{who} calls {bidder} a liar!"
      show_dice()
      if found >= bid_count:
        settle(bidder, who, "the bid was good")
      else:
        settle(who, bidder, "the bid was too high")

  show_dice:
    about: Everyone shows their dice, and those that match the bid are counted.
    shown: false
    do: |
      for who in players:
        show(who.cup, everyone)
        say "{who} shows {who.cup}."
      say "That makes {in_words(found, bid_face)}{', with the wild sixes' if sixes_wild and bid_face != 6 else ''}."

  settle:
    title: Winning
    about: One round decides the game, unless it is a knockout. Then the loser gives up a die.
    phrase: "{winner} wins the round against {loser}"
    takes: {winner: player, loser: player, reason: text}
    do: |
      if not knockout:
        winner.winnings += 1
        loser.winnings -= 1
        win(winner, reason)
      each who in players must choose:
        asking "{bidder} bid {bid}, and the dice make {found}. {loser} loses a die."
        "Go on"
      lose_die(loser)
      if count(players) == 1: win(players, "the last player with dice")
      start_round()

  lose_die:
    about: Give up a die, and open the next round. With none left you are out, and the next player opens.
    takes: {who: player}
    do: |
      clear(last(who.cup))
      who.dice_lost += 1
      opener = who if any(who.cup) else first(others(who))
      if any(who.cup):
        say "{who} loses a die, and has {count(who.cup)} left."
      else:
        say "{who} loses their last die, and is out."
        sit_out(who)

triggers:
  loser_opens: {about: A new round starts with its opener., adjust: next_player, if: opener and not bidder, to: opener, shown: false}

values:
  cup: {about: The dice that you still have., takes: {who: player}, is: "part(who.dice, 1, dice_each - who.dice_lost)", shown: false}
  dice_in_play: {about: The dice of all the players together., is: sum(count(who.cup) for who in players), shown: false}
  lowest_count:
    about: A higher bid is of more dice, or of as many with a higher face.
    takes: {face: number}
    is: max(1, bid_count) if face > bid_face else bid_count + 1
  counts_as:
    about: A die counts as the face that it shows, and a six as any face.
    takes: {shown: number, face: number}
    is: shown == face or (sixes_wild and shown == 6)
  held:
    about: How many of your dice count as a face.
    shown: false
    takes: {who: player, face: number}
    is: count(die in who.cup where counts_as(die.face, face))
  found: {about: How many of all the dice count towards the bid., is: "sum(held(who, bid_face) for who in players)", shown: false}
  score:
    about: In a knockout your score is the dice that you have left. In one round it is 1 for the winner and -1 for the loser.
    takes: {who: player}
    is: count(who.cup) if knockout else who.winnings
  single: {about: The name of a face., takes: {face: number}, is: "['one', 'two', 'three', 'four', 'five', 'six'][face]", shown: false}
  several: {about: The name of several., takes: {face: number}, is: "'sixes' if face == 6 else '{face.single}s'", shown: false}
  in_words:
    about: A bid is spoken as "3 fives".
    shown: false
    takes: {many: number, face: number}
    is: plural(many, face.single, face.several)

  # Hints for bots. They look only at the bot's own dice, at the bid, and at how many dice the others have.
  likelihood:
    about: Roughly how often in a hundred the dice that you cannot see hold so many of a face.
    takes: {who: player, needed: number, face: number}
    is: |
      let unseen = dice_in_play - count(who.cup)
      let sides = 2 if sixes_wild and face != 6 else 1
      let sixths_to_spare = unseen * sides - 6 * needed + 3
      100 if needed <= 0 else 0 if needed > unseen else max(1, min(95, 50 + 70 * sixths_to_spare / (6 + unseen)))
  worth_bidding:
    about: Bots bid as many as is fairly safe.
    takes: {who: player, many: number, face: number}
    is: min(85, likelihood(who, many - held(who, face), face)) + many
  worth_raising:
    about: >-
      Bots raise if that is likelier to hold than a call is to win, and credit the bidder with one die of their face. They
      treat close chances as equal, so that a raise does not give their own dice away.
    takes: {who: player, face: number}
    is: |
      let doubt = 100 - likelihood(who, bid_count - held(who, bid_face) - 1, bid_face)
      let hope = likelihood(who, face.lowest_count - held(who, face), face)
      1 + hope / 20 if hope > doubt else -1

figures:
  last_bid: {about: How many dice the last bid claimed., is: bid_count}

facts:
  a_possible_bid: {about: No bid claims more dice than there are., is: bid_count <= dice_in_play}
