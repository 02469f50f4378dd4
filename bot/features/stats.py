"""/stats: a player's statistics."""

from bot.chat.feature import Feature, Route
from bot.chat.request import Request
from bot.chat.views import notices
from bot.chat.views.markup import cards_text, dotted, level_name, lines, name, number, seconds
from bot.game.record import Record, total
from bot.language import Language, translatable
from solver import Level

_BARS = "▁▂▃▄▅▆▇█"
_POINTS_FOR_A_FULL_BAR = 160


async def statistics(request: Request, argument: str) -> None:
    context, player = request.context, request.quoted_player or request.player
    if player is None:
        await request.tell(notices.ANONYMOUS)
        return
    records = await context.store.scores.records_of(player.id)
    here, rating = (
        records.pop(context.chat.id, Record()),
        await context.store.players.rating(player.id),
    )
    if context.chat.is_private:
        html = _private_stats(context.language, player.name, total(records.values()), here, rating)
    else:
        is_own = player.id == request.sender_id
        html = _group_stats(context.language, player.name, here, rating, is_own=is_own)
    await request.say(html)


def _group_stats(
    _: Language, player_name: str, record: Record, rating: int | None, *, is_own: bool
) -> str:
    """Only their own request shows a player's mistakes, and the rating that would name them."""
    title = dotted(f"📊 {name(_, player_name)}", _("in this group"))
    if not (record.attempts if is_own else record.wins):
        return lines(title, _("No results yet. /24 deals a hand."))
    return lines(title, *_figures(_, record, rating, is_own=is_own))


def _private_stats(
    _: Language, player_name: str, in_groups: Record, practice: Record, rating: int | None
) -> str:
    title = dotted(f"📊 {name(_, player_name)}", _("in all your groups"))
    figures = _figures(_, in_groups, rating, is_own=True) if in_groups.attempts else []
    html = lines(title, *figures or [_("No results in a group yet.")])
    if practice.best_seconds is None:
        return html
    time = seconds(_, practice.best_seconds)
    practised = _("Practice: {count} solved, best {time}", count=practice.wins, time=time)
    return lines(html, "", practised)


def _figures(_: Language, record: Record, rating: int | None, *, is_own: bool) -> list[str | None]:
    accuracy = _(
        "Accuracy: {share:.0%} ({wins} of {attempts})",
        share=record.wins / record.attempts,
        wins=record.wins,
        attempts=record.attempts,
    )
    return [
        _("Points: <b>{points}</b>", points=number(record.points)),
        _("Wins: {wins}", wins=record.wins),
        accuracy if is_own else None,
        *_feats(_, record),
        _("Rating: {rating}", rating=_("none yet") if rating is None else rating)
        if is_own
        else None,
    ]


def _feats(_: Language, record: Record) -> list[str | None]:
    if record.best_seconds is None:
        return []
    best, mean = seconds(_, record.best_seconds), seconds(_, record.total_seconds / record.wins)
    by_level = (f"{level_name(_, each)} {record.wins_by_level.get(each, 0)}" for each in Level)
    return [
        _("Time: best {best}, mean {mean}", best=best, mean=mean),
        _("Streak: {now} (best {best})", now=record.streak, best=record.best_streak),
        dotted(*by_level),
        _("Hardest hand: {hand}", hand=cards_text(record.hardest)) if record.hardest else None,
        _("Recent form: {chart}", chart="".join(_bar(points) for __, points in record.form)),
    ]


def _bar(points: int) -> str:
    return _BARS[min(points * len(_BARS) // _POINTS_FOR_A_FULL_BAR, len(_BARS) - 1)]


FEATURE = Feature(commands={"stats": Route(statistics, translatable("your statistics"))})
