"""/practice."""

from dataclasses import replace

from bot.chat.feature import ChatFeature, Route
from bot.chat.outgoing.messages import Button, Message
from bot.chat.playing.request import Request
from bot.chat.views import notices
from bot.chat.views.games import CourseView, Reader
from bot.features.practice.play import Practice, practise
from bot.game.run import Run
from bot.storage.store import Store
from bot.text.language import translatable
from bot.text.rule_words import read_rule_words, words_for


class PracticeView(CourseView[Practice]):
    def terms(self, reader: Reader, course: Practice, run: Run) -> list[str]:
        _, is_owed = reader.language, course.plan.owes(run.live.hand.cards)
        return [_("Practice: one that you missed") if is_owed else _("Practice")]

    async def without_hand(
        self, reader: Reader, course: Practice, run: Run, store: Store
    ) -> Message:
        return Message(reader.language(notices.NO_HAND))


async def practice(request: Request, argument: str) -> None:
    context, _ = request.context, request.language
    asked = read_rule_words(argument, context.profile.rules)
    asked.refuse_rest()
    if person := request.in_private:
        await practise(context, person, asked.rules, asked.level, in_chat=True)
        return
    # A link's code may hold only letters, digits, `_` and `-`.
    words = words_for(asked.rules, asked.level).replace("=", "to").replace(" ", "_")
    link = context.bot.links.to_chat(f"practice-{words}" if argument else "practice")
    html = _("🎯 Hands that fit your skill, with no clock. Practise in private.")
    await request.reply(Message(html, keyboard=((Button(_("Practice"), url=link),),)))


async def _follow_link(request: Request, code: str) -> None:
    await practice(request, code.replace("_", " "))


_PRACTICE = Route(
    practice, translatable("hands that fit your skill"), example="/practice whole 1-9"
)

FEATURE = ChatFeature(
    commands={"practice": _PRACTICE},
    links={"practice": replace(_PRACTICE, handler=_follow_link)},
    courses={Practice: PracticeView()},
)
