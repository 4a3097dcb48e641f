"""The legend's entry point. Its samples have fixed seeds, so its hints have no noise."""

from greenroom.games.bebop.bots.expert import endgame
from greenroom.games.bebop.bots.expert.player import BebopSearcher, Thinking
from greenroom.games.bebop.bots.expert.position import Position
from greenroom.games.bebop.bots.expert.search import Search as ExpertSearch
from greenroom.games.bebop.bots.legend.choices import Chooser
from greenroom.games.bebop.bots.legend.evaluation import Evaluation
from greenroom.games.bebop.bots.legend.network import network_for
from greenroom.games.bebop.bots.legend.search import Search
from greenroom.games.bebop.bots.legend.weights import Weights
from greenroom.games.bebop.rules.state import BebopState
from greenroom.games.bebop.rules.view import BebopView


class BebopLegend(BebopSearcher):
    weights = Weights()

    def _search(self, view: BebopView, position: Position, budget: float) -> Thinking:
        if endgame.is_solvable(position.state, budget):
            return ExpertSearch(position, budget)
        return Search(self._chooser(view, position.state), view, position.state, budget, self._style)

    def _estimate(self, view: BebopView, position: Position) -> tuple[list[float], float]:
        chooser = self._chooser(view, position.state)
        return chooser.forecast(position.state), chooser.spread

    def _chooser(self, view: BebopView, state: BebopState) -> Chooser:
        screened = [seat for seat, player in enumerate(view.players) if player.dice is None]
        return Chooser(Evaluation(network_for(state.players), state.board, screened), state, self.weights)
