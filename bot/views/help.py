"""What the bot says about itself."""

from collections.abc import Iterable, Mapping

from bot.game.scoring import BASE_POINTS, BONUS_SECONDS, HINT_COST
from bot.messages import Keyboard, Message
from bot.views.language import Language
from bot.views.markup import button, level_name, lines


def help_page(_: Language, summaries: Mapping[str, str], minor: Iterable[str]) -> Message:
    """`summaries` are by command and untranslated. The `minor` commands are only named."""
    bases = " · ".join(f"{level_name(_, level)} {base}" for level, base in BASE_POINTS.items())
    html = lines(
        _(
            "🃏 <b>Make 24</b> from four cards with + − × ÷ and brackets, using each card once."
            " For 1 2 3 4, send <code>(1+2+3)*4</code>, or tap it on the keys."
            " The first right answer wins."
        ),
        "",
        _(
            "<b>Points</b> = base × speed, less {cost:.0%} a hint. Base: {bases}."
            " Speed falls from 2 to 1 over {seconds} s.",
            bases=bases,
            seconds=BONUS_SECONDS,
            cost=HINT_COST,
        ),
        "",
        *(f"/{name} – {_(summary)}" for name, summary in summaries.items()),
        _("More: {commands}", commands=" ".join(f"/{name}" for name in minor)),
    )
    return Message(html, keyboard=_deal_button(_))


def greeting(_: Language, *, hears_everything: bool) -> Message:
    advice = _(
        "For now I see only commands, replies to me and taps."
        " Make me an admin, and I can read plain answers too."
    )
    html = lines(
        _("👋 Let's play 24! /24 deals a hand, and /help explains the game."),
        None if hears_everything else advice,
    )
    return Message(html, keyboard=_deal_button(_))


def privacy(_: Language) -> str:
    return _(
        "🔒 <b>What I store</b>\n"
        "• Once you play: your Telegram id and name, your scored answers, and your statistics,"
        " rating and daily streak.\n"
        "• Until the UTC day ends: the hands I solved for you, and your try at the daily hands.\n"
        "• For each chat: its settings, the game in play, and who is excluded.\n\n"
        "Ordinary chat is never stored or logged. Nothing from one group shows in another, and the"
        " global board names you only if you ask it to. /forget erases your data."
    )


def forget_question(_: Language, user_id: int, now: float) -> Message:
    html = _(
        "Erase your name, results, statistics and rating, in every chat? This can't be undone."
    )
    yes = button(_("Yes, erase it all"), "forget", user_id, int(now))
    return Message(html, keyboard=((yes, button(_("Cancel"), "forget", user_id, "no")),))


def _deal_button(_: Language) -> Keyboard:
    return ((button(_("Deal a hand"), "run", "24", ""),),)
