"""What both surfaces say about a duel. There is no score in it until it is over."""

from bot.features.duel.play import PLAYERS, Duel
from bot.features.duel.storage import Seat, Terms
from bot.game.hand import STANDARD
from bot.text.feedback import squares
from bot.text.language import Language, translatable
from bot.text.markup import dotted, left_to_right, level_name, lines, name, rules_text, seconds

_HOW_IT_GOES = translatable("The same five hands for two players. Play when you like.")


def challenge(_: Language, terms: Terms) -> str:
    return lines(_title(_, terms), _(_HOW_IT_GOES))


def standing(_: Language, duel: Duel) -> str:
    if duel.is_decided:
        return lines(_outcome(_, duel), *_scores(_, duel))
    if duel.is_over:
        return lines(_title(_, duel.terms), _outcome(_, duel))
    rows = [_progress(_, duel, seat) for seat in duel.seats]
    if len(rows) == PLAYERS - 1:
        kept = _("The other seat is kept for the person who was challenged.")
        rows.append(_("One seat is free.") if duel.has_free_seat else kept)
    return lines(challenge(_, duel.terms), *rows)


def at_the_table(_: Language, duel: Duel, person_id: int) -> str:
    """Word it for one person: a headline, and under that each player's hands."""
    is_news = len(duel.seats) == PLAYERS or any(seat.times for seat in duel.seats)
    rows = [_hands_played(_, duel, seat) for seat in duel.seats if is_news and not duel.is_over]
    return lines(
        headline(_, duel, person_id),
        None if duel.is_over or duel.seat_of(person_id) else _(_HOW_IT_GOES),
        terms_text(_, duel.terms) or None,
        *(_scores(_, duel) if duel.is_decided else rows),
    )


def headline(_: Language, duel: Duel, person_id: int) -> str:
    own, rival = duel.seat_of(person_id), duel.rival_of(person_id)
    if duel.is_over:
        has_won = own and rival and duel.is_decided and own.points > rival.points
        return _("🏆 You win the duel") if has_won else _outcome(_, duel)
    if own is None:
        is_invited = rival and len(duel.seats) < PLAYERS
        return _("{name} challenges you", name=_name(_, rival)) if is_invited else _("Duel")
    if rival is None:
        return _("Waiting for a friend to join")
    if duel.has_finished(own):
        return _("Waiting for {name}", name=_name(_, rival))
    return _("Your turn")


def rematch_offer(_: Language, rematch: Duel) -> str:
    return _("⚔️ {name} wants a rematch", name=_name(_, rematch.seats[0]))


def terms_text(_: Language, terms: Terms) -> str:
    rules = None if terms.rules == STANDARD else rules_text(_, terms.rules)
    return dotted(level_name(_, terms.level) if terms.level else None, rules)


def _name(_: Language, seat: Seat | None) -> str:
    return name(_, seat.name if seat else None)


def _title(_: Language, terms: Terms) -> str:
    return dotted(_("⚔️ <b>Duel</b>"), terms_text(_, terms))


def _progress(_: Language, duel: Duel, seat: Seat) -> str:
    if seat.person_id is None:
        return _("🚪 A player has left")
    if duel.has_finished(seat):
        return _("✅ {name} has played", name=_name(_, seat))
    return _("⏳ {name} is to play", name=_name(_, seat))


def _hands_played(_: Language, duel: Duel, seat: Seat) -> str:
    """The squares are all alike, so that they tell nothing of the score."""
    return lines("", _progress(_, duel, seat), ("🟦" * len(seat.times)).ljust(duel.count, "⬜"))


def _outcome(_: Language, duel: Duel) -> str:
    if not duel.is_decided:
        return _("Time ran out before the duel was finished, so nobody wins.")
    first, second = _by_points(duel)
    if first.points == second.points:
        return _("🤝 The duel is a draw")
    return _("🏆 {name} wins the duel", name=_name(_, first))


def _by_points(duel: Duel) -> list[Seat]:
    return sorted(duel.seats, key=lambda seat: -seat.points)


def _scores(_: Language, duel: Duel) -> list[str]:
    first, second = _by_points(duel)
    score = left_to_right(_.format("{}–{}", first.wins, second.wins))
    names = {"first": _name(_, first), "second": _name(_, second)}
    return [
        *(_row(_, seat, duel.count) for seat in (first, second)),
        "",
        _("Head to head: {first} {score} {second}", score=score, **names),
    ]


def _row(_: Language, seat: Seat, count: int) -> str:
    times = dotted(*("–" if time is None else seconds(_, round(time)) for time in seat.times))
    return lines(
        "",
        dotted(_name(_, seat), _.plural("{n} point", "{n} points", seat.points)),
        squares(seat.times, count),
        times or None,
    )
