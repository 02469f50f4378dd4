"""The rules of a group's match, in which each player gets a hand that fits their skill."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from typing import Self

from bot.features.modes.kinds import Match
from bot.game.dealing import Ladder, ladder, nearest, rated
from bot.game.hand import Cards, Hand
from bot.game.history import PlayedHand, Skill, played_hand, skill_over
from bot.game.round import Round, omit
from bot.game.scoring import Score
from solver import Level

MOST_PLAYERS = 30
"""With three entities each, a last result stays within the 100 that Telegram formats."""
_IDLE_ROUNDS_TO_SIT_OUT = 2
_SECONDS_TO_JOIN = 15
_COST_OF_FAMILIAR_CARDS = 0.03  # in difficulty, so that only the scarce easiest hands come round
# Edits count against a group's 20 messages a minute, and a crowd would cause one at every chance.
_SECONDS_BETWEEN_EDITS = (3, 10)


@dataclass(frozen=True, slots=True)
class Seat:
    skill: Skill
    active_in: int
    """Its player last did something in this round. The first is 0."""


@dataclass(frozen=True)
class FittedMatch(Match):
    """Each of its rounds deals everyone their own hand. A tally's wins are its hands solved."""

    name = "fitted_match"
    level: Level | None = None
    pool: tuple[Hand, ...] = ()
    """These hands are drawn ahead, easiest first, for any but the standard rules."""
    seats: dict[int, Seat] = field(default_factory=dict)
    """They are in the order of joining, which is that of a deal's lines."""
    scores: dict[int, Score] = field(default_factory=dict)
    """These are the scores of the latest round."""
    edit_at: float | None = None
    """At this time, the deal is edited to show who has joined it or finished since."""

    @property
    def players(self) -> list[int]:
        """These people are dealt in. Anyone else with a seat sits out."""
        earliest = self.played - _IDLE_ROUNDS_TO_SIT_OUT
        return [person_id for person_id, seat in self.seats.items() if seat.active_in >= earliest]

    @property
    def person_ids(self) -> set[int]:
        return {*self.seats, *self.lines}

    @property
    def is_abandoned(self) -> bool:
        return self.played >= _IDLE_ROUNDS_TO_SIT_OUT and not self.players

    def has_room_for(self, person_id: int) -> bool:
        """Someone who has scored keeps their place, so that the standings fit in one message."""
        scorers = (scorer for scorer, tally in self.lines.items() if tally.wins)
        return len({*self.players, *scorers, person_id}) <= MOST_PLAYERS

    def skill_from(self, history: Iterable[PlayedHand], time_limit: int) -> Skill:
        """Estimate it as practice does, but from the easiest hand up, and for so much time."""
        easiest, _ = self._ladder[0]
        in_time = (
            replace(played, is_solved=False)
            if played.is_timed and played.seconds > time_limit
            else played
            for played in history
        )
        return skill_over(in_time, Skill.fit_for(easiest))[-1]

    def fitting_hand(
        self,
        person_id: int,
        *,
        taken: Collection[Cards],
        met: Collection[Cards],
        just_shown: Collection[Cards],
        familiar: Collection[Cards],
    ) -> Hand | None:
        """Choose a hand that is not `taken`, if the rules have one left.

        It is none that the player has `met`, nor one whose solution was `just_shown`, unless the
        rules have no other. One that is `familiar` to the group must fit clearly better.
        """
        wanted = self.seats[person_id].skill.fitting_difficulty
        rungs = self._ladder
        for avoided in ({*taken, *met, *just_shown}, {*taken, *met}, {*taken}):
            if near := nearest(rungs, wanted, avoided):
                fresh = nearest(rungs, wanted, avoided.union(familiar))
                misfit = abs(near[0][0] - wanted) + _COST_OF_FAMILIAR_CARDS
                _, cards = fresh[0] if fresh and abs(fresh[0][0] - wanted) <= misfit else near[0]
                drawn = (hand for hand in self.pool if hand.cards == cards)
                return next(drawn, None) or rated(cards, self.rules)
        return None

    def seating(self, person_id: int, seat: Seat) -> Self:
        return replace(self, seats=self.seats | {person_id: seat})

    def with_news(self, now: float) -> Self:
        least, most = _SECONDS_BETWEEN_EDITS
        seconds = min(max(len(self.players) / 2, least), most)
        return replace(self, edit_at=self.edit_at or now + seconds)

    def due_at(self, round_: Round) -> float | None:
        if round_.shown_at is None:
            return None
        times = self.edit_at, self._closes_at(round_)
        return min((time for time in times if time is not None), default=None)

    def is_hand_over(self, round_: Round, now: float) -> bool:
        closes_at = self._closes_at(round_)
        return closes_at is not None and now >= closes_at

    def after_score(self, score: Score, now: float) -> Self:
        assert score.person_id
        scored = super().after_score(score, now).with_news(now)
        return replace(scored, scores=self.scores | {score.person_id: score})

    def take_unannounced(self) -> tuple[Self, tuple[Score, ...]]:
        return replace(self, edit_at=None), ()

    def after_hand(self, round_: Round, now: float) -> Self:
        seats = dict(self.seats)
        for person_id in round_.own_hands:
            seat = seats[person_id]
            skill = seat.skill.after(played_hand(round_, person_id, person_id, self.name, now))
            is_active = person_id in round_.participants
            seats[person_id] = Seat(skill, self.played if is_active else seat.active_in)
        return replace(self, seats=seats, played=self.played + 1, edit_at=None)

    def without(self, person_id: int) -> Self:
        seats, scores = omit(self.seats, person_id), omit(self.scores, person_id)
        return replace(super().without(person_id), seats=seats, scores=scores)

    @property
    def _ladder(self) -> Ladder:
        of_pool = sorted((hand.difficulty or 0, hand.cards) for hand in self.pool)
        return of_pool or ladder(self.level)

    def _closes_at(self, round_: Round) -> float | None:
        """A round ends once all have finished, but the first gives others time to join."""
        if not (round_.own_hands and round_.finished >= round_.own_hands.keys()):
            return None
        if self.played:
            return round_.dealt_at
        return (round_.shown_at or round_.dealt_at) + _SECONDS_TO_JOIN
