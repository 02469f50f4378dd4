"""What both surfaces say about a duel. There is no score in it until it is over."""

from bot.features.duel.play import HANDS, PLAYERS, Duel, Player, Terms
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
        title = _title(_, duel.challenge.terms)
        return lines(title, _("Time ran out before both had played, so nobody wins."))
    rows = [
        _("✅ {name} has played", name=name(_, it.name))
        if it.has_finished
        else _("⏳ {name} is to play", name=name(_, it.name))
        for it in duel.players
    ]
    free = _("One seat is free.") if len(rows) == PLAYERS - 1 else None
    return lines(challenge(_, duel.challenge.terms), *rows, free)


def terms_text(_: Language, terms: Terms) -> str:
    rules = None if terms.rules == STANDARD else rules_text(_, terms.rules)
    return dotted(level_name(_, terms.level) if terms.level else None, rules)


def _title(_: Language, terms: Terms) -> str:
    return dotted(_("⚔️ <b>Duel</b>"), terms_text(_, terms))


def _result(_: Language, duel: Duel) -> str:
    first, second = duel.ranked
    score = left_to_right(_.format("{}–{}", first.wins, second.wins))
    names = {"first": name(_, first.name), "second": name(_, second.name)}
    return lines(
        _("🏆 {name} wins the duel", name=name(_, first.name))
        if duel.winner
        else _("🤝 The duel is a draw"),
        *(_row(_, it, len(duel.race.hands) if duel.race else HANDS) for it in (first, second)),
        "",
        _("Head to head: {first} {score} {second}", score=score, **names),
    )


def _row(_: Language, player: Player, count: int) -> str:
    run = player.run
    times = " · ".join("–" if it is None else seconds(_, round(it)) for it in run.times)
    return lines(
        "",
        dotted(name(_, player.name), _.plural("{n} point", "{n} points", run.points)),
        f"{squares(run.times, count)} {times}",
    )
