"""A run at the card table: its moves, and all that the page may know of it."""

import hashlib
from collections.abc import Collection, Iterable
from typing import Annotated, Literal

from pydantic import Field

from bot.game.facts import Hinted
from bot.game.hand import Hand
from bot.game.run import EndedHand, Fate, Run, RunTurn
from bot.game.scoring import MAX_HINTS
from bot.play import runs
from bot.play.context import Context
from bot.play.runs import Course
from bot.storage.database import Store
from bot.text.feedback import cap_note, feedback, forfeit_note
from bot.text.feedback import verdict as verdict_text
from bot.text.language import Language
from bot.text.markup import arithmetic, displayed, level_name, lines, step
from bot.text.teaching import hint_lines, idea_line, taught, technique_name
from bot.web import refusals
from bot.web.feature import Feed, FeedState, Routes, WebFeature
from bot.web.visit import Body, Json, Visit
from solver import MAX_LENGTH, Expression

_PATH = "runs/{kind:[a-z]+}/{key:[a-z0-9-]+}"

routes = Routes()


class Move(Body):
    move: Literal["answer", "hint", "pass", "next", "leave", "resume"]
    hand: int | None = None
    """The id of the hand that it is for. A move for any other only shows where the run stands."""
    expression: Annotated[str, Field(max_length=MAX_LENGTH)] = ""
    taken: int = 0
    """How many hints the page has seen, so that asking twice for the same one takes one."""
    pause: bool = False
    """After a move that ends the hand, the next one waits for `next`."""


def taken_up(visit: Visit, taken: runs.RunTakenUp) -> Json:
    return _state(visit, taken.course, RunTurn(taken.run))


def lesson(_: Language, solution: Expression) -> Json:
    shown = taught(solution)
    return {
        "cards": shown.cards,
        "solution": f"{arithmetic(shown)} = {shown.value}",
        "steps": [step(each) for each in shown.steps],
        "idea": displayed(idea_line(_, solution)),
    }


def lessons(_: Language, hands: Iterable[Hand]) -> list[Json]:
    return [lesson(_, hand.easiest_solution) for hand in hands]


@routes.reads(_PATH)
async def _show(context: Context, visit: Visit) -> Json:
    course, run = await _own_run(context, visit)
    return _state(visit, course, RunTurn(run))


@routes.writes("POST", _PATH, is_move=True)
async def _move(context: Context, visit: Visit) -> Json:
    _ = visit.language
    move = visit.body(Move)
    course, run = await _own_run(context, visit)
    if course.is_open(visit.received_at):
        return _state(visit, course, await _make(context, course, run, move, visit.received_at))
    state = _state(visit, course, RunTurn(run))
    if move.move == "answer" and not _has_counted(run, move):
        state["feedback"] = _("Time was up, so that answer doesn't count.")
    return state


def _has_counted(run: Run, move: Move) -> bool:
    """Whether the move repeats the answer that solved the run's last hand."""
    last = next(reversed(run.marks.values()), None)
    return bool(last and last.is_solved and run.previous and run.previous.check(move.expression))


async def _own_run(context: Context, visit: Visit) -> tuple[Course, Run]:
    run = await context.store.runs.get(visit.part("kind"), visit.part("key"), visit.person.id)
    course = run and await runs.course_of(context, run)
    if not (run and course):
        raise refusals.not_found()
    return course, run


async def _make(context: Context, course: Course, run: Run, move: Move, at: float) -> RunTurn:
    if move.move == "resume":
        return RunTurn(await runs.resume(context, course, run, at))
    if move.move == "next":
        return RunTurn(await runs.deal_next(context, course, run.at_the_table))
    if run.round is None or run.round.id != move.hand:
        return RunTurn(run)
    if move.move == "leave":
        return RunTurn(runs.leave(context, run, at))
    run = run.at_the_table
    if move.move == "pass":
        return await runs.pass_hand(context, course, run, at, pauses=move.pause)
    if move.move == "hint":
        return await runs.hint(context, course, run) if move.taken == run.hints else RunTurn(run)
    verdict = run.live.hand.check(move.expression)
    if not verdict and await _was_tried(context, run, move.expression):
        return RunTurn(run, feedback=verdict)
    return await runs.answer(context, course, run, verdict, at, pauses=move.pause)


async def _was_tried(context: Context, run: Run, expression: str) -> bool:
    """Note a wrong answer, and say if it is a repeat. The hand stays, so its id cannot tell."""
    digest = hashlib.sha256(f"{run.live.id} {expression}".encode()).hexdigest()
    return not await context.store.seen.add({f"try:{digest[:32]}"})


def _state(visit: Visit, course: Course, turn: RunTurn) -> Json:
    _ = visit.language
    run = turn.run
    ended = turn.ended or run.paused_after
    return {
        "kind": run.course,
        "key": run.key,
        "number": run.played + 1,
        "position": run.position,
        "points": run.points,
        "solved": run.solved,
        "hand": _hand(_, run) if course.is_live(run, visit.received_at) else None,
        "finished": ended and _finished(_, course, ended),
        "feedback": _remark(_, turn, ended),
        "drill": course.technique and technique_name(_, course.technique),
    }


def _hand(_: Language, run: Run) -> Json:
    hand = run.live.hand
    hints = hint_lines(_, hand.easiest_solution, run.hints) if run.hints else []
    return {
        "id": run.live.id,
        "cards": hand.cards,
        "target": hand.rules.target,
        "whole": hand.rules.whole,
        "level": level_name(_, hand.level) if hand.level else "",
        "hints": [displayed(line) for line in hints],
        "hints_left": MAX_HINTS - run.hints,
        "forfeited": forfeit_note(_, run),
    }


def _finished(_: Language, course: Course, ended: EndedHand) -> Json:
    mark = ended.mark
    is_explained = course.shows_solutions and mark.fate is Fate.PASSED
    return {
        "solved": mark.is_solved,
        "points": mark.points,
        "seconds": round(mark.seconds, 1),
        "lesson": lesson(_, ended.hand.easiest_solution) if is_explained else None,
    }


def _remark(_: Language, turn: RunTurn, ended: EndedHand | None) -> str | None:
    if ended and ended.mark.fate is Fate.FORFEITED:
        return displayed(verdict_text(_, ended, shows_solution=False))
    if ended:
        return displayed(lines(cap_note(_, [ended.mark]))) or None
    if turn.feedback is None or isinstance(turn.feedback, Hinted):
        return None
    return displayed(feedback(_, turn.feedback, turn.run.live.hand.rules.target))


async def _admit_to_feed(visit: Visit, place: str) -> str:
    """Anyone may watch, since the key is made to name their own run."""
    return f"{visit.person.id} {place}"


async def _read_feed(store: Store, keys: Collection[str]) -> dict[str, FeedState]:
    rows = await store.runs.where_they_stand({int(key.partition(" ")[0]) for key in keys})
    states = dict.fromkeys(keys, FeedState({"hand": None, "hints": 0}))
    for row in rows:
        key = "{person_id} {course}-{key}".format_map(row)
        states[key] = FeedState({"hand": row["round_id"], "hints": row["hints"]})
    return states


FEATURE = WebFeature(None, routes, {"run": Feed(_admit_to_feed, _read_feed, keys_in_a_read=200)})
