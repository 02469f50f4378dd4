"""A match in its chat."""

from bot.chat.outgoing.buttons import Again
from bot.chat.outgoing.messages import Message
from bot.chat.views import results, standings
from bot.chat.views.games import ModeView
from bot.features.match.play import Match
from bot.game.facts import GameOver, HandOver
from bot.game.hand import Hand
from bot.game.people import Names
from bot.text.language import Language
from bot.text.markup import at_most, lines
from bot.text.rule_words import words_for

_STANDINGS_SHOWN = 5
_PODIUM_SHOWN = 10


class MatchView(ModeView[Match]):
    def terms(self, _: Language, mode: Match, hand: Hand) -> list[str]:
        progress = _("Hand {number} of {count}", number=mode.played + 1, count=mode.length)
        return [progress, *super().terms(_, mode, hand)]

    def result(self, _: Language, mode: Match, over: HandOver, names: Names) -> Message:
        html = results.outcome(_, over, names)
        rows = at_most(_, standings.table_of(_, mode.standings(names)), _STANDINGS_SHOWN)
        return results.result(lines(html, "", *rows) if rows else html)

    def ending(self, _: Language, mode: Match, over: GameOver, names: Names) -> Message:
        if mode.is_abandoned and mode.played < mode.length:
            title = _("🏁 <b>Match over</b>: nobody tried the last two hands")
        else:
            title = _("🏁 <b>Match stopped</b>") if over.was_stopped else _("🏁 <b>Match over</b>")
        rows = at_most(_, standings.podium(_, mode.standings(names), over.ratings), _PODIUM_SHOWN)
        words = words_for(mode.rules if mode.has_other_rules else None, mode.asked_level)
        again = Again("match", f"{mode.length} {words}".strip()).button(_("Another match"))
        return results.result(lines(title, *rows), again)
