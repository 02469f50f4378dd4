"""How a hand or a game ended."""

from collections.abc import Sequence

import solver
from bot.game.modes import AnyMode
from bot.game.modes.daily import Daily
from bot.game.modes.hunt import Hunt
from bot.game.modes.match import Match
from bot.game.modes.single import Single
from bot.game.outcomes import Ending, HandOver, News
from bot.game.rating import Rating
from bot.game.record import SOLO_WINS_A_DAY
from bot.game.scoring import Score
from bot.messages import Keyboard, Kind, Message
from bot.views.boards import table_of
from bot.views.language import Language, translatable
from bot.views.markup import (
    arithmetic,
    at_most,
    button,
    dotted,
    equation,
    hand,
    lines,
    name,
    seconds,
)
from solver import Expression

_WAYS_SHOWN = 3
_STANDINGS_SHOWN = 5
_PODIUM_SHOWN = 10
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_UNSOLVED = {
    Ending.TIMED_OUT: translatable("⌛ Time's up for <b>{hand}</b>"),
    Ending.SKIPPED: translatable("⏭ Skipped <b>{hand}</b>"),
    Ending.STOPPED: translatable("⏹ Stopped at <b>{hand}</b>"),
}


def result(_: Language, over: HandOver, *, is_practice: bool) -> Message:
    mode = over.mode
    if isinstance(mode, Hunt):
        html = _hunt_result(_, over, mode)
    elif over.score:
        html = _win(_, over.score, mode, is_practice=is_practice)
    else:
        solutions = solver.solve(over.round.cards)
        html = lines(_unsolved(_, over), *_ways(_, solutions) or [_("It has no solution.")])
    if isinstance(mode, Match) and mode.lines:
        html = lines(html, "", *at_most(_, table_of(_, mode.standings), _STANDINGS_SHOWN))
    return Message(html, Kind.RESULT, _again(_, mode))


def hunt_news(_: Language, news: News) -> Message:
    """Only a reply in rank, since the hunt's result lists every find again."""
    assert isinstance(news.mode, Hunt)
    left = len(news.mode.missing(news.round.cards))
    still = _.plural("🔎 {n} solution left", "🔎 {n} solutions left", left)
    return Message(lines(*_finds(_, news.scores), still))


def podium(
    _: Language, match: Match, ratings: dict[int, tuple[Rating, Rating]], *, was_stopped: bool
) -> Message:
    """`ratings` holds each rated player's rating before and after."""
    if match.is_abandoned and match.played < match.length:
        title = _("🏁 <b>Match over</b>: nobody tried the last two hands")
    else:
        title = _("🏁 <b>Match stopped</b>") if was_stopped else _("🏁 <b>Match over</b>")
    rows = []
    for place in match.standings:
        line, rating = place.line, None
        if line.user_id in ratings:
            before, after = (each.shown for each in ratings[line.user_id])
            rating = _("rating {rating} ({change})", rating=after, change=signed(after - before))
        mark = _MEDALS.get(place.number, f"{place.number}.") if line.wins else f"{place.number}."
        points = _.plural("{n} point", "{n} points", line.points)
        rows.append(dotted(f"{mark} {name(_, line.name)}", points, rating))
    rematch = button(_("Another match"), "run", "match", match.length)
    return Message(lines(title, *at_most(_, rows, _PODIUM_SHOWN)), Kind.RESULT, ((rematch,),))


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−")


def _win(_: Language, score: Score, mode: AnyMode, *, is_practice: bool) -> str:
    winner, time = name(_, score.player.name), seconds(_, score.seconds)
    headline = dotted(
        _("🏆 {name} got it in {time}", name=winner, time=time),
        signed(score.points) if mode.counts else None,
        _("practice") if is_practice and not isinstance(mode, Daily) else None,
    )
    if score.expression is None:
        return lines(headline, no_solution(_, score.cards), _cap_note(_, [score]))
    found = solver.parse(score.expression)
    others = [way for way in solver.solve(score.cards) if not solver.same_solution(way, found)]
    return lines(
        headline,
        equation(found),
        _("Other ways:") if others else _("That's the only way."),
        *_ways(_, others),
        _cap_note(_, [score]),
    )


def no_solution(_: Language, cards: Sequence[int], target: int = 24) -> str:
    return _("<b>{hand}</b> has no solution for {target}.", hand=hand(cards), target=target)


def _hunt_result(_: Language, over: HandOver, hunt: Hunt) -> str:
    missed = hunt.missing(over.round.cards)
    if not missed:
        title = _("🎯 Every solution of <b>{hand}</b> is found!", hand=hand(over.round.cards))
        return lines(title, *_finds(_, list(hunt.finds.values())))
    finds = _finds(_, list(hunt.finds.values()))
    return lines(_unsolved(_, over), *finds, _("Missed:"), *map(equation, missed))


def _finds(_: Language, scores: Sequence[Score]) -> list[str | None]:
    rows = (
        f"✅ <code>{arithmetic(s.expression)}</code> {name(_, s.player.name)} {signed(s.points)}"
        for s in scores
    )
    return [*rows, _cap_note(_, scores)]


def _cap_note(_: Language, scores: Sequence[Score]) -> str | None:
    if not any(score.is_capped for score in scores):
        return None
    return _(
        "<i>Playing alone, only your first {count} wins a day earn points. Bring a friend!</i>",
        count=SOLO_WINS_A_DAY,
    )


def _unsolved(_: Language, over: HandOver) -> str:
    return _(_UNSOLVED[over.ending], hand=hand(over.round.cards))


def _ways(_: Language, solutions: Sequence[Expression]) -> list[str]:
    return at_most(_, [equation(solution) for solution in solutions], _WAYS_SHOWN)


def _again(_: Language, mode: AnyMode) -> Keyboard:
    match mode:
        case Single():
            return ((button(_("Next"), "run", "24", mode.asked_level or ""),),)
        case Hunt():
            return ((button(_("Another hunt"), "run", "hunt", ""),),)
        case _:
            return ()
