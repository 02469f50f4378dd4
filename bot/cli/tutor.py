"""`make24 check` and `make24 hint`."""

import sys
from dataclasses import replace
from typing import Any

from bot.cli import BadInput
from bot.cli.maths import NO_SOLUTION, read_extras, read_question
from bot.features.solving import wording
from bot.features.solving.question import look_up
from bot.features.solving.questions import BadArithmetic, read_checks
from bot.game.hand import STANDARD, Rules
from bot.play.refusals import Refused
from bot.text.language import ENGLISH, load_languages
from bot.text.markup import plain
from bot.text.reading.words import as_move
from bot.text.refusals import explain
from bot.text.verdicts import fault
from solver import HandError, read_target


def check(expression: list[str], target: str | None, whole: bool, extras: list[str]) -> int:
    _ = load_languages()[ENGLISH]
    try:
        goal = STANDARD.target if target is None else read_target(target)
        text = as_move(" ".join(expression))
        question, *others = read_checks(text, Rules(goal, whole=whole), _, read_extras(extras))
    except HandError as error:
        raise BadInput(f"{error}. For example: make24 check '(1+2+3)*4'") from None
    except BadArithmetic as bad:
        raise _bad_input(fault(_, bad.verdict, goal)) from None
    except Refused as refused:
        raise BadInput(plain(explain(_, refused))) from None
    if others:
        raise BadInput("name one hand and one target")
    question = question if target is None else replace(question, target=goal)
    if question.verdict.reason in wording.NOT_STANDARD:
        raise _bad_input(wording.flaw_in(_, question))
    if not question.verdict:
        print(plain(wording.of_a_miss(_, question)))
        return NO_SOLUTION
    print(plain(wording.of_finding(_, question, look_up(question), hide=False)))
    return 0


def _bad_input(html: str) -> BadInput:
    """Make one line of a verdict, without the mark that starts each of its lines."""
    return BadInput(". ".join(line.partition(" ")[2] for line in plain(html).splitlines()))


def hint(count: int, **arguments: Any) -> int:
    _ = load_languages()[ENGLISH]
    question = read_question("hint", hints=count, **arguments)
    finding = look_up(question)
    if not finding.solutions:
        print(plain(wording.unsolvable(_, question, finding)), file=sys.stderr)
        return NO_SOLUTION
    print(*wording.hints(_, question, finding.solutions[0]), sep="\n")
    return 0
