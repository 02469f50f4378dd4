"""Sets at the card table: making one, doing it, and changing its deadline."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from bot.features.classes.play import Classes
from bot.features.sets import classwork, play, reporting
from bot.features.sets.reading import read_chosen, read_deadline
from bot.features.sets.storage import COURSE, MOST_HANDS, HandSet, Sets, SetTerms
from bot.game.calendar import local_time
from bot.game.dealing import Order, rising_levels
from bot.play.context import Context
from bot.text.reading.dates import Moment
from bot.text.reading.words import read_title
from bot.web import runs
from bot.web.feature import COST_OF_DRAWING, COST_OF_READING, Endpoint, UnderWay, WebFeature
from bot.web.visit import Body, Json, Nonce, RulesBody, TimeZone, Visit
from solver import Level, Technique


class Deadline(Body):
    last_day: Annotated[str, Field(max_length=40)] = ""
    """A date, a time of day or both, as a chat would take them."""
    time_zone: TimeZone = None

    async def read(self, context: Context, owner_id: int) -> tuple[Moment | None, str]:
        zone = self.time_zone or (await context.store.profiles.get(owner_id)).time_zone
        now = local_time(context.now, zone)
        return read_deadline(self.last_day, now) if self.last_day.strip() else None, zone


class NewSet(Deadline):
    nonce: Nonce
    title: str = ""
    count: Annotated[int, Field(ge=1, le=MOST_HANDS)] = 10
    level: Level | None = None
    technique: Technique | None = None
    rules: RulesBody = RulesBody()
    hands: str = ""
    """A list of chosen hands, in place of a count and a level."""
    class_code: Annotated[str | None, Field(alias="class")] = None


class SetAction(Deadline):
    action: Literal["begin", "preview", "again", "close", "reopen"]


async def _create(visit: Visit) -> Json:
    asked, owner = visit.body(NewSet), visit.person
    code, rules, title = visit.code_for(asked.nonce), asked.rules.value, read_title(asked.title)
    drawn = Order(rules, rising_levels(asked.count, asked.level), technique=asked.technique)
    order = read_chosen(asked.hands, rules) if asked.hands.strip() else drawn

    async def create(context: Context) -> HandSet:
        deadline, zone = await asked.read(context, owner.id)
        terms = SetTerms(order, title, deadline, class_code=asked.class_code, time_zone=zone)
        return await play.create(context, owner.id, owner, terms, code)

    lacking = len(order.chosen or order.levels) - len((await visit.write(create)).hands)
    return {"code": code} | ({"lacking": lacking} if lacking else {})


async def _list(visit: Visit) -> Json:
    async def read(context: Context) -> Json:
        queries = Sets(context.store)
        sets = await queries.owned_by(visit.person.id)
        pupils = await queries.pupil_counts([each.code for each in sets])
        return {
            "sets": [
                await reporting.about_set(context, it) | {"pupils": pupils[it.code]} for it in sets
            ]
        }

    return await visit.read(read)


async def _show(visit: Visit) -> Json:
    """It is for anyone with the code, and so is without the hands."""

    async def read(context: Context) -> Json:
        hand_set, run = await play.find(context, visit.part("code"), visit.person.id)
        is_owner = hand_set.owner_id == visit.person.id
        own_class = await Classes(context.store).code_of(visit.person.id)
        return await reporting.about_set(context, hand_set) | {
            "solved": run.solved if run else None,
            "is_owner": is_owner,
            "needs_key": hand_set.class_code not in (None, own_class) and not is_owner,
        }

    return await visit.read(read)


async def _act(visit: Visit) -> Json:
    asked, code, person = visit.body(SetAction), visit.part("code"), visit.person

    async def act(context: Context) -> Json:
        if asked.action == "close":
            play.close(context, await play.own(context, code, person.id))
        elif asked.action == "reopen":
            hand_set = await play.own(context, code, person.id)
            play.open_until(context, hand_set, *await asked.read(context, person.id))
        else:
            is_again = asked.action == "again"
            taken = await play.begin(context, code, person, starts_over=is_again, in_chat=False)
            return runs.taken_up(visit, taken)
        return {}

    return await visit.write(act)


async def _delete(visit: Visit) -> Json:
    await visit.write(lambda context: play.delete(context, visit.part("code"), visit.person.id))
    return {}


async def _under_way(context: Context, visit: Visit) -> list[UnderWay]:
    """A pupil who has been through every hand once is no longer in the middle of it."""
    _, person_id, sets, found = visit.language, visit.person.id, Sets(context.store), []
    own_class = await Classes(context.store).code_of(person_id)
    for_class = await sets.of_class(own_class, context.now) if own_class else []
    for hand_set in {
        it.code: it for it in (*for_class, *await sets.open_to(person_id, context.now))
    }.values():
        run = await context.store.runs.get(COURSE, hand_set.code, person_id)
        count = len(hand_set.hands)
        if run is None or (run.round and not run.is_excluded):
            place = _(
                "Hand {number} of {count}", number=run.position + 1 if run else 1, count=count
            )
            found.append(
                UnderWay(f"set-{hand_set.code}", hand_set.title or _("A set of hands"), place)
            )
    return found


_ENDPOINTS = (
    Endpoint("GET", "sets", _list, COST_OF_READING),
    Endpoint("POST", "sets", _create, COST_OF_DRAWING),
    Endpoint("GET", "sets/{code}", _show, is_open=True),
    Endpoint("POST", "sets/{code}", _act),
    Endpoint("DELETE", "sets/{code}", _delete),
)
FEATURE = WebFeature(
    Path(__file__).with_name("page"),
    (*_ENDPOINTS, *reporting.ENDPOINTS, *classwork.ENDPOINTS),
    {"set": reporting.FEED},
    _under_way,
)
