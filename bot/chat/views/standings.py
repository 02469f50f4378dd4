"""Players in order: the lines of a board, and a podium."""

from collections.abc import Sequence

from bot.game.boards import Line, Place
from bot.game.rating import RatingChanges
from bot.text.language import Language
from bot.text.markup import dotted, name, number, signed

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def table_of(_: Language, places: Sequence[Place]) -> list[str]:
    """A board's rows. Numbers come first, since names have no width to rely on."""
    place_width = max((len(str(place.number)) for place in places), default=0)
    points_width = max((len(str(place.line.points)) for place in places), default=0)
    rows = []
    for place in places:
        line = place.line
        points = number(line.points).rjust(points_width)
        numbers = f"{place.number}.".ljust(place_width + 2) + points
        wins = None if line.wins is None else _.plural("{n} win", "{n} wins", line.wins)
        rows.append(dotted(f"<code>{numbers}</code>  {name(_, line.name)}", wins, _late(_, line)))
    return rows


def podium(_: Language, places: Sequence[Place], ratings: RatingChanges) -> list[str]:
    rows = []
    for place in places:
        line, rating = place.line, None
        if line.person_id in ratings:
            before, after = (each.shown for each in ratings[line.person_id])
            rating = _("rating {rating} ({change})", rating=after, change=signed(after - before))
        mark = (_MEDALS.get(place.number) if line.wins else None) or f"{place.number}."
        points = _.plural("{n} point", "{n} points", line.points)
        rows.append(dotted(f"{mark} {name(_, line.name)}", points, _late(_, line), rating))
    return rows


def _late(_: Language, line: Line) -> str | None:
    return _("👏 {count} just too late", count=line.late) if line.late else None
