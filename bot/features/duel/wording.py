"""What both surfaces say about a duel. There is no score in it until it is over."""

from bot.features.duel.play import PLAYERS, Duel
from bot.features.duel.storage import Seat, Terms
from bot.game.hand import STANDARD
from bot.text.feedback import squares
from bot.text.language import Language
from bot.text.markup import dotted, left_to_right, level_name, lines, name, rules_text, seconds


def challenge(_: Language, terms: Terms) -> str:
    return lines(_title(_, terms), _("The same five hands for two players. Play when you like."))


def standing(_: Language, duel: Duel) -> str:
    if duel.is_decided:
        return _result(_, duel)
    if duel.is_over:
        outcome = _("Time ran out before the duel was finished, so nobody wins.")
        return lines(_title(_, duel.terms), outcome)
    rows = [_progress(_, duel, seat) for seat in duel.seats]
    if len(rows) == PLAYERS - 1:
        kept = _("The other seat is kept for the person who was challenged.")
        rows.append(_("One seat is free.") if duel.has_free_seat else kept)
    return lines(challenge(_, duel.terms), *rows)


def terms_text(_: Language, terms: Terms) -> str:
    rules = None if terms.rules == STANDARD else rules_text(_, terms.rules)
    return dotted(level_name(_, terms.level) if terms.level else None, rules)


def _title(_: Language, terms: Terms) -> str:
    return dotted(_("⚔️ <b>Duel</b>"), terms_text(_, terms))


def _progress(_: Language, duel: Duel, seat: Seat) -> str:
    if seat.person_id is None:
        return _("🚪 A player has left")
    if duel.has_finished(seat):
        return _("✅ {name} has played", name=name(_, seat.name))
    return _("⏳ {name} is to play", name=name(_, seat.name))


def _result(_: Language, duel: Duel) -> str:
    first, second = sorted(duel.seats, key=lambda seat: -seat.points)
    score = left_to_right(_.format("{}–{}", first.wins, second.wins))
    names = {"first": name(_, first.name), "second": name(_, second.name)}
    return lines(
        _("🏆 {name} wins the duel", name=names["first"])
        if first.points > second.points
        else _("🤝 The duel is a draw"),
        *(_row(_, seat, duel.count) for seat in (first, second)),
        "",
        _("Head to head: {first} {score} {second}", score=score, **names),
    )


def _row(_: Language, seat: Seat, count: int) -> str:
    times = " · ".join("–" if time is None else seconds(_, round(time)) for time in seat.times)
    return lines(
        "",
        dotted(name(_, seat.name), _.plural("{n} point", "{n} points", seat.points)),
        f"{squares(seat.times, count)} {times}",
    )
