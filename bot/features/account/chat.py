"""/help, /stats, /privacy and /forget, and the list of the feature's commands and buttons."""

from dataclasses import dataclass
from typing import Literal

from bot.chat.feature import Access, ChatFeature, Route
from bot.chat.outgoing.messages import Again, ButtonData, Message, Number, is_fresh
from bot.chat.playing import notices
from bot.chat.playing.context import ChatContext
from bot.chat.playing.request import Request
from bot.chat.routing.presence import Joined
from bot.features.account import moderation, settings, stats
from bot.features.account.play import statistics_in_group, statistics_overall
from bot.features.practice.chat import Drills
from bot.game.scoring import BASE_POINTS, BONUS_SECONDS, HINT_COST
from bot.play import people
from bot.play.refusals import Refused
from bot.text.language import translatable
from bot.text.markup import level_name, lines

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
class ShowHelp(ButtonData):
    prefix = "help"
    page: Literal["game", "more"]


async def explain(request: Request, argument: str) -> None:
    _ = request.language
    html = lines(
        _("🃏 <b>Make 24</b> from four cards with + − × ÷. Use each card once."),
        _("For 1 2 3 4, an answer is <code>(1+2+3)*4</code>. Type it, or tap it on the keys."),
        _("Stuck on cards of your own? <code>/solve 3 3 8 8</code>"),
    )
    if request.in_private:
        games = Again("practice").button(_("Practice")), Again("daily").button(_("Daily"))
    else:
        games = Again("match").button(_("Play a match")), Again("race").button(_("Start a race"))
    keyboard = (
        (Again("24").button(_("Deal a hand")),),
        games,
        (ShowHelp("more").button(_("More")),),
    )
    await request.show(Message(html, keyboard=keyboard))


async def turn_page(request: Request, pressed: ShowHelp) -> None:
    if pressed.page == "game":
        await explain(request, "")
        return
    _ = request.language
    context = request.context
    listed = context.bot.features.listed_commands(is_private=context.chat.is_private)
    main = (f"/{name} – {_(route.summary)}" for name, route in listed.items() if not route.is_minor)
    minor = " ".join(f"/{name}" for name, route in listed.items() if route.is_minor)
    points = _(
        "A hand is worth {bases}. An instant answer doubles that, and the bonus is gone after"
        " {seconds} s. Each hint takes {cost:.0%} off.",
        bases=" · ".join(f"{level_name(_, level)} {base}" for level, base in BASE_POINTS.items()),
        seconds=BONUS_SECONDS,
        cost=HINT_COST,
    )
    html = lines(*main, _("More: {commands}", commands=minor), "", points)
    await request.show(Message(html, keyboard=((ShowHelp("game").button(_("Back")),),)))


async def greet(context: ChatContext, joined: Joined) -> None:
    _ = context.language
    # In privacy mode, a bare command reaches only the bot that posted last.
    address = "" if context.hears_everything else f"@{context.bot.me.username}"
    advice = _(
        "For now I see only commands with my name, replies to me and taps."
        " Make me an admin, and I can read plain answers too."
    )
    html = lines(
        _(
            "👋 Let's play 24! /24{bot} deals a hand, in a /race{bot} everyone scores,"
            " and /help{bot} explains.",
            bot=address,
        ),
        advice if address else None,
    )
    await context.send(Message(html, keyboard=((Again("24").button(_("Deal a hand")),),)))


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
    await request.say(lines(_("🔒 <b>What I store</b>"), *stored, "", promise))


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
        "stats": Route(show_statistics, translatable("your progress")),
        "settings": Route(
            settings.settings,
            translatable("language, level and more"),
            Access.ADMIN,
            example="/settings =48 whole 2-10",
        ),
        "exclude": Route(
            moderation.exclude, translatable("bar a player"), Access.GROUP_ADMIN, is_minor=True
        ),
        "include": Route(
            moderation.include, translatable("let a player back"), Access.GROUP_ADMIN, is_minor=True
        ),
        "privacy": Route(explain_privacy, translatable("what is stored"), is_minor=True),
        "forget": Route(ask_about_forgetting, translatable("erase your data"), is_minor=True),
        "help": Route(explain, translatable("how to play"), is_minor=True),
        "start": Route(explain),
    },
    buttons={
        settings.ShowPanel: Route(settings.show_panel, access=Access.ADMIN),
        settings.ShowSection: Route(settings.show_section, access=Access.ADMIN),
        settings.ShowLanguages: Route(settings.show_languages, access=Access.ADMIN),
        settings.Choose: Route(settings.choose, access=Access.ADMIN),
        settings.ShowExclusions: Route(moderation.show_exclusions, access=Access.GROUP_ADMIN),
        moderation.Exclude: Route(moderation.choose_exclusion, access=Access.GROUP_ADMIN),
        settings.AskAboutReset: Route(moderation.ask_about_reset, access=Access.GROUP_ADMIN),
        moderation.Reset: Route(moderation.reset, access=Access.GROUP_ADMIN),
        Forget: Route(forget),
        ShowHelp: Route(turn_page),
    },
    listeners={Joined: greet},
)
