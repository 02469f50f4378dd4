"""A run at the card table: its moves, and all that the page may know of it."""

import hashlib
from dataclasses import replace
from http import HTTPStatus
from typing import Annotated, Literal

from pydantic import Field

from bot.chat.playing.context import ChatContext
from bot.chat.playing.runs import course_of
from bot.chat.views import notices
from bot.chat.views.results import cap_note
from bot.game.facts import Hinted
from bot.game.hand import Hand
from bot.game.rules import Rules
from bot.game.run import Ended, Fate, Run, Step
from bot.game.scoring import MAX_HINTS
from bot.play import runs
from bot.play.course import Course
from bot.text import verdicts
from bot.text.feedback import feedback, hint_lines
from bot.text.language import Language
from bot.text.markup import arithmetic, displayed, level_name, lines, rules_text, step
from bot.web import refusals
from bot.web.feature import Endpoint
from bot.web.refusals import Refusal
from bot.web.visit import Body, Json, Visit
from solver import MAX_LENGTH


class Move(Body):
    move: Literal["answer", "hint", "pass", "next"]
    hand: int | None = None
    """The id of the hand that it is for. A move for any other only shows where the run stands."""
    expression: Annotated[str, Field(max_length=MAX_LENGTH)] = ""
    taken: int = 0
    """How many hints the page has seen, so that asking twice for the same one takes one."""


async def take_up(visit: Visit, context: ChatContext, course: Course) -> Json:
    """Begin or go on with the player's run at the table."""
    run = await runs.take_up(context, course, visit.player, in_chat=False)
    return _state(visit.language, course, Step(run), context.now)


def no_hand_by(_: Language, rules: Rules) -> Refusal:
    text = displayed(rules_text(_, rules))
    return Refusal(HTTPStatus.UNPROCESSABLE_ENTITY, notices.NO_HAND_BY_THE_RULES, rules=text)


def lesson(_: Language, hand: Hand) -> Json:
    solution = hand.easiest_solution
    return {
        "cards": hand.cards,
        "solution": f"{arithmetic(solution)} = {hand.rules.target}",
        "steps": [step(each) for each in solution.steps],
        "idea": displayed(verdicts.idea_line(_, solution)),
    }


async def _on_move(visit: Visit) -> Json:
    move, at = await visit.body(Move), visit.backend.services.clock.now()
    kind, key = visit.part("kind"), visit.part("key")

    async def make(context: ChatContext) -> Json:
        run = await context.store.runs.get(kind, key, visit.player.id)
        course = run and await course_of(context, run)
        if not (run and course):
            raise refusals.not_found()
        made = await _make(context, course, replace(run, in_chat=False), move, at)
        return _state(visit.language, course, made, at)

    return await visit.backend.write(visit.player.id, make, (kind, key))


async def _make(context: ChatContext, course: Course, run: Run, move: Move, at: float) -> Step:
    if not course.is_open(at):
        return Step(run)
    if move.move == "next" or run.round is None or run.round.id != move.hand:
        return Step(await runs.deal_next(context, course, run))
    if move.move == "pass":
        return await runs.pass_hand(context, course, run, at)
    if move.move == "hint":
        return await runs.hint(context, course, run) if move.taken == run.hints else Step(run)
    verdict = run.round.hand.check(move.expression)
    if not verdict and await _was_tried(context, run, move.expression):
        return Step(run, feedback=verdict)
    return await runs.answer(context, course, run, verdict, at)


async def _was_tried(context: ChatContext, run: Run, expression: str) -> bool:
    """A wrong answer leaves the hand in play, so its id cannot tell a repeat."""
    digest = hashlib.sha256(f"{run.live.id} {expression}".encode()).hexdigest()
    return not await context.store.seen.add({f"try:{digest[:32]}"})


def _state(_: Language, course: Course, made: Step, at: float) -> Json:
    run = made.run
    return {
        "kind": run.course,
        "key": run.key,
        "number": run.played + 1,
        "position": run.position,
        "points": run.points,
        "solved": run.solved,
        "hand": _hand(_, run) if run.round and course.is_open(at) else None,
        "finished": made.ended and _finished(_, course, made.ended),
        "feedback": _remark(_, made),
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
    }


def _finished(_: Language, course: Course, ended: Ended) -> Json:
    mark = ended.mark
    is_explained = course.shows_solutions and mark.fate is Fate.PASSED
    return {
        "solved": mark.is_solved,
        "points": mark.points,
        "seconds": round(mark.seconds, 1),
        "lesson": lesson(_, ended.hand) if is_explained else None,
    }


def _remark(_: Language, made: Step) -> str | None:
    if made.ended and made.ended.mark.fate is Fate.FORFEITED:
        return displayed(verdicts.verdict(_, made.ended, shows_solution=False))
    if made.ended:
        return displayed(lines(cap_note(_, [made.ended.mark]))) or None
    if made.feedback is None or isinstance(made.feedback, Hinted):
        return None
    return displayed(feedback(_, made.feedback, made.run.live.hand.rules.target))


ENDPOINTS = (Endpoint("POST", "runs/{kind:[a-z]+}/{key:[a-z0-9-]+}", _on_move, is_move=True),)
