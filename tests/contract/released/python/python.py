import greenroom

game = greenroom.load("band-manager")
match = game.start(players=3, seed=7, quick=True)
bot = greenroom.bot(game, "casual", seed=1)
while not match.over:
    seat = match.actors()[0]
    match.play(seat, *bot.choose(match.view(seat)))
print(match.winners, match.scores, match.ending)

match = game.start(players=3, seed=7, backstory=False)
manager = match.actors()[0]
assert greenroom.to_json(match.legal(manager)) == [{"type": "practise"}, {"type": "go_on_tour"}]

card = match.view(manager).hand[0]
move = [{"type": "go_on_tour"}, {"type": "lay", "card": card, "slot": "hype-1"}]
match.play(manager, *map(game.action, move))
assert match.view(None).tour.grid["hype-1"].card == card

advice = greenroom.bot(game, "expert", seed=1, budget=2).advise(match.view(match.actors()[0]))
print(greenroom.to_json(advice.move), advice.reason)

view = match.view(manager)
worlds = [game.imagine(view, seed=seed) for seed in range(10)]
assert all(world.view(manager) == view for world in worlds)

try:
    match.play(manager, game.action({"type": "lay", "card": card, "slot": "fan-2"}))
except greenroom.IllegalMove as error:
    reason = str(error)
assert reason == "Only a fan card can go in the fan column."

match = greenroom.load("band-manager").start(players=3, seed=7, crew=[["teacher"], ["roadie", "lawyer"], []])
assert match.view(None).players[1].crew == ("roadie", "lawyer")

game = greenroom.load("bebop")
match = game.start(players=3, seed=7, board="tight")
[seat] = match.actors()
claim = next(action for action in match.legal(seat) if action.tile == "insta_book")
die = match.view(seat).players[seat].dice[0]
book = game.action({"type": "book", "colour": die.colour, "face": die.face, "hex": claim.hex})
match.play(seat, claim, game.action({"type": "keep_dice"}), book)
assert match.view(None).placed[claim.hex].die == die

game = greenroom.load("rockening")
members = [{"name": "Ada", "roles": ["drums"]}]
deck = [{"band": f"Take {n}", "members": members, "fights": 30, "wins": n} for n in range(10)]
match = game.start(players=3, seed=7, theme="folk trio", band_size=3, decks=[deck, None, None])
[seller] = match.actors()
match.play(seller, game.action({"type": "offer", "card": match.view(seller).hand[0].id}))
buyer = match.actors()[0]
match.play(buyer, game.action({"type": "add_blind"}), game.action({"type": "make_bid"}))
[bid] = match.view(seller).auction.bids
match.play(seller, game.action({"type": "take_bid", "seat": buyer, "revision": bid.revision}))
assert len(match.view(buyer).hand) == 4
