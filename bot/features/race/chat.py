"""A race in its group, and in each player's private chat."""

from dataclasses import dataclass

from bot.chat import views
from bot.chat.feature import Access, ChatFeature, Route
from bot.chat.outgoing.backlog import DEAL_AND_RESULT
from bot.chat.outgoing.messages import Again, Button, ButtonData, Kind, Message
from bot.chat.playing import notices
from bot.chat.playing.context import ChatContext
from bot.chat.playing.request import RefusedWithButtons, Request
from bot.chat.views import CourseView, Reader
from bot.features.race import joining, play
from bot.features.race.play import RaceCalled, RaceOver, RacerFinished, RacerRenamed
from bot.features.race.storage import DEFAULT_MINUTES, MINUTES, Race, by_person
from bot.game.run import Run
from bot.play.links import Links, read_code
from bot.play.refusals import Refused
from bot.storage.database import Store
from bot.text.feedback import minutes_left, missed_hands, solved_hand
from bot.text.language import Language, translatable
from bot.text.markup import at_most, count_that_fit, dotted, level_name, lines, name, rules_text
from bot.text.reading.rules import RuleWords, read_rule_words, words_for
from bot.text.refusals import explain

_ROOM_FOR_STANDINGS = 3500  # of the 4,096 UTF-16 units that a message holds
_CALLED_OFF = translatable("🏁 The race is called off.")


@dataclass(frozen=True)
class StartNow(ButtonData):
    prefix = "race"
    code: str


class RaceView(CourseView[Race]):
    def terms(self, reader: Reader, race: Race, run: Run) -> list[str]:
        _ = reader.language
        return [
            _("Race: {time} left", time=minutes_left(race.ends_at - reader.now)),
            _.plural("{n} point", "{n} points", run.points),
        ]

    def advice(self, reader: Reader, run: Run) -> str | None:
        return _new_name(reader.language, run) if run.is_named_by_host and not run.played else None

    async def without_hand(self, reader: Reader, race: Race, run: Run, store: Store) -> Message:
        _ = reader.language
        if race.is_over or race.has_removed(run):
            return own_result(_, RacerFinished(race, run, by_person(await race.standings(store))))
        if race.in_lobby:
            return Message(
                _(
                    "🏁 You're in! Your first hand comes here when the race starts."
                    " Type each answer or tap it on the keys. /skip passes a hand."
                )
            )
        return Message(_("🏁 You're done. The results come when the race ends."))


def ways_in(_: Language, links: Links, race: Race) -> tuple[Button, ...]:
    """Where Join opens the card table, those who would rather type get a button of their own."""
    place = f"race-{race.code}"
    join = Button(_("Join"), url=links.to_game(place))
    to_chat = links.to_chat(place)
    return (join,) if join.url == to_chat else (join, Button(_("Join in the chat"), url=to_chat))


async def announce_invitation(context: ChatContext, called: RaceCalled) -> None:
    _ = context.language
    race = called.race
    html = lines(
        _.plural("🏁 <b>A race of {n} minute</b>", "🏁 <b>A race of {n} minutes</b>", race.minutes),
        dotted(
            rules_text(_, race.rules),
            level_name(_, race.level) if race.level else None,
            _("Other rules, no points for the board") if race.has_other_rules else None,
        ),
        _(
            "Everyone gets the same hands in private, and every one that you solve scores."
            " It starts within a minute, and you can still join after that."
        ),
    )
    joins = ways_in(_, context.bot.links, race)
    start = StartNow(race.code).button(_("Start now"))
    keyboard = (joins, (start,)) if joins[1:] else ((*joins, start),)
    await context.send(Message(html, Kind.RESULT, keyboard))


def results(_: Language, over: RaceOver) -> Message:
    race = over.race
    if race.is_called_off:
        return views.result(_(_CALLED_OFF))
    rows = views.podium(_, [place for place in over.standings if place.line.wins], over.ratings)
    fitting = count_that_fit(rows, _ROOM_FOR_STANDINGS)
    html = lines(
        _("🏁 <b>Race over</b>"), *at_most(_, rows, fitting) or [_("Nobody solved a hand.")]
    )
    if hardest := race.hardest(over.runs):
        hand, beaten = hardest
        title = _.plural("This hand beat {n} player:", "This hand beat {n} players:", beaten)
        html = lines(html, "", title, solved_hand(hand))
    words = words_for(race.rules if race.has_other_rules else None, race.level)
    again = Again("race", f"{race.minutes} {words}".strip()).button(_("Again"))
    return views.result(html, again)


def own_result(_: Language, own: RacerFinished) -> Message:
    race, run, places = own.race, own.run, own.places
    if race.has_removed(run):
        return views.result(explain(_, joining.removed_by_host()))
    if race.is_called_off:
        return views.result(_(_CALLED_OFF))
    place = places.get(run.person_id)
    html = lines(
        _("🏁 <b>Race over</b>"),
        dotted(
            _("Place {place} of {count}", place=place.number, count=len(places))
            if place and run.points
            else None,
            _.plural("{n} hand solved", "{n} hands solved", run.solved),
            _.plural("{n} point", "{n} points", run.points),
            views.rating_line(_, *own.rating) if own.rating else None,
        ),
        *missed_hands(_, race.missed_by(run)),
    )
    return views.result(html)


async def call(request: Request, argument: str) -> None:
    context = request.context
    minutes, asked = read_race(context, argument)
    if context.chat.is_private:
        if not (joined := await joining.joined_by(context.store, request.sender_id)):
            raise Refused(notices.GROUPS_ONLY)
        latest, _run = joined[0]
        await join(request, latest.code)
        return
    if under_way := await race_here(context):
        buttons = ways_in(request.language, context.bot.links, under_way)
        raise RefusedWithButtons("A race is on already. You can still join it.", (buttons,))
    request.require_right_topic()
    if not request.spend(DEAL_AND_RESULT):
        raise Refused(notices.SLOW_DOWN)
    await play.create(context, context.room, request.sender_id, minutes, asked.rules, asked.level)


async def start_scheduled(context: ChatContext, minutes: int, asked: RuleWords) -> None:
    level = asked.level or context.chat.level
    await play.create(context, context.room, None, minutes, asked.rules, level)


async def join(request: Request, code: str) -> None:
    if person := request.in_private:
        await joining.join(request.context, code, person, request.membership, in_chat=True)


async def _on_text(request: Request, text: str) -> bool:
    """A projector in Telegram sends people to the bot, and they may type its code right here."""
    code = read_code(text) if request.in_private else ""
    if race := code and await Race.find(request.context.store, code):
        _ = request.language
        await request.reply(
            Message(_("Join a race"), keyboard=(ways_in(_, request.context.bot.links, race),))
        )
    return bool(race)


async def start_now(request: Request, pressed: StartNow) -> None:
    race = await race_here(request.context)
    if race is None or race.code != pressed.code:
        raise joining.race_is_over()
    if race.in_lobby:
        if not _is_in_charge(request, race):
            raise Refused(
                "It starts within a minute. Whoever called it, or an admin, can start it now."
            )
        await play.start(request.context, race)
    await request.tell("The race is on! Your hands are in the private chat.")


async def stop(request: Request) -> bool:
    if race := await race_here(request.context):
        if not _is_in_charge(request, race):
            raise Refused(notices.STOP_NOT_ALLOWED)
        await play.finish(request.context, race)
    return race is not None


async def announce_results(context: ChatContext, over: RaceOver) -> None:
    await context.send(results(context.language, over))


async def announce_own_result(context: ChatContext, own: RacerFinished) -> None:
    await context.send(own_result(context.language, own))


async def announce_new_name(context: ChatContext, renamed: RacerRenamed) -> None:
    await context.send(Message(_new_name(context.language, renamed.run)))


def _new_name(_: Language, run: Run) -> str:
    return _("The host has changed your name to {name}.", name=name(_, run.name))


def read_race(context: ChatContext, argument: str) -> tuple[int, RuleWords]:
    asked = read_rule_words(argument, context.profile.rules)
    if (minutes := asked.number(DEFAULT_MINUTES)) not in MINUTES:
        raise Refused("A race lasts 1 to {most} minutes: <code>/race 5</code>", most=MINUTES[-1])
    return minutes, asked


async def race_here(context: ChatContext) -> Race | None:
    return await Race.unfinished_in(context.store, context.chat.id)


def _is_in_charge(request: Request, race: Race) -> bool:
    return bool(request.is_admin) or request.sender_id == race.starter_id


FEATURE = ChatFeature(
    listeners={
        RaceCalled: announce_invitation,
        RacerFinished: announce_own_result,
        RaceOver: announce_results,
        RacerRenamed: announce_new_name,
    },
    commands={
        "race": Route(
            call,
            translatable("a race in which everyone scores"),
            deals=True,
            is_play=True,
            words=translatable("race"),
            example="/race 5 easy",
        )
    },
    buttons={StartNow: Route(start_now, access=Access.RIGHTS_MATTER)},
    links={"race": Route(join, for_members_of=joining.group_to_ask_about)},
    courses={Race: RaceView()},
    on_text=_on_text,
)
