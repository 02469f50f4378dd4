"""How a hand ended."""

from collections.abc import Sequence

from bot.chat.outgoing.messages import Button, Kind, Message
from bot.game.facts import Ending, HandOver
from bot.game.record import SOLO_WINS_A_DAY
from bot.game.rules import Cards, Rules
from bot.game.run import Mark
from bot.game.scoring import Score
from bot.text.language import Language, translatable
from bot.text.markup import cards_text, dotted, equation, lines, more, name, seconds, signed

_WAYS_SHOWN = 3
_UNSOLVED = {
    Ending.TIMED_OUT: translatable("⌛ Time's up for <b>{hand}</b>"),
    Ending.SKIPPED: translatable("⏭ Skipped <b>{hand}</b>"),
    Ending.STOPPED: translatable("⏹ Stopped at <b>{hand}</b>"),
}


def result(html: str, *buttons: Button) -> Message:
    return Message(html, Kind.RESULT, (buttons,) if buttons else ())


def outcome(_: Language, over: HandOver, *, is_practice: bool) -> str:
    """The winner and the other ways, or else the solutions."""
    hand, score, target = over.round.hand, over.score, over.round.hand.rules.target
    if score is None:
        ways = _ways(_, hand.solutions, hand.solution_count, target)
        return lines(unsolved(_, over), *ways or [_("It has no solution.")])
    winner, time = name(_, score.player.name), seconds(_, score.seconds)
    headline = dotted(
        _("🏆 {name} got it in {time}", name=winner, time=time),
        signed(score.points) if over.mode.gives_points else None,
        _("no points") if over.mode.has_other_rules and not over.mode.gives_points else None,
        _("practice") if is_practice else None,
    )
    if score.expression is None:
        return lines(headline, no_solution(_, hand.cards, hand.rules), cap_note(_, [score]))
    own = next((way for way in hand.solutions if hand.is_same_idea(way, score.expression)), None)
    others = [way for way in hand.solutions if way != own]
    return lines(
        headline,
        equation(score.expression, target),
        _("Other ways:") if others else _("That's the only way."),
        *_ways(_, others, hand.solution_count - 1, target),
        cap_note(_, [score]),
    )


def unsolved(_: Language, over: HandOver) -> str:
    return _(_UNSOLVED[over.ending], hand=cards_text(over.round.hand.cards))


def no_solution(_: Language, cards: Cards, rules: Rules) -> str:
    hand, target = cards_text(cards), rules.target
    if rules.whole:
        return _("<b>{hand}</b> can't make {target} with whole numbers.", hand=hand, target=target)
    return _("<b>{hand}</b> has no solution for {target}.", hand=hand, target=target)


def cap_note(_: Language, scores: Sequence[Score | Mark]) -> str | None:
    if not any(score.is_capped for score in scores):
        return None
    return _(
        "<i>Playing alone, only your first {count} wins a day earn points. Bring a friend!</i>",
        count=SOLO_WINS_A_DAY,
    )


def _ways(_: Language, solutions: Sequence[str], count: int, target: int) -> list[str]:
    shown = [equation(solution, target) for solution in solutions[:_WAYS_SHOWN]]
    return [*shown, more(_, count - len(shown))] if count > len(shown) else shown
