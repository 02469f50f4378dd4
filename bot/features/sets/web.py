"""Sets at the card table: making one, doing it, and changing its deadline."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from bot.features.classes.play import Classes
from bot.features.classes.web import Title
from bot.features.sets import classwork, play, reporting
from bot.features.sets.reading import read_chosen, read_deadline
from bot.features.sets.reporting import about_set, own_set
from bot.features.sets.storage import COURSE, MOST_HANDS, HandSet, Sets, SetTerms
from bot.game.calendar import local_time
from bot.game.dealing import Order, rising_levels
from bot.game.run import Run
from bot.play.context import Context
from bot.text.language import Language
from bot.text.markup import displayed, dotted, level_name, name
from bot.text.reading.dates import Moment
from bot.text.reading.words import read_title
from bot.text.teaching import technique_name
from bot.web import refusals, runs
from bot.web.feature import COST_OF_DRAWING, COST_OF_READING, Routes, UnderWay, Urgency, WebFeature
from bot.web.visit import Body, Json, Nonce, RulesBody, TimeZone, Visit
from solver import Level, Technique


class Deadline(Body):
    last_day: Annotated[str, Field(max_length=40)] = ""
    """It is a date, a time of day or both, as a chat would take them."""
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
    """It is a list of chosen hands, which takes the place of a count and a level."""
    class_code: Annotated[str | None, Field(alias="class")] = None


class SetAction(Deadline):
    action: Literal["begin", "preview", "again", "close", "reopen"]


routes = Routes()


@routes.handles("POST", "sets", COST_OF_DRAWING)
async def _create(visit: Visit) -> Json:
    """The hands are read before the transaction, which may be run more than once."""
    asked = visit.body(NewSet)
    rules = asked.rules.value
    title = read_title(asked.title)
    drawn = Order(rules, rising_levels(asked.count, asked.level), technique=asked.technique)
    order = read_chosen(asked.hands, rules) if asked.hands.strip() else drawn
    hand_set = await visit.write(_store_new, visit, asked, order, title)
    lacking = len(order.chosen or order.levels) - len(hand_set.hands)
    return {"code": hand_set.code} | ({"lacking": lacking} if lacking else {})


async def _store_new(
    context: Context, visit: Visit, asked: NewSet, order: Order, title: str
) -> HandSet:
    owner = visit.person
    deadline, zone = await asked.read(context, owner.id)
    terms = SetTerms(order, title, deadline, class_code=asked.class_code, time_zone=zone)
    return await play.create(context, owner.id, owner, terms, visit.code_for(asked.nonce))


@routes.reads("sets", COST_OF_READING)
async def _list(context: Context, visit: Visit) -> Json:
    owned = await Sets(context.store).owned_by(visit.person.id)
    pupils = await Sets(context.store).pupil_counts(owned)
    sets = [await about_set(context, own) | {"pupils": pupils[own.code]} for own in owned]
    return {"sets": sets}


@routes.reads("choices", is_open=True)
async def _choices(context: Context, visit: Visit) -> Json:
    _ = visit.language
    return {
        "levels": {level: level_name(_, level) for level in Level},
        "techniques": {technique: technique_name(_, technique) for technique in Technique},
    }


@routes.reads("sets/{code}", is_open=True)
async def _show(context: Context, visit: Visit) -> Json:
    """Anyone with the code may ask, so the answer leaves out the hands."""
    hand_set, run = await play.find(context, visit.part("code"), visit.person.id)
    admission = play.require_in_its_class(context, hand_set, visit.person.id)
    obstacle = await refusals.obstacle_in(visit.language, admission)
    return await about_set(context, hand_set) | {
        "solved": run.solved if run else None,
        "is_owner": hand_set.owner_id == visit.person.id,
        "obstacle": obstacle,
    }


@routes.writes("PATCH", "sets/{code}")
async def _retitle(context: Context, visit: Visit) -> None:
    hand_set = await own_set(context, visit)
    play.change(context, hand_set, title=read_title(visit.body(Title).title))


@routes.writes("POST", "sets/{code}")
async def _act(context: Context, visit: Visit) -> Json:
    asked = visit.body(SetAction)
    if asked.action == "close":
        play.close(context, await own_set(context, visit))
    elif asked.action == "reopen":
        hand_set = await own_set(context, visit)
        play.open_until(context, hand_set, *await asked.read(context, visit.person.id))
    else:
        code = visit.part("code")
        is_again = asked.action == "again"
        taken = await play.begin(context, code, visit.person, starts_over=is_again, in_chat=False)
        return runs.taken_up(visit, taken)
    return {}


@routes.writes("DELETE", "sets/{code}")
async def _delete(context: Context, visit: Visit) -> Json:
    """A set that is gone already is no fault, so that the request can be sent again."""
    if await Sets(context.store).get(visit.part("code")):
        await Sets(context.store).delete(await own_set(context, visit))
    return {}


async def _under_way(context: Context, visit: Visit) -> list[UnderWay]:
    """List a class's open sets, and others that were begun, until every hand is solved."""
    _ = visit.language
    store = context.store
    own_class = await Classes(store).code_of(visit.person.id)
    sets = await Sets(store).of_class(own_class, context.now) if own_class else []
    sets += await Sets(store).open_to(visit.person.id, context.now)
    owners = await store.people.names([hand_set.owner_id for hand_set in sets])
    found = []
    for code, hand_set in {hand_set.code: hand_set for hand_set in sets}.items():
        run = await store.runs.get(COURSE, code, visit.person.id)
        count = len(hand_set.hands)
        if run and (run.is_excluded or run.solved == count):
            continue
        owner = _("From {name}", name=name(_, owners.get(hand_set.owner_id)))
        detail = displayed(dotted(owner, _progress(_, run, count)))
        urgency = Urgency.CAN_WAIT if run and not run.round else Urgency.HOMEWORK
        title = hand_set.title or _("A set of hands")
        found.append(UnderWay(f"set-{code}", title, detail, urgency, hand_set.closes_at))
    return found


def _progress(_: Language, run: Run | None, count: int) -> str:
    if run is None:
        return _.plural("{n} hand", "{n} hands", count)
    if run.round:
        return _("Hand {number} of {count}", number=run.position + 1, count=count)
    return _("You solved {count} of {total}.", count=run.solved, total=count)


FEATURE = WebFeature(
    Path(__file__).with_name("page"),
    routes + reporting.routes + classwork.routes,
    {"set": reporting.FEED},
    _under_way,
)
