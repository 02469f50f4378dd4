"""How a hand ended."""

from collections.abc import Sequence

from bot.chat.outgoing.messages import Button, Kind, Message
from bot.game.facts import Ending, HandOver
from bot.game.mode import Mode
from bot.game.people import Names
from bot.game.scoring import Milestone, Score
from bot.text.language import Language, translatable
from bot.text.markup import cards_text, dotted, equation, lines, more, name, seconds, signed
from bot.text.verdicts import cap_note, no_solution

_WAYS_SHOWN = 3
_UNSOLVED = {
    Ending.TIMED_OUT: translatable("⌛ Time's up for <b>{hand}</b>"),
    Ending.SKIPPED: translatable("⏭ Skipped <b>{hand}</b>"),
    Ending.STOPPED: translatable("⏹ Stopped at <b>{hand}</b>"),
}
_MILESTONES = {
    Milestone.FIRST_WIN: translatable("🌟 A first win here!"),
    Milestone.TOP_OF_THE_WEEK: translatable("🔝 That takes the top of the week!"),
    Milestone.PERSONAL_BEST: translatable("⚡ A personal best!"),
}


def result(html: str, *buttons: Button) -> Message:
    return Message(html, Kind.RESULT, (buttons,) if buttons else ())


def outcome(_: Language, over: HandOver, names: Names) -> str:
    """The winner and the other ways, or else the solutions."""
    hand, score, target = over.round.hand, over.score, over.round.hand.rules.target
    if score is None:
        ways = _ways(_, hand.solutions, hand.solution_count, target)
        return lines(unsolved(_, over), *ways or [_("It has no solution.")])
    title = dotted(
        headline(_, over.mode, score, names), _("practice") if over.room.is_private else None
    )
    if score.expression is None:
        return lines(
            title,
            milestone(_, score),
            no_solution(_, hand.cards, hand.rules),
            cap_note(_, [score]),
        )
    own = next((way for way in hand.solutions if hand.is_same_idea(way, score.expression)), None)
    others = [way for way in hand.solutions if way != own]
    return lines(
        title,
        milestone(_, score),
        equation(score.expression, target),
        _("Other ways:") if others else _("That's the only way."),
        *_ways(_, others, hand.solution_count - 1, target),
        cap_note(_, [score]),
    )


def headline(_: Language, mode: Mode, score: Score, names: Names) -> str:
    winner, time = name(_, names.get(score.person_id)), seconds(_, score.seconds)
    return dotted(
        _("🏆 {name} got it in {time}", name=winner, time=time),
        signed(score.points) if mode.gives_points else None,
        _("no points") if mode.has_other_rules and not mode.gives_points else None,
    )


def milestone(_: Language, score: Score) -> str | None:
    return _(_MILESTONES[score.milestone]) if score.milestone else None


def unsolved(_: Language, over: HandOver) -> str:
    return _(_UNSOLVED[over.ending], hand=cards_text(over.round.hand.cards))


def _ways(_: Language, solutions: Sequence[str], count: int, target: int) -> list[str]:
    shown = [equation(solution, target) for solution in solutions[:_WAYS_SHOWN]]
    return [*shown, more(_, count - len(shown))] if count > len(shown) else shown
