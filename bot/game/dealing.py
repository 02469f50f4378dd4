"""Drawing hands of a level under any rules. A search always ends, whatever the rules."""

from bisect import bisect_left
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache
from itertools import combinations_with_replacement, islice
from math import ceil
from random import Random
from typing import NamedTuple

import solver
from bot.game.hand import SOLUTIONS_KEPT, STANDARD, Cards, Hand, Rules
from solver import Level, Technique

SUITS = 4
_HANDS_SURVEYED = {3: 200, 4: 200, 5: 32}  # by size: five cards take far longer to rate

_DRAWS_BEFORE_SEARCHING = 100
_MOST_CANDIDATES = {3: 300, 4: 300, 5: 40}  # by size
_MOST_SEARCHED_FOR_A_TECHNIQUE = {3: None, 4: None, 5: 150}  # by size
_MOST_UNSOLVABLE = 0.2  # of a real deck's hands, or a blind claim of "no solution" would pay
_MOST_RATINGS_IN_PLACE = 60
_NEAREST = 8
_POOL_SIZES = {3: 100, 4: 120, 5: 50}  # by size
_LEVELS = list(Level)

Ladder = list[tuple[float, Cards]]
"""A ladder has hands with their difficulties, easiest first."""


@dataclass(frozen=True, slots=True)
class _Survey:
    bounds: tuple[float, ...]
    """Each level but the last ends at one of these. There are none if no hand can be solved."""
    solvable_share: float


@lru_cache(maxsize=256)
def _survey(rules: Rules) -> _Survey:
    """Rate a fixed sample of these rules' hands, so that every worker finds the same bands."""
    scores = []
    tried = 0
    for cards in shuffled_hands(rules, Random(0)):
        tried += 1
        if (score := difficulty(cards, rules)) is not None:
            scores.append(score)
        if len(scores) == _HANDS_SURVEYED[rules.size]:
            break
    if not scores:
        return _Survey((), 0)
    scores.sort()
    bounds = (scores[ceil(len(scores) * band / len(Level)) - 1] for band in range(1, len(Level)))
    return _Survey(tuple(bounds), len(scores) / tried)


def level_of(cards: Cards, rules: Rules) -> Level | None:
    if rules == STANDARD:
        return solver.level(cards)
    score = difficulty(cards, rules)
    return None if score is None else _LEVELS[bisect_left(_survey(rules).bounds, score)]


def difficulty(cards: Cards, rules: Rules) -> float | None:
    return solver.difficulty(cards, rules.target, whole=rules.whole)


def shuffled_hands(rules: Rules, rng: Random) -> list[Cards]:
    """List every distinct hand that the deck can give."""
    hands = combinations_with_replacement(rules.ranks, rules.size)
    possible = [cards for cards in hands if cards.count(cards[0]) <= SUITS]
    rng.shuffle(possible)
    return possible


class Source(NamedTuple):
    """A source is a line of a pasted list, as it was typed."""

    number: int
    text: str


@dataclass(frozen=True, slots=True)
class Order:
    """An order says which hands a game needs."""

    rules: Rules = STANDARD
    levels: tuple[Level | None, ...] = (None,)
    """Each hand has a level here, or `None` for any. The nearest stands in for one with no hand."""
    chosen: tuple[Cards, ...] = ()
    """These cards are rated, and none are drawn. They may have no solution."""
    sources: tuple[Source | None, ...] = field(default=(), compare=False)
    """These say where each chosen hand was typed, so that a refusal can name the line."""
    is_real_deck: bool = False
    """A real deck may give a hand with no solution."""
    fewest_solutions: int | None = None
    """With this, a hand has at least so many, and no more than a `Hand` keeps."""
    technique: Technique | None = None
    """Every hand's easiest solution must use it. `levels` then gives only the number of hands."""

    @classmethod
    def for_a_pool(
        cls, rules: Rules, level: Level | None, technique: Technique | None = None
    ) -> "Order":
        """A pool is drawn ahead, to fit hands to players where a search would be too slow."""
        return cls(rules, (level,) * _POOL_SIZES[rules.size], technique=technique)

    @property
    def is_quick(self) -> bool:
        """A quick order takes a few hundredths of a second at most."""
        if self.chosen:
            return len(self.chosen) == 1 and len(self.chosen[0]) <= STANDARD.size
        ratings = sum(len(Level) if level else 1 for level in self.levels)
        return self.rules == STANDARD and ratings <= _MOST_RATINGS_IN_PLACE and not self.technique

    @property
    def is_standard(self) -> bool:
        """A standard order takes a few tenths of a second at most."""
        return self.rules == STANDARD and all(len(cards) <= STANDARD.size for cards in self.chosen)

    def has_enough_solutions(self, hand: Hand) -> bool:
        fewest = self.fewest_solutions
        return not fewest or fewest <= hand.solution_count <= SOLUTIONS_KEPT


def rising_levels(count: int, level: Level | None) -> tuple[Level, ...]:
    """Give so many hands this level, or with none, an equal share of each level in turn."""
    return tuple(level or _LEVELS[len(Level) * index // count] for index in range(count))


def pool_of(drawn: Sequence[Hand], level: Level | None) -> tuple[Hand, ...]:
    """Keep the hands of this level, unless the rules have none."""
    return tuple(hand for hand in drawn if hand.level is level) or tuple(drawn)


def deal(order: Order, rng: Random, recent: Sequence[Cards] = ()) -> list[Hand]:
    """Deal distinct hands, easiest first, and fewer than ordered if the rules have no more.

    `recent` is oldest first, and its hands are dealt only where no other will do.
    """
    rules = order.rules
    if order.chosen:
        return [Hand.of(cards, replace(rules, size=len(cards))) for cards in order.chosen]
    if rules != STANDARD and not _survey(rules).bounds:
        return []
    if order.technique:
        return _of_one_technique(order, rng)
    if order.is_real_deck and (hand := _as_it_comes(rules, rng, recent)):
        return [hand]
    hands: dict[Cards, Hand] = {}
    for level in order.levels:
        unused = (cards for cards in _candidates(rules, rng) if cards not in hands)
        solvable = (cards for cards in unused if _can_be_solved(cards, rules))
        cards = _best(solvable, order, level, recent)
        if cards is None:
            break
        hands[cards] = rated(cards, rules)
    return sorted(hands.values(), key=lambda hand: hand.difficulty or 0)


def deal_near(wanted: float, level: Level | None, rng: Random, avoided: Collection[Cards]) -> Hand:
    """Deal one of the few standard hands that are nearest to this difficulty."""
    rungs = ladder(level)
    _, cards = rng.choice(nearest(rungs, wanted, avoided) or nearest(rungs, wanted, ())[:1])
    return rated(cards, STANDARD)


def nearest(rungs: Ladder, wanted: float, avoided: Collection[Cards]) -> Ladder:
    """List the few rungs that are nearest to this difficulty, the nearest first."""
    at = bisect_left(rungs, (wanted,))
    reach = len(avoided) + _NEAREST
    around = (rung for rung in rungs[max(0, at - reach) : at + reach] if rung[1] not in avoided)
    return sorted(around, key=lambda rung: abs(rung[0] - wanted))[:_NEAREST]


@cache
def ladder(level: Level | None) -> Ladder:
    """List the standard hands of a level, or of every level."""
    hands = shuffled_hands(STANDARD, Random(0))
    fitting = (cards for cards in hands if level in (None, level_of(cards, STANDARD)))
    rungs = ((difficulty(cards, STANDARD), cards) for cards in fitting)
    return sorted((score, cards) for score, cards in rungs if score is not None)


def _of_one_technique(order: Order, rng: Random) -> list[Hand]:
    rules = order.rules
    candidates = shuffled_hands(rules, rng)[: _MOST_SEARCHED_FOR_A_TECHNIQUE[rules.size]]
    fitting = (cards for cards in candidates if Hand.of(cards, rules).technique is order.technique)
    hands = (rated(cards, rules) for cards in islice(fitting, len(order.levels)))
    return sorted(hands, key=lambda hand: hand.difficulty or 0)


def _best(
    solvable: Iterator[Cards], order: Order, level: Level | None, recent: Sequence[Cards]
) -> Cards | None:
    """Take the first hand that fits the order, or else the nearest of a bounded number."""
    rules = order.rules
    best = None
    for cards in islice(solvable, _MOST_CANDIDATES[rules.size]):
        if order.fewest_solutions and not order.has_enough_solutions(Hand.of(cards, rules)):
            continue
        own_level = level_of(cards, rules)
        assert own_level
        misfit = (
            abs(_LEVELS.index(own_level) - _LEVELS.index(level or own_level)),
            len(recent) - recent[::-1].index(cards) if cards in recent else 0,
        )
        if not any(misfit):
            return cards
        best = min(best or (misfit, cards), (misfit, cards))
    return best[1] if best else None


def _as_it_comes(rules: Rules, rng: Random, recent: Sequence[Cards]) -> Hand | None:
    """Draw from a real deck. This returns `None` where a solvable hand is to be dealt instead."""
    cards = next((cards for cards in _candidates(rules, rng) if cards not in recent), None)
    if cards is None:
        return None
    if rules == STANDARD or _can_be_solved(cards, rules):
        return rated(cards, rules)
    is_kept = rng.random() * (1 - _survey(rules).solvable_share) < _MOST_UNSOLVABLE
    return Hand(cards, rules) if is_kept else None


def _candidates(rules: Rules, rng: Random) -> Iterator[Cards]:
    """Yield hands as a shuffled deck gives them, and then each once, so that none is missed."""
    deck = list(rules.ranks) * SUITS
    for _ in range(_DRAWS_BEFORE_SEARCHING):
        yield tuple(sorted(rng.sample(deck, rules.size)))
    yield from shuffled_hands(rules, rng)


def _can_be_solved(cards: Cards, rules: Rules) -> bool:
    return difficulty(cards, rules) is not None


def rated(cards: Cards, rules: Rules) -> Hand:
    return replace(Hand.of(cards, rules), level=level_of(cards, rules))
