"""Players in order: the lines of a board, and a podium."""

from collections.abc import Sequence

from bot.game.boards import Line, Place
from bot.game.rating import Rating, RatingChanges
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
        wins = _.plural("{n} win", "{n} wins", line.wins) if line.wins else None
        rows.append(
            dotted(
                f"<code>{numbers}</code>  {name(_, line.name)}", wins, _late(_, line), _arrow(place)
            )
        )
    return rows


def podium(_: Language, places: Sequence[Place], ratings: RatingChanges) -> list[str]:
    """A group reads no bad news: nobody is listed for nothing, and only a rise in rating shows."""
    rows = []
    for place in (it for it in places if it.line.wins or it.line.late or it.line.points > 0):
        line, change = place.line, ratings.get(place.line.person_id)
        has_risen = change and change[1].shown > change[0].shown
        rating = rating_line(_, *change) if change and has_risen else None
        mark = (
            _MEDALS.get(place.number) if line.wins or line.points else None
        ) or f"{place.number}."
        points = _.plural("{n} point", "{n} points", line.points)
        rows.append(dotted(f"{mark} {name(_, line.name)}", points, _late(_, line), rating))
    return rows


def rating_line(_: Language, before: Rating, after: Rating) -> str:
    change = signed(after.shown - before.shown)
    return _("rating {rating} ({change})", rating=after.shown, change=change)


def _arrow(place: Place) -> str | None:
    return f"{'↑' if place.rise > 0 else '↓'}{abs(place.rise)}" if place.rise else None


def _late(_: Language, line: Line) -> str | None:
    return _("👏 {count} just too late", count=line.late) if line.late else None
