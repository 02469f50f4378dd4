"""/practice, and the buttons that drill one technique."""

from dataclasses import dataclass, replace
from typing import Literal

from bot.chat.feature import ChatFeature, Route
from bot.chat.outgoing.messages import Button, ButtonData, Keyboard, Message
from bot.chat.playing import notices
from bot.chat.playing.request import Request
from bot.chat.views import CourseView, Reader, in_rows
from bot.features.practice.play import Practice, practise, summary_of_sitting
from bot.game.run import Run
from bot.play.refusals import Refused
from bot.storage.database import Store
from bot.text.language import Language, translatable
from bot.text.markup import lines
from bot.text.reading.rules import read_rule_words, words_for
from bot.text.teaching import technique_name
from solver import Technique


@dataclass(frozen=True)
class Drills(ButtonData):
    """This button lists the techniques, each of which can be practised by itself."""

    prefix = "drills"


@dataclass(frozen=True)
class Drill(ButtonData):
    prefix = "drill"
    technique: Technique | Literal["any"]


class PracticeView(CourseView[Practice]):
    def terms(self, reader: Reader, course: Practice, run: Run) -> list[str]:
        _ = reader.language
        is_owed = course.plan.owes(run.live.hand.cards)
        drilled = technique_name(_, course.technique) if course.technique else ""
        return [_("Practice: one that you missed") if is_owed else _("Practice"), drilled]

    async def way_back(self, _: Language, course: Practice, run: Run, store: Store) -> str:
        summary = await summary_of_sitting(_, store, run)
        return lines(*summary, await super().way_back(_, course, run, store))

    def offers(self, reader: Reader) -> Keyboard:
        return ((Drills().button(reader.language("🎯 Drill one technique")),),)

    async def without_hand(
        self, reader: Reader, course: Practice, run: Run, store: Store
    ) -> Message:
        return Message(reader.language(notices.NO_HAND))


async def practice(request: Request, argument: str) -> None:
    context = request.context
    _ = request.language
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


async def _list_drills(request: Request, pressed: Drills) -> None:
    _ = request.language
    mastery = await request.context.store.history.mastery(request.sender_id)
    buttons = [
        Drill(technique).button(technique_name(_, technique), is_chosen=progress.is_mastered)
        for technique, progress in mastery.items()
    ]
    rows = (*in_rows(buttons), (Drill("any").button(_("All of them")),))
    html = _("Which technique? You have mastered those with a ✓.")
    await request.reply(Message(html, keyboard=rows))


async def _drill(request: Request, pressed: Drill) -> None:
    context = request.context
    technique = None if pressed.technique == "any" else pressed.technique
    if not (person := request.in_private):
        raise Refused(notices.STALE_BUTTON)
    await practise(context, person, context.profile.rules, technique=technique, in_chat=True)


async def _follow_link(request: Request, code: str) -> None:
    await practice(request, code.replace("_", " "))


_PRACTICE = Route(
    practice,
    translatable("hands that fit your skill"),
    is_offered=True,
    words=translatable("practice|practise|train"),
    example="/practice whole 1-9",
)

FEATURE = ChatFeature(
    commands={"practice": _PRACTICE},
    links={"practice": replace(_PRACTICE, handler=_follow_link)},
    buttons={Drills: Route(_list_drills), Drill: Route(_drill)},
    courses={Practice: PracticeView()},
)
