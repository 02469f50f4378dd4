"""`make24 check` and `make24 hint`."""

import sys
from dataclasses import replace

from bot.cli import BadInput
from bot.cli.maths import NO_SOLUTION, read_hand
from bot.features.solving import views
from bot.features.solving.play import look_up
from bot.features.solving.questions import BadArithmetic, Question, read_checks
from bot.game.hand import STANDARD, Rules
from bot.play.refusals import Refused
from bot.text.feedback import feedback
from bot.text.language import ENGLISH, load_languages
from bot.text.markup import lines, plain
from bot.text.reading.words import as_move
from bot.text.refusals import explain
from bot.text.teaching import hint_lines
from solver import HandError, read_target


def check(expression: list[str], target: str | None, whole: bool) -> int:
    _ = load_languages()[ENGLISH]
    try:
        goal = STANDARD.target if target is None else read_target(target)
        question, *others = read_checks(as_move(" ".join(expression)), Rules(goal, whole=whole), _)
    except HandError as error:
        raise BadInput(f"{error}. For example: make24 check '(1+2+3)*4'") from None
    except BadArithmetic as bad:
        raise BadInput(plain(feedback(_, bad.verdict, goal)).removeprefix("❌ ")) from None
    except Refused as refused:
        raise BadInput(plain(explain(_, refused))) from None
    if others:
        raise BadInput("name one hand and one target")
    question = question if target is None else replace(question, target=goal)
    if not question.verdict:
        print(plain(views.reply(_, question, hide=False).html))
        return NO_SOLUTION
    found = views.text_of(_, question, look_up(question), hide=False)
    print(plain(lines(found, views.left_out_line(_, question.left_out))))
    return 0


def hint(cards: list[str], target: str | None, whole: bool, count: int) -> int:
    _ = load_languages()[ENGLISH]
    question = Question(*read_hand(cards, target, "hint"), whole)
    finding = look_up(question)
    if not finding.solutions:
        print(plain(views.text_of(_, question, finding, hide=False)), file=sys.stderr)
        return NO_SOLUTION
    print(*hint_lines(_, finding.solutions[0], count), sep="\n")
    return 0
