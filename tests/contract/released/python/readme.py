import greenroom

game = greenroom.load("band-manager")
match = game.start(players=3, seed=7)
bot = greenroom.bot(game, "casual", seed=1)
while not match.over:
    seat = match.actors()[0]
    match.play(seat, *bot.choose(match.view(seat)))
print(match.winners, match.scores, match.ending)
