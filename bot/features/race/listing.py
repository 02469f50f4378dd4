"""A person's races, as the card table's first screen lists them."""

from bot.features.classes.play import Classes
from bot.features.race.storage import Race, by_person
from bot.game.history import SECONDS_A_RESULT_IS_LISTED
from bot.game.people import is_guest
from bot.game.scoring import Place
from bot.play.context import Context
from bot.storage.database import Store
from bot.text.language import Language
from bot.text.markup import at_most, clean_name, displayed, dotted, name
from bot.web.feature import UnderWay, Urgency
from bot.web.visit import Visit

_WINNERS_NAMED = 3


async def under_way(context: Context, visit: Visit) -> list[UnderWay]:
    """List their own races, their class's, and any that follows one of their own."""
    _, store, person_id = visit.language, context.store, visit.person.id
    since = context.now - SECONDS_A_RESULT_IS_LISTED
    own = await Race.unfinished_with(store, person_id, since)
    own_class = await Classes(store).code_of(person_id)
    for_class = await Race.unfinished_for(store, own_class) if own_class else []
    races = {race.code: race for race in (*own, *for_class) if not race.is_called_off}
    for code in {race.next_code for race in own if race.next_code} - races.keys():
        latest = await Race.find(store, code)
        while latest and latest.next_code:
            latest = await Race.find(store, latest.next_code)
        has_run = latest and await latest.run_of(store, person_id)
        if latest and not (latest.is_over or has_run):  # a run that is not listed was removed
            races[latest.code] = latest
    standings = await store.runs.standings(Race.name, races)
    return [
        UnderWay(
            f"race-{code}",
            displayed(await _title(_, store, race, person_id)),
            displayed(_detail(_, race, standings[code], person_id)),
            _urgency(race),
            race.ends_at,
            has_hands_to_come=race.is_open(context.now) and person_id in by_person(standings[code]),
        )
        for code, race in races.items()
    ]


def _urgency(race: Race) -> Urgency:
    if race.is_over:
        return Urgency.OVER
    return Urgency.LOBBY if race.in_lobby else Urgency.CLOCK_RUNS


async def _title(_: Language, store: Store, race: Race, person_id: int) -> str:
    if race.is_hosted_by(person_id):
        return _("The race that you host")
    if race.chat_id:
        group = await store.chats.get(race.chat_id)
        company = clean_name(group.title or "")
    elif race.class_code and (its_class := await Classes(store).get(race.class_code)):
        company = clean_name(its_class.title)
    else:
        host = await store.people.get(race.host_id) if race.host_id else None
        company = host.name if host and (host.has_nickname or not is_guest(host.id)) else ""
    return _("Race with {name}", name=name(_, company)) if company else _("Your race")


def _detail(_: Language, race: Race, places: list[Place], person_id: int) -> str:
    players = _.plural("{n} player", "{n} players", len(places))
    if not race.is_over:
        return dotted(_("Waiting for the start…") if race.in_lobby else _("It is on now"), players)
    own = by_person(places).get(person_id)
    if own and own.line.points:
        place = _("Place {place} of {count}", place=own.number, count=len(places))
        return dotted(place, _.plural("{n} point", "{n} points", own.line.points))
    winners = [place.line for place in places if place.number == 1 and place.line.points]
    names = at_most(_, [f"🏆 {name(_, line.name)}" for line in winners], _WINNERS_NAMED)
    return dotted(players, *names or [_("Nobody solved a hand.")])
