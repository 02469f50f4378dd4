"""/stats, /privacy and /forget, and the list of the feature's commands and buttons."""

from dataclasses import dataclass
from typing import Literal

from bot.chat.feature import Access, ChatFeature, Route
from bot.chat.outgoing.messages import ButtonData, Message, Number, is_fresh
from bot.chat.playing import notices
from bot.chat.playing.request import Request
from bot.chat.routing.presence import Joined
from bot.features.account import export, help, moderation, settings, stats
from bot.features.account.play import statistics_in_group, statistics_overall
from bot.features.practice.chat import Drills
from bot.play import people
from bot.play.refusals import Refused
from bot.text.language import translatable
from bot.text.markup import lines

_HELP = translatable(
    "help|rules|instructions|commands|how to play|how do i play|how do you play|how do we play"
    "|how does it work|how does this work|what can you do|how do points work|i don't understand"
    "|i dont understand|i don't get it"
)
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
    translatable("A name that the host of a race has given you."),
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


async def show_statistics(request: Request, argument: str) -> None:
    _ = request.language
    context = request.context
    if (person := request.quoted_person or request.person) is None:
        raise Refused(notices.ANONYMOUS)
    if context.chat.is_private:
        shown = await statistics_overall(context, person)
    else:
        is_own = person.id == request.sender_id
        shown = await statistics_in_group(context, person, context.chat.id, is_own=is_own)
    keyboard = ((Drills().button(_("🎯 Drill one technique")),),) if shown.is_private else ()
    await request.reply(
        Message(stats.caption(_, shown), keyboard=keyboard, job=stats.card(_, shown))
    )


@dataclass(frozen=True)
class Forget(ButtonData):
    prefix = "forget"
    person_id: Number
    asked_at: Number | Literal["no"]


async def explain_privacy(request: Request, argument: str) -> None:
    _ = request.language
    promise = _(
        "Ordinary chat is never stored or logged. A league's groups see each other's titles and"
        " totals, and nothing else crosses from one group to another. The global board names you"
        " only if you ask it to. /forget erases your data."
    )
    stored = (f"• {_(kind)}" for kind in _STORED)
    exports = _("A group's admins can export its results, with the players' names.")
    await request.say(lines(_("🔒 <b>What I store</b>"), *stored, "", exports, promise))


async def ask_about_forgetting(request: Request, argument: str) -> None:
    _ = request.language
    if (person := request.person) is None:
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
        html = _("Nothing was changed.")
    elif is_fresh(pressed.asked_at, context.now):
        await people.forget(context, request.sender_id)
        context.store.after_commit(lambda: context.bot.menus.set_own(request.sender_id, None))
        html = _("Done. Your data is erased.")
    else:
        raise Refused(notices.STALE_BUTTON)
    await request.show(Message(html))
    await request.say(html)


FEATURE = ChatFeature(
    commands={
        "stats": Route(
            show_statistics,
            translatable("your progress"),
            words=translatable("statistics|score|points|progress|rating"),
        ),
        "settings": Route(
            settings.settings,
            translatable("language, level and more"),
            Access.ADMIN,
            words=translatable("settings|language"),
            example="/settings =48 whole 2-10",
        ),
        "exclude": Route(moderation.exclude, translatable("bar a player"), Access.GROUP_ADMIN),
        "include": Route(moderation.include, translatable("let a player back"), Access.GROUP_ADMIN),
        "export": Route(
            export.export,
            translatable("the group's results as a spreadsheet"),
            Access.GROUP_ADMIN,
            example="/export last month",
        ),
        "privacy": Route(explain_privacy, translatable("what is stored")),
        "forget": Route(ask_about_forgetting, translatable("erase your data"), is_final=True),
        "help": Route(help.explain, translatable("how to play"), words=_HELP),
        "rules": Route(help.explain),
        "start": Route(help.welcome),
    },
    buttons={
        settings.ShowPanel: Route(settings.show_panel, access=Access.ADMIN),
        settings.ShowSection: Route(settings.show_section, access=Access.ADMIN),
        settings.ShowLanguages: Route(settings.show_languages, access=Access.ADMIN),
        settings.Choose: Route(settings.choose, access=Access.ADMIN),
        settings.ShowExclusions: Route(moderation.show_exclusions, access=Access.GROUP_ADMIN),
        moderation.Exclude: Route(moderation.choose_exclusion, access=Access.GROUP_ADMIN),
        settings.ExplainSeasons: Route(moderation.explain_seasons, access=Access.GROUP_ADMIN),
        moderation.Reset: Route(moderation.explain_seasons, access=Access.GROUP_ADMIN),
        Forget: Route(forget),
        help.ShowHelp: Route(help.turn_page),
    },
    links={"export": Route(export.send_wanted)},
    listeners={Joined: help.greet},
)
