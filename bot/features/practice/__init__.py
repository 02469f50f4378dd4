"""/practice: hands that fit the player."""

from dataclasses import replace
from pathlib import Path

from bot.chat.outgoing.messages import Button, Message
from bot.chat.playing import runs, starting
from bot.chat.playing.context import ChatContext
from bot.chat.playing.courses import CourseView
from bot.chat.playing.feature import Route
from bot.chat.playing.request import Request
from bot.chat.views import notices
from bot.features.practice import web
from bot.features.practice.play import Practice
from bot.features.practice.storage import Plans
from bot.game.calendar import DAY
from bot.game.run import Run
from bot.storage.store import Store
from bot.text.language import translatable
from bot.text.rule_words import Asked, read_asked, words_for
from bot.web.feature import WebFeature

_PLAN_KEPT_FOR = 180 * DAY


class PracticeView(CourseView[Practice]):
    def terms(self, context: ChatContext, course: Practice, run: Run) -> list[str]:
        _ = context.language
        is_owed = course.plan.owes(run.live.hand.cards)
        return [_("Practice: one that you missed") if is_owed else _("Practice")]

    async def without_hand(self, context: ChatContext, course: Practice, run: Run) -> Message:
        return Message(context.language(notices.NO_HAND))


async def practise(request: Request, argument: str) -> None:
    context, _, player = request.context, request.language, request.player
    asked = read_asked(argument, context.chat.rules)
    asked.refuse_rest()
    if not (context.chat.is_private and player):
        html = _("🎯 Hands that fit your skill, with no clock. Practise in private.")
        link = Button(_("Practice"), url=context.services.link(_link_for(asked, argument)))
        await request.reply(Message(html, keyboard=((link,),)))
    elif practice := await Practice.by(context, asked.rules, asked.level):
        await runs.take_up(context, practice, player)
    else:
        await starting.refuse_rules(request, asked.rules)


def _link_for(asked: Asked, argument: str) -> str:
    """A link's code may hold only letters, digits, `_` and `-`."""
    words = words_for(asked.rules, asked.level).replace("=", "to").replace(" ", "_")
    return f"practice-{words}" if argument else "practice"


async def _follow_link(request: Request, code: str) -> None:
    await practise(request, code.replace("_", " "))


async def _forget(store: Store, user_id: int) -> None:
    await Plans(store.transaction).forget(user_id)


async def _prune(store: Store, now: float) -> None:
    await Plans(store.transaction).delete_unused(Practice.name, now - _PLAN_KEPT_FOR)


_PRACTICE = Route(
    practise, translatable("hands that fit your skill"), example="/practice whole 1-9"
)

FEATURE = WebFeature(
    commands={"practice": _PRACTICE},
    links={"practice": replace(_PRACTICE, handler=_follow_link)},
    courses={Practice: PracticeView()},
    on_forget=_forget,
    on_prune=_prune,
    page=Path(__file__).with_name("page"),
    endpoints=web.ENDPOINTS,
)
