"""A race in its group, and in each player's private chat."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.chat.outgoing.buttons import Again, ButtonData
from bot.chat.outgoing.messages import Button, Kind, Message
from bot.chat.views import standings
from bot.chat.views.games import CourseView, Reader
from bot.game.boards import Place
from bot.game.facts import RaceOver
from bot.game.race import Phase, Race
from bot.game.rating import Rating
from bot.game.run import Run
from bot.play.racing import RaceCourse, removed_by_host
from bot.storage.store import Store
from bot.text.language import Language, translatable
from bot.text.links import Links
from bot.text.markup import at_most, count_that_fit, dotted, level_name, lines, rules_text
from bot.text.refusals import explain
from bot.text.rule_words import words_for
from bot.text.verdicts import minutes_left, missed_hands, solved_hand

_ROOM_FOR_STANDINGS = 3500  # of the 4,096 UTF-16 units that a message holds
_CALLED_OFF = translatable("🏁 The race is called off.")


@dataclass(frozen=True)
class StartNow(ButtonData):
    prefix = "race"
    code: str


class RaceView(CourseView[RaceCourse]):
    def terms(self, reader: Reader, course: RaceCourse, run: Run) -> list[str]:
        _, left = reader.language, course.race.ends_at - reader.now
        return [
            _("Race: {time} left", time=minutes_left(left)),
            _.plural("{n} point", "{n} points", run.points),
        ]

    async def without_hand(
        self, reader: Reader, course: RaceCourse, run: Run, store: Store
    ) -> Message:
        _, race = reader.language, course.race
        if race.has_removed(run):
            return Message(explain(_, removed_by_host()))
        if race.phase is Phase.LOBBY:
            return Message(
                _(
                    "🏁 You're in! Your first hand comes here when the race starts."
                    " Type each answer or tap it on the keys. /skip passes a hand."
                )
            )
        if race.phase is Phase.RUNNING:
            return Message(_("🏁 You're done. The results come when the race ends."))
        places = await store.runs.standings(course.name, [race.code])
        return own_result(_, race, run, places[race.code])


def ways_in(_: Language, links: Links, race: Race) -> tuple[Button, ...]:
    """Where Join opens the card table, those who would rather type get a button of their own."""
    place = f"race-{race.code}"
    join, to_chat = Button(_("Join"), url=links.to_game(place)), links.to_chat(place)
    return (join,) if join.url == to_chat else (join, Button(_("Join in the chat"), url=to_chat))


def invitation(_: Language, links: Links, race: Race) -> Message:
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
    joining, start = ways_in(_, links, race), StartNow(race.code).button(_("Start now"))
    return Message(html, Kind.RESULT, (joining, (start,)) if joining[1:] else ((*joining, start),))


def results(_: Language, over: RaceOver) -> Message:
    race = over.race
    if race.is_called_off:
        return Message(_(_CALLED_OFF), Kind.RESULT)
    rows = standings.podium(_, [place for place in over.standings if place.line.wins], over.ratings)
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
    return Message(html, Kind.RESULT, ((again,),))


def own_result(
    _: Language,
    race: Race,
    run: Run,
    places: Sequence[Place],
    rating: tuple[Rating, Rating] | None = None,
) -> Message:
    if race.is_called_off:
        return Message(_(_CALLED_OFF), Kind.RESULT)
    if race.has_removed(run):
        return Message(explain(_, removed_by_host()), Kind.RESULT)
    place = next((each.number for each in places if each.line.person_id == run.person_id), None)
    html = lines(
        _("🏁 <b>Race over</b>"),
        dotted(
            _("Place {place} of {count}", place=place, count=len(places))
            if place and run.points
            else None,
            _.plural("{n} hand solved", "{n} hands solved", run.solved),
            _.plural("{n} point", "{n} points", run.points),
            standings.rating_line(_, *rating) if rating else None,
        ),
        *missed_hands(_, [race.hands[position] for position in run.misses]),
    )
    return Message(html, Kind.RESULT)
