"""/privacy and /forget."""

from dataclasses import dataclass
from typing import Literal

from bot.chat.feature import ChatFeature, Route
from bot.chat.outgoing.buttons import ButtonData, Number, is_fresh
from bot.chat.outgoing.messages import Message
from bot.chat.playing.request import Request
from bot.chat.views import notices
from bot.play import people
from bot.play.refusals import Refused
from bot.text.language import translatable
from bot.text.markup import lines

_STORED = (
    translatable(
        "Once you play: your Telegram id and name, your scored answers, and your statistics,"
        " rating and daily streak."
    ),
    translatable(
        "Your history of play: each hand that you tried, whether you solved it, and your"
        " time, wrong tries and hints."
    ),
    translatable("Your runs: races, duels, sprints, practice and the daily hands."),
    translatable("Your best sprints, and your score against each rival in duels."),
    translatable("Your classes: your pupils' names and work, until 400 days after their last use."),
    translatable(
        "Sets: those that you make, and your work in those that you do, which their owner"
        " sees with your name. A set is erased 90 days after it closes."
    ),
    translatable("For three days: the hands I solved for you, and that you tried the daily hands."),
    translatable("For three days: the groups in which you asked for a game."),
    translatable(
        "For each chat: its title and settings, the game in play, who plays there, its"
        " champions, and who is excluded."
    ),
)


@dataclass(frozen=True)
class Forget(ButtonData):
    prefix = "forget"
    person_id: Number
    asked_at: Number | Literal["no"]


async def explain(request: Request, argument: str) -> None:
    _ = request.language
    promise = _(
        "Ordinary chat is never stored or logged. A league's groups see each other's titles and"
        " totals, and nothing else crosses from one group to another. The global board names you"
        " only if you ask it to. /forget erases your data."
    )
    await request.say(
        lines(_("🔒 <b>What I store</b>"), *(f"• {_(it)}" for it in _STORED), "", promise)
    )


async def ask_about_forgetting(request: Request, argument: str) -> None:
    _, person = request.language, request.person
    if person is None:
        raise Refused(notices.ANONYMOUS)
    html = lines(
        _("Erase your name, results, statistics and rating, in every chat? This can't be undone."),
        _("Any sets and classes that you made go too, with all your pupils' work."),
    )
    yes = Forget(person.id, int(request.context.now)).button(_("Yes, erase it all"))
    no = Forget(person.id, "no").button(_("Cancel"))
    await request.reply(Message(html, keyboard=((yes, no),)))


async def forget(request: Request, pressed: Forget) -> None:
    context = request.context
    _ = request.language
    if pressed.person_id != request.sender_id:
        raise Refused("That button is for someone else.")
    if pressed.asked_at == "no":
        await _close(request, _("Nothing was changed."))
    elif is_fresh(pressed.asked_at, context.now):
        await people.forget(context, request.sender_id)
        context.store.after_commit(lambda: context.bot.menus.set_own(request.sender_id, None))
        await _close(request, _("Done. Your data is erased."))
    else:
        raise Refused(notices.STALE_BUTTON)


async def _close(request: Request, html: str) -> None:
    await request.show(Message(html))
    await request.say(html)


FEATURE = ChatFeature(
    commands={
        "privacy": Route(explain, translatable("what is stored"), is_minor=True),
        "forget": Route(ask_about_forgetting, translatable("erase your data"), is_minor=True),
    },
    buttons={Forget: Route(forget)},
)
