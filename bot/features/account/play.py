"""What a person has achieved: their progress, their statistics, and the results that they saw."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median

from sqlalchemy import BigInteger, Double, Text

from bot.features.account.card import AtLevel
from bot.features.boards.honours import Honours
from bot.features.boards.periods import Unit
from bot.features.boards.ratings import Ratings
from bot.features.daily.play import daily_streak
from bot.features.sprint.play import Sprints
from bot.game.hand import STANDARD
from bot.game.history import SECONDS_A_RESULT_IS_LISTED, PlayedHand, Record, skill_over, total
from bot.game.people import Person
from bot.play.context import Context
from bot.storage.columns import Expiry, Lookup, PersonId, key, required, table
from bot.storage.queries import Queries
from solver import Level, Technique

_HANDS_SHOWN = 200


@dataclass(frozen=True, slots=True)
class Progress:
    tried: int
    solved: int
    skills: tuple[float, ...]
    """The person's skill after each hand by the standard rules, oldest first."""
    levels: dict[Level, AtLevel]
    most_missed: Technique | None


@dataclass(frozen=True, slots=True)
class Statistics:
    """What one group, or the player in private, may be shown."""

    name: str
    record: Record
    """Its best time and hardest hand cover every hand that the player solved, won or not."""
    titles: Counter[Unit]
    progress: Progress | None = None
    """It tells of mistakes, so it is shown only when the player asks."""
    is_private: bool = False
    rating: int | None = None
    """A rating can fall, so it is shown only in private, like the streak and techniques."""
    streak: int = 0
    mastered: Sequence[Technique] = ()
    best_sprint: int = 0


async def progress_of(context: Context, person_id: int, group_id: int | None = None) -> Progress:
    """A person's progress over their latest hands: in one group, or else everywhere."""
    history = await context.store.history.latest(person_id, _HANDS_SHOWN, chat_id=group_id)
    skills = skill_over(played for played in history if played.rules == STANDARD)
    missed = (played for played in reversed(history) if not (played.is_solved or played.was_beaten))
    techniques = Counter(played.technique for played in missed if played.technique)
    return Progress(
        tried=len(history),
        solved=sum(played.is_solved for played in history),
        skills=tuple(round(skill.value, 3) for skill in skills),
        levels={level: _at_level(history, level) for level in Level},
        most_missed=techniques.most_common(1)[0][0] if techniques else None,
    )


def _at_level(history: Sequence[PlayedHand], level: Level) -> AtLevel:
    tried = [played for played in history if played.level is level]
    solved = [played for played in tried if played.is_solved]
    times = [played.seconds for played in solved if played.is_timed]
    return AtLevel(len(tried), len(solved), median(times) if times else None)


async def statistics_in_group(
    context: Context, person: Person, group_id: int, *, is_own: bool
) -> Statistics:
    record = await context.store.scores.record(group_id, person.id)
    return Statistics(
        person.name,
        total([record, await context.store.history.bests(person.id, group_id)]),
        await Honours(context.store).titles_of(person.id, group_id),
        await progress_of(context, person.id, group_id) if is_own else None,
        best_sprint=await Sprints(context.store).best(person.id) if is_own else 0,
    )


async def statistics_overall(context: Context, person: Person) -> Statistics:
    store = context.store
    records = await store.scores.records_of(person.id)
    rated = await Ratings(store).of([person.id])
    in_groups = (record for chat_id, record in records.items() if chat_id != person.id)
    mastery = await store.history.mastery(person.id)
    return Statistics(
        person.name,
        total([*in_groups, await store.history.bests(person.id, None)]),
        await Honours(store).titles_of(person.id, None),
        await progress_of(context, person.id),
        is_private=True,
        rating=rated[person.id].shown if rated else None,
        streak=await daily_streak(context, person.id),
        mastered=[technique for technique, grasp in mastery.items() if grasp.is_mastered],
        best_sprint=await Sprints(store).best(person.id),
    )


# A person has dismissed these results from their first screen.
dismissals = table(
    "dismissals",
    key("person_id", BigInteger, PersonId()),
    key("place", Text),
    required("ended_at", Double, Expiry(SECONDS_A_RESULT_IS_LISTED), index=True),
)
_OF_PERSON = Lookup(dismissals, "person_id")


class Dismissals(Queries):
    async def places(self, person_id: int) -> set[str]:
        return {row["place"] for row in await self._find(_OF_PERSON, person_id)}

    def add(self, person_id: int, place: str, ended_at: float) -> None:
        self._db.put(dismissals, {"person_id": person_id, "place": place, "ended_at": ended_at})
