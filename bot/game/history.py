"""What is kept of a person's play: each hand, the skill that those show, and their totals."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from math import exp, log

import solver
from bot.game.calendar import DAY
from bot.game.chat import TIME_LIMITS
from bot.game.hand import STANDARD, Cards, Hand, Rules
from bot.game.round import Round
from bot.game.scoring import Feat, Milestone, Score
from solver import Level, Technique

CHOSEN = "chosen"
"""This is the occasion of a hand that a player named, which says nothing of anyone's skill."""

_LONGEST_SECONDS_BELIEVED = max(TIME_LIMITS)
_FAIR_SHARE = 2 / 3  # of a round, without which a player's miss says nothing of their skill

SECONDS_A_RESULT_IS_LISTED = DAY
"""For so long after a game's end, its players find its result on their first screen."""
HANDS_WEIGHED = 150
"""A skill is estimated from so many of a player's latest hands."""
SPREAD = 0.12
"""A hand this much easier has its odds of being solved multiplied by e."""
LEVEL_BANDS = (0.0, 0.35, 0.56, 0.76, 1.2)
"""On the scale of skill, each level begins near one of these, and the last ends at the last."""
_WANTED_ODDS = 3.6  # a little over three to one, since missed hands come back and are harder
_NEWCOMER = 0.3
_FIRST_STEP = 0.45
_LEAST_STEP = 0.08
_HANDS_TO_HALVE_THE_STEP = 6
_COST_OF_A_HINT = 0.2
_USUAL_SECONDS = 30
_WEIGHT_OF_TIME = 0.1

HANDS_FOR_MASTERY = 5
_UNAIDED_FOR_MASTERY = 4

SOLO_WINS_A_DAY = 10
COMPANY_SECONDS = 3 * 3600
"""A player is alone when nobody else has played in the chat for this long."""
_FORM_LENGTH = 12


@dataclass(frozen=True, slots=True)
class PlayedHand:
    """One person has finished with one hand. This is both a fact and a row of their history."""

    person_id: int
    round_id: int
    chat_id: int
    """It was played in this group. Outside a group, this is the person's own id."""
    occasion: str
    cards: Cards
    rules: Rules
    level: Level | None
    difficulty: float | None
    is_solved: bool
    seconds: float
    """This is the time until they solved it, or else until the hand ended."""
    wrong_tries: int
    hints: int
    was_beaten: bool
    """Someone was first, or their time was cut short, so it may not have been too hard for them."""
    technique: Technique | None
    at: float

    @property
    def is_timed(self) -> bool:
        """A very long time is not believed, since the player has probably walked away."""
        return self.seconds <= _LONGEST_SECONDS_BELIEVED


def played_hand(
    round_: Round, person_id: int, chat_id: int, occasion: str, now: float
) -> PlayedHand:
    """Describe how this person fared in a round that ends now."""
    round_ = round_.seen_by(person_id)
    hand = round_.hand
    is_solved = person_id in round_.solved_in
    seconds = round_.solved_in.get(person_id, round_.seconds_at(now))
    was_hurried = bool(round_.solved_in)
    if person_id in round_.own_hands:
        was_hurried = seconds < _FAIR_SHARE * round_.time_limit and person_id not in round_.benched
    return PlayedHand(
        person_id=person_id,
        round_id=round_.id,
        chat_id=chat_id,
        occasion=occasion,
        cards=hand.cards,
        rules=hand.rules,
        level=hand.level,
        difficulty=hand.difficulty,
        is_solved=is_solved,
        seconds=seconds,
        wrong_tries=round_.wrong_tries.get(person_id, 0),
        hints=round_.hints.get(person_id, 0),
        was_beaten=was_hurried and not is_solved,
        technique=hand.technique,
        at=now,
    )


@dataclass(frozen=True, slots=True)
class Skill:
    """A skill is a value on the scale of `solver.difficulty`, and the hands that it rests on."""

    value: float = _NEWCOMER
    hands: int = 0

    @classmethod
    def fit_for(cls, difficulty: float) -> "Skill":
        return cls(difficulty + SPREAD * log(_WANTED_ODDS))

    @property
    def fitting_difficulty(self) -> float:
        """The player solves a hand of this difficulty three times in four."""
        return self.value - SPREAD * log(_WANTED_ODDS)

    def after(self, played: PlayedHand) -> "Skill":
        """Early hands move it most, so that a newcomer soon finds their level."""
        if played.difficulty is None or played.was_beaten:
            return self
        step = max(_LEAST_STEP, _FIRST_STEP / (1 + self.hands / _HANDS_TO_HALVE_THE_STEP))
        chance = 1 / (1 + exp((played.difficulty - self.value) / SPREAD))
        return Skill(self.value + step * (_success(played) - chance), self.hands + 1)


def skill_over(history: Iterable[PlayedHand], first: Skill | None = None) -> list[Skill]:
    """List the skill at first, and after each hand that bears on it. Give the oldest hand first."""
    skills = [first or Skill()]
    for played in history:
        if (skill := skills[-1].after(played)) is not skills[-1]:
            skills.append(skill)
    return skills


def _success(played: PlayedHand) -> float:
    """A miss is 0, and a solve about 1: more if it was quick, and less with hints."""
    if not played.is_solved:
        return 0
    seconds = played.seconds if played.is_timed else _USUAL_SECONDS
    speed = (_USUAL_SECONDS - seconds) / (_USUAL_SECONDS + seconds)
    return 1 + _WEIGHT_OF_TIME * speed - _COST_OF_A_HINT * played.hints


@dataclass(frozen=True, slots=True)
class Mastery:
    """This is how someone has fared with their latest few hands of one technique."""

    tried: int = 0
    unaided: int = 0
    """They solved so many without a hint."""

    @property
    def is_mastered(self) -> bool:
        return self.unaided >= _UNAIDED_FOR_MASTERY


@dataclass(frozen=True, slots=True)
class Record:
    """A record is a player's statistics in one chat. `total` adds records up."""

    points: int = 0
    wins: int = 0
    attempts: int = 0
    total_seconds: float = 0.0
    best_seconds: float | None = None
    streak: int = 0
    best_streak: int = 0
    wins_by_level: dict[Level, int] = field(default_factory=dict)
    hardest: Cards | None = None
    form: tuple[tuple[float, int], ...] = ()
    """These are the time and the points of each of the latest hands that they scored."""
    last_played_at: float = 0.0
    last_day: int = 0
    wins_on_last_day: int = 0
    """The cap on playing alone goes by this, which counts a run's hands too."""

    @classmethod
    def of_solve(cls, hand: Hand | PlayedHand, seconds: float) -> "Record":
        """Return the bests that one solved hand sets, whether or not it won anything."""
        is_comparable = (hand.rules.target, hand.rules.size) == (STANDARD.target, STANDARD.size)
        hardest = hand.cards if hand.level and is_comparable else None
        return cls(best_seconds=seconds, hardest=hardest)

    def wins_on(self, day: int) -> int:
        """A change of time zone can turn the day back, which must not start a new count."""
        return self.wins_on_last_day if day <= self.last_day else 0

    def milestone(self, score: Score, points_behind: int) -> Milestone | None:
        """Say what this win achieves for a player who is so far behind the top of the week."""
        if not self.wins:
            return Milestone.FIRST_WIN
        if 0 < points_behind < score.points:
            return Milestone.TOP_OF_THE_WEEK
        is_best = round(score.seconds, 1) < round(self.best_seconds or 0, 1)
        return Milestone.PERSONAL_BEST if is_best else None

    def after(
        self, hand: Hand, score: Score | None, now: float, day: int, *, can_win: bool = True
    ) -> "Record":
        """Add an attempt. One with no score was a wrong answer."""
        tried = Record(score.points if score else 0, attempts=1, last_played_at=now, last_day=day)
        if score is None or score.feat is Feat.FALSE_CLAIM:
            return total([self, tried])
        solved = replace(
            Record.of_solve(hand, score.seconds),
            form=((now, score.points),),
            last_day=max(day, self.last_day),
            wins_on_last_day=int(score.is_win),
        )
        if not (score.is_win and can_win):
            return total([self, tried, solved])
        won = Record(
            wins=1,
            total_seconds=score.seconds,
            streak=self.streak + 1,
            best_streak=self.streak + 1,
            wins_by_level={hand.level: 1} if hand.level else {},
        )
        return total([self, tried, solved, won])


def total(records: Iterable[Record]) -> Record:
    parts = [Record(), *records]
    last_day = max(part.last_day for part in parts)
    return Record(
        points=sum(part.points for part in parts),
        wins=sum(part.wins for part in parts),
        attempts=sum(part.attempts for part in parts),
        total_seconds=sum(part.total_seconds for part in parts),
        best_seconds=min(
            (part.best_seconds for part in parts if part.best_seconds is not None), default=None
        ),
        streak=max(part.streak for part in parts),
        best_streak=max(part.best_streak for part in parts),
        wins_by_level=dict(sum((Counter(part.wins_by_level) for part in parts), Counter[Level]())),
        hardest=max(
            (part.hardest for part in parts if part.hardest),
            key=lambda hand: solver.difficulty(hand) or 0,
            default=None,
        ),
        form=tuple(sorted(win for part in parts for win in part.form)[-_FORM_LENGTH:]),
        last_played_at=max(part.last_played_at for part in parts),
        last_day=last_day,
        wins_on_last_day=sum(part.wins_on(last_day) for part in parts),
    )
