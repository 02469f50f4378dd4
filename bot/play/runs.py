"""Play in a run. Each move stores what it changes, and returns the step.

The context is that of the player's private chat. Moves need a live hand and an open course.
"""

from collections.abc import Mapping
from dataclasses import replace

from bot.game.facts import Hinted
from bot.game.history import effort_in
from bot.game.keypad import Drafted
from bot.game.people import Ineligible, Player
from bot.game.round import ROUND_IDS
from bot.game.run import Ended, Fate, Mark, Run, Step
from bot.game.scoring import Feat, Score
from bot.play.context import Context
from bot.play.course import Course
from bot.play.reveals import note_reveal_of
from bot.play.scores import Attempt
from bot.storage.store import Store
from solver import Verdict

_SECONDS_TO_HAVE_MISSED_A_HAND = 10
_NEVER = float("inf")


async def take_up(context: Context, course: Course, player: Player, *, in_chat: bool) -> Run:
    """Begin or go on with the player's run, and put any other aside."""
    run = await context.store.runs.get(course.name, course.key, player.id)
    if run is None:
        await context.store.players.add(player)
        run = Run(course.name, course.key, player)
    if in_chat or not (await context.table()).is_busy:  # a game in the chat keeps its answers
        await context.change_chat(run=(course.name, course.key))
    return await deal_next(context, course, replace(run, player=player, in_chat=in_chat))


async def deal_next(context: Context, course: Course, run: Run) -> Run:
    """If it has no live hand, and its course has one for it."""
    if run.round is None and (upcoming := await course.next_hand(context, run)):
        run = run.dealt(*upcoming, context.rng.choice(ROUND_IDS), context.now)
    await context.store.runs.save(run)
    return run


async def read_ahead(store: Store, kind: type[Course], keys: Mapping[int, str]) -> None:
    """For a batch of moves, read in a few statements what each would read alone. By user id."""
    groups = await kind.read_ahead(store, set(keys.values()))
    await store.chats.read_ahead(set(groups.values()))
    await store.runs.read_ahead(kind.name, set(keys.values()), keys)
    await store.scores.read_ahead({user: groups.get(key, user) for user, key in keys.items()})


async def answer(context: Context, course: Course, run: Run, verdict: Verdict, at: float) -> Step:
    attempt, user_id = await _attempt(context, course, run, at), run.player.id
    if attempt.who.ineligible is Ineligible.EXCLUDED:
        return Step(run, feedback=Ineligible.EXCLUDED)
    if attempt.who.ineligible is Ineligible.PEEKED:
        return await _end_hand(context, course, run, Mark(Fate.FORFEITED), at)
    if verdict.expression is None:
        await _record(attempt, course, None)
        run = replace(run, round=run.live.after_wrong_try(user_id))
        await context.store.runs.save(run)
        return Step(run, feedback=verdict)
    seconds = run.live.seconds_at(at)
    is_capped = attempt.who.is_capped and course.counts and not await course.has_company(context)
    points = 0 if is_capped else course.worth(run, seconds)
    score = Score(run.player, Feat.ANSWER, str(verdict.expression), seconds, points, is_capped)
    await _record(attempt, course, score)
    run = replace(run, round=run.live.after_solving(user_id, seconds))
    mark = Mark(Fate.SOLVED, points=points, answer=score.expression, is_capped=is_capped)
    return await _end_hand(context, course, run, mark, at)


async def press_key(
    context: Context, course: Course, run: Run, key: str, at: float
) -> tuple[Drafted, Step]:
    """A key that completes the draft gives it as an answer."""
    round_, drafted = run.live.after_key(run.player.id, key)
    run = replace(run, round=round_)
    await context.store.runs.save(run)
    if not drafted.is_complete:
        return drafted, Step(run, feedback=drafted)
    verdict = round_.hand.check("".join(drafted.draft))
    return drafted, await answer(context, course, run, verdict, at)


async def hint(context: Context, course: Course, run: Run) -> Step:
    await note_reveal_of(context, run.player, run.live)
    run = replace(run, round=run.live.after_hint(run.player.id))
    await context.store.runs.save(run)
    return Step(
        run, feedback=Hinted(run.live.hand.easiest_solution, run.hints, course.gives_points)
    )


async def pass_hand(context: Context, course: Course, run: Run, at: float) -> Step:
    if course.shows_solutions:
        await note_reveal_of(context, run.player, run.live)
    return await _end_hand(context, course, run, Mark(Fate.PASSED), at)


async def forfeit_if_peeked(context: Context, course: Course, run: Run) -> Step | None:
    attempt = await _attempt(context, course, run, context.now)
    if attempt.who.ineligible is not Ineligible.PEEKED:
        return None
    return await _end_hand(context, course, run, Mark(Fate.FORFEITED), context.now)


async def close(context: Context, course: Course, run: Run, at: float) -> Run:
    """The course has closed, in any context. A hand that had only just been dealt is no miss."""
    if (round_ := run.round) is None:
        return run
    if round_.participants or round_.seconds_at(at) >= _SECONDS_TO_HAVE_MISSED_A_HAND:
        await _add_to_history(context, course, run, at)
        run = run.marked(Mark(Fate.UNFINISHED), at)
    run = replace(run, round=None)
    await context.store.runs.save(run)
    return run


async def _attempt(context: Context, course: Course, run: Run, at: float) -> Attempt:
    if course.group_id:
        context = replace(context, chat=await context.store.chats.get(course.group_id))
    since = course.peeks_count_from(run)
    return await Attempt.begin(
        context, run.player, run.live, at=at, peeks_since=_NEVER if since is None else since
    )


async def _record(attempt: Attempt, course: Course, score: Score | None) -> None:
    if course.is_scored:
        await attempt.record(score, course.name, counts=course.counts, in_streak=False)


async def _end_hand(context: Context, course: Course, run: Run, mark: Mark, at: float) -> Step:
    await _add_to_history(context, course, run, at)
    hand, run = run.live.hand, run.marked(mark, at)
    ended = Ended(hand, run.marks[run.position])
    run = await course.after_hand(context, run, ended)
    if not run.in_chat and course.shows_solutions and mark.fate is Fate.PASSED:
        # The card table explains a miss first, and reading that must not cost the next hand time.
        await context.store.runs.save(run)
        return Step(run, ended)
    return Step(await deal_next(context, course, run), ended)


async def _add_to_history(context: Context, course: Course, run: Run, at: float) -> None:
    user_id = run.player.id
    effort = effort_in(run.live, user_id, course.group_id or user_id, course.name, at)
    await context.store.history.save(effort)
