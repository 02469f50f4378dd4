"""A run through a course's hands. Each move needs a live hand, and stores the run."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from bot.game.chat import Room
from bot.game.facts import Attempted, Hinted
from bot.game.hand import Hand
from bot.game.history import played_hand
from bot.game.people import Contender, Ineligible, Person, is_guest
from bot.game.round import ROUND_IDS, Drafted, Stepped
from bot.game.run import EndedHand, Fate, Mark, Run, RunTurn
from bot.game.scoring import MAX_HINTS, Feat, Score, points_for_hand
from bot.play.context import Context
from bot.play.reveals import contender, has_peeked, note_reveal_of
from bot.storage.database import Store
from solver import Technique, Verdict


@dataclass
class Course(ABC):
    """A course gives a run its hands, and says how they are scored."""

    name: ClassVar[str]
    """Its runs are stored, and its results exported, under this name."""
    gives_points: ClassVar[bool] = False
    shows_solutions: ClassVar[bool] = True
    """A miss is explained at once, unless others may still play the hand."""
    key: str
    """This tells apart courses of one kind."""

    @classmethod
    @abstractmethod
    async def load(cls, context: Context, key: str, person_id: int) -> Self | None:
        """Load the course that this person's run follows, or return `None` if it is gone."""

    @abstractmethod
    async def next_hand(self, context: Context, run: Run) -> tuple[int, Hand] | None:
        """Return the next position and hand, if there is one now. Never raise `NotReady`."""

    async def run_of(self, store: Store, person_id: int) -> Run | None:
        return await store.runs.get(self.name, self.key, person_id)

    @property
    def is_scored(self) -> bool:
        """The answers in a scored course are stored as results."""
        return self.gives_points

    @property
    def group_id(self) -> int | None:
        """Results go into this group's statistics, or with none, into the person's own."""
        return None

    @property
    def counts(self) -> bool:
        """If this is false, results are stored but change no totals."""
        return True

    @property
    def technique(self) -> Technique | None:
        """All of its hands are chosen to drill this technique, if it has one."""
        return None

    def is_open(self, at: float) -> bool:
        """Say whether a move made at this time is in time."""
        return True

    def is_live(self, run: Run, at: float) -> bool:
        """Say whether the run has a hand that can be played at this time."""
        return run.round is not None and self.is_open(at)

    def peeks_count_from(self, run: Run) -> float | None:
        """A peek since this time forfeits the live hand. With `None`, no peek does."""
        return run.live.dealt_at

    def worth(self, run: Run, seconds: float) -> int:
        """Return the points for solving the live hand in this time."""
        level = run.live.hand.level
        return points_for_hand(level, seconds, run.hints) if self.gives_points and level else 0

    async def stop(self, context: Context) -> None:  # noqa: B027 - most runs simply wait
        """The player puts the run aside."""

    def charge_for_hint(self, context: Context) -> float | None:
        """Where a hint costs time, this takes it and returns the seconds that are left."""
        return None

    async def after_hand(self, context: Context, run: Run, ended: EndedHand) -> Run:
        """This is called before the next hand is dealt. The run that it returns is stored."""
        return run


@dataclass(frozen=True, slots=True)
class RunTakenUp:
    """Someone has begun a run or gone back to it, or the game that it waited for has started."""

    course: Course
    run: Run

    @property
    def room(self) -> Room | None:
        """This is the player's private chat, which a guest lacks."""
        return None if is_guest(self.run.person_id) else Room(self.run.person_id)


async def course_of(context: Context, run: Run) -> Course | None:
    kind: type[Course] | None = context.services.courses.get(run.course)
    return await kind.load(context, run.key, run.person_id) if kind else None


async def take_up(context: Context, course: Course, person: Person, *, in_chat: bool) -> RunTakenUp:
    """Begin the person's run, or go on with it, in their chat or at the card table."""
    await context.store.people.add(person)
    run = await course.run_of(context.store, person.id)
    run = run.resumed(context.now) if run else Run(course.name, course.key, person.id, in_chat)
    run = replace(run, in_chat=True) if in_chat else run.at_the_table
    return await context.publish(RunTakenUp(course, await deal_next(context, course, run)))


async def deal_next(context: Context, course: Course, run: Run) -> Run:
    """A run with no live hand gets its course's next one, if any. The caller must show that."""
    if run.round is None and (upcoming := await course.next_hand(context, run)):
        run = run.dealt(*upcoming, context.services.rng.choice(ROUND_IDS), context.now)
    return await _shown(context, course, replace(run, paused_after=None))


def leave(context: Context, run: Run, at: float) -> Run:
    """The player looks away from the live hand, and was at it until now."""
    return _saved(context, replace(run, seen_at=max(run.seen_at, at)))


async def resume(context: Context, course: Course, run: Run, at: float) -> Run:
    """The player looks at the run again. Nothing is dealt, so a pause goes on."""
    return await _shown(context, course, run.resumed(at))


async def answer(
    context: Context, course: Course, run: Run, verdict: Verdict, at: float, *, pauses: bool = False
) -> RunTurn:
    """With `pauses`, an answer that ends the hand leaves the next one to `deal_next`."""
    who = await _contender(context, course, run, at)
    if who.ineligible is Ineligible.EXCLUDED:
        return RunTurn(run, feedback=Ineligible.EXCLUDED)
    if who.ineligible is Ineligible.PEEKED:
        return await _end_hand(context, course, run, Mark(Fate.FORFEITED), at, pauses=pauses)
    if verdict.expression is None:
        await _publish_attempt(context, course, run, None, at)
        run = _saved(context, replace(run, round=run.live.after_wrong_try(who.id)))
        return RunTurn(run, feedback=verdict)
    seconds = run.live.seconds_at(at)
    is_capped = who.is_capped and course.counts
    worth = course.worth(run, seconds)
    points = 0 if is_capped else worth
    score = Score(who.id, Feat.ANSWER, str(verdict.expression), seconds, points, is_capped)
    await _publish_attempt(context, course, run, score, at)
    run = replace(run, round=run.live.after_solving(who.id, seconds))
    mark = Mark(
        Fate.SOLVED,
        points=points,
        answer=score.expression,
        is_capped=is_capped,
        withheld=worth - points,
    )
    return await _end_hand(context, course, run, mark, at, pauses=pauses)


def take_step(context: Context, run: Run, stepped: Stepped) -> RunTurn:
    run = _saved(context, replace(run, round=replace(run.live, working=stepped.working)))
    return RunTurn(run, feedback=stepped)


async def press_key(
    context: Context, course: Course, run: Run, key: str, at: float
) -> tuple[Drafted, RunTurn]:
    """A key that completes the draft gives it as an answer."""
    round_, drafted = run.live.after_key(run.person_id, key)
    run = _saved(context, replace(run, round=round_))
    if not drafted.is_complete:
        return drafted, RunTurn(run, feedback=drafted)
    verdict = round_.hand.check("".join(drafted.draft))
    return drafted, await answer(context, course, run, verdict, at)


async def hint(context: Context, course: Course, run: Run) -> RunTurn:
    note_reveal_of(context, run.person_id, run.live)
    seconds_left = course.charge_for_hint(context) if run.hints < MAX_HINTS else None
    run = _saved(context, replace(run, round=run.live.after_hint(run.person_id)))
    hinted = Hinted(run.live.hand.easiest_solution, run.hints, course.gives_points, seconds_left)
    return RunTurn(run, feedback=hinted)


async def pass_hand(
    context: Context, course: Course, run: Run, at: float, *, pauses: bool = False
) -> RunTurn:
    if course.shows_solutions:
        note_reveal_of(context, run.person_id, run.live)
    # The card table explains a miss first, and reading that must not cost the next hand time.
    pauses = pauses or (course.shows_solutions and not run.in_chat)
    return await _end_hand(context, course, run, Mark(Fate.PASSED), at, pauses=pauses)


async def forfeit_if_peeked(context: Context, course: Course, run: Run) -> RunTurn:
    if (await _contender(context, course, run, context.now)).ineligible is not Ineligible.PEEKED:
        return RunTurn(run)
    return await _end_hand(context, course, run, Mark(Fate.FORFEITED), context.now)


def close(context: Context, run: Run, at: float) -> Run:
    """The course has closed. Its live hand is no miss, and so stays out of the history."""
    if (round_ := run.round) is None:
        return run
    if round_.participants:
        run = run.marked(Mark(Fate.UNFINISHED), round_.seconds_at(at))
    return _saved(context, replace(run, round=None))


def _saved(context: Context, run: Run) -> Run:
    context.store.runs.save(run)
    return run


async def _shown(context: Context, course: Course, run: Run) -> Run:
    """Store a run that the player is about to see, noting whether its hand can still score."""
    since = course.peeks_count_from(run) if run.round else None
    is_forfeited = since is not None and await has_peeked(context, run.person_id, run.live, since)
    return _saved(context, replace(run, is_forfeited=is_forfeited))


async def _contender(context: Context, course: Course, run: Run, at: float) -> Contender:
    since = course.peeks_count_from(run)
    return await contender(
        context, run.person_id, course.group_id, run.live, at=at, peeks_since=since
    )


async def _end_hand(
    context: Context, course: Course, run: Run, mark: Mark, at: float, *, pauses: bool = False
) -> RunTurn:
    round_ = run.live
    played = played_hand(round_, run.person_id, course.group_id or run.person_id, course.name, at)
    played = await context.publish(replace(played, seconds=run.seconds_present(at)))
    # Where points are at stake, time away counts, since the player could spend it thinking.
    run = run.marked(mark, round_.seconds_at(at) if course.gives_points else played.seconds)
    ended = EndedHand(round_.hand, run.marks[run.position])
    run = await course.after_hand(context, run, replace(ended, played=played))
    if pauses:
        return RunTurn(_saved(context, replace(run, paused_after=ended)), ended)
    return RunTurn(await deal_next(context, course, run), ended)


async def _publish_attempt(
    context: Context, course: Course, run: Run, score: Score | None, at: float
) -> None:
    if course.is_scored:
        chat_id = course.group_id or run.person_id
        attempt = Attempted(
            run.person_id, chat_id, course.name, run.live.hand, score, at, course.counts
        )
        await context.publish(attempt)
