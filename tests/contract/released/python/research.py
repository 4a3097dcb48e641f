import greenroom
from greenroom.adapters.pettingzoo import env

table = env("bebop", players=2, board="tight")
table.reset(seed=7)
rival = greenroom.bot(table.game, "casual", seed=1)
for agent in table.agent_iter():
    seen, reward, over, _, _ = table.last()
    if over:
        print(agent, reward)
        table.step(None)
    elif agent == "player_0":
        table.step(table.action_space(agent).sample(seen["action_mask"]))
    else:
        numbers = {action: number for number, action in table.numbered().items()}
        table.step(numbers[rival.choose(table.match.view(1))[0]])

import pyspiel
from open_spiel.python.algorithms.ismcts import ISMCTSBot
from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator

import greenroom.adapters.openspiel

game = pyspiel.load_game("greenroom_bebop", {"players": 2, "rng_seed": 7})
state = game.new_initial_state()
searcher = ISMCTSBot(game, RandomRolloutEvaluator(), uct_c=0.7, max_simulations=10)
action = searcher.step(state)
print(state.action_to_string(action))
state.apply_action(action)
