"""Backward induction over a game's tables, a grid of positions at a time."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from naval_env.engine.stopping import raise_if_abandoned
from naval_env.rules.tabular import Grid, Move, Tables

Place = tuple[int, int]  # a stance and a lead
Payoffs = list[list[Grid]]  # ship 0's, by each ship's action

_REMEMBERED = 128  # grids: those of a lead and its neighbours


class Node(NamedTuple):
    """A grid of one round's positions. It stands for every lead that can come to nothing different."""

    round: int
    stance: int
    leads: list[int]
    following: dict[Place, int]  # by next stance and change of lead: the number of a node of the next round


class Graph(NamedTuple):
    rounds: list[list[Node]]
    at_limit: list[float]  # the payoffs that the last round's nodes lead to


def graph_of(tables: Tables) -> Graph:
    """Of all that any choices can reach."""
    steps = {
        stance: sorted({(each.stance, each.lead) for row in moves for move in row for each in move.onward})
        for stance, moves in tables.moves.items()
    }
    reached = [{(tables.stance, tables.lead)}]
    for _ in tables.rounds:
        reached.append({(after, lead + change) for stance, lead in reached[-1] for after, change in steps[stance]})
    payoffs = {place: tables.at_limit(*place) for place in reached.pop()}
    at_limit, rounds = sorted(set(payoffs.values())), []
    numbers = {place: at_limit.index(payoff) for place, payoff in payoffs.items()}
    for round_ in reversed(tables.rounds):
        nodes: dict[tuple[int, ...], Node] = {}
        for stance, lead in sorted(reached.pop(), key=lambda place: place[::-1]):
            following = {(after, change): numbers[after, lead + change] for after, change in steps[stance]}
            nodes.setdefault((stance, *following.values()), Node(round_, stance, [], following)).leads.append(lead)
        rounds.append(list(nodes.values()))
        numbers = {(node.stance, lead): at for at, node in enumerate(rounds[-1]) for lead in node.leads}
    return Graph(rounds[::-1], at_limit)


def induce(tables: Tables, graph: Graph, choose: Callable[[Node, Payoffs], Grid]) -> float:
    """Ship 0's payoff from the start, where `choose` gives a node's values from those of each pair of actions."""
    shape = [len(each) for each in tables.hit_points]
    values = [np.full(shape, payoff, np.float32) for payoff in graph.at_limit]
    for nodes in reversed(graph.rounds):
        raise_if_abandoned()
        payoffs_in = _backup(tables, values)
        values = [choose(node, payoffs_in(node)) for node in nodes]
    return float(values[0][0, 0])


def _backup(tables: Tables, values: list[Grid]) -> Callable[[Node], Payoffs]:
    """From the next round's values."""
    harms = [[not np.array_equal(each, np.eye(len(each))) for each in own] for own in tables.damage]

    @lru_cache(_REMEMBERED)
    def after_second_is_hit(node: int, fire: int) -> Grid:
        return values[node] @ tables.damage[1][fire].T if harms[1][fire] else values[node]

    @lru_cache(_REMEMBERED)
    def after_fire(node: int, first: int, second: int) -> Grid:
        half = after_second_is_hit(node, second)
        return tables.damage[0][first] @ half if harms[0][first] else half

    @lru_cache(_REMEMBERED)
    def payoff(move: Move, *nodes: int) -> Grid:
        total = move.payoff.copy()
        for onward, node in zip(move.onward, nodes, strict=True):
            total += onward.chance * after_fire(node, *move.fire)
        return total

    return lambda node: [
        [payoff(move, *(node.following[each.stance, each.lead] for each in move.onward)) for move in row]
        for row in tables.moves[node.stance]
    ]
