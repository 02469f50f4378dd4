"""Large scenes. Their rows are copies of some that real play has made, so they fit any schema."""

from collections.abc import Awaitable, Callable
from functools import wraps
from typing import TypeVar

from bot.features.classes.play import MOST_IN_A_CLASS
from bot.features.league.play import MOST_RIVALS
from bot.features.modes.fitted import MOST_PLAYERS as MOST_IN_A_MATCH
from bot.features.modes.picture import MOST_ROWS
from bot.features.race.joining import MOST_PLAYERS as MOST_RACERS
from bot.features.sets.storage import MOST_HANDS, MOST_PUPILS, MOST_SETS_OF_A_CLASS
from bot.game.history import HANDS_WEIGHED
from bot.storage.columns import PersonId, metadata, with_role
from tests.bot_api.objects import User
from tests.stage import link_in
from tests.web.calling import Caller, right_answer
from tests.web.test_repeats import NONCE
from tools.bench_features.small import Asking, World
from tools.bench_features.steps import Answer, Seat, Wait, new_user

MEMBERS = 5000
RESULTS = 300_000
HANDS_OF_A_VETERAN = 20_000
TRIES_AT_THE_DAILY = 100_000
DUELS_OF_A_VETERAN = 100
ROSTER = "\n".join(
    f"{given} {family}"
    for given in ("Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal", "Ida", "Jon")
    for family in ("Smith", "Garcia", "Chen", "Ivanova", "Santos", "Karimi")
)
_A_DAILY = "/daily", Answer(), Answer(), Answer()

_Built = TypeVar("_Built")


def _built_once(
    build: Callable[[World], Awaitable[_Built]],
) -> Callable[[World], Awaitable[_Built]]:
    @wraps(build)
    async def kept(world: World) -> _Built:
        if kept not in world.built:
            world.built[kept] = await build(world)
        return world.built[kept]

    return kept


async def _copy_rows(world: World, table: str, which: str, count: int, **changes: str) -> None:
    """Each change is an SQL expression, in which `n` numbers the copies from 1."""
    names = metadata.tables[table].columns.keys()
    values = ", ".join(changes.get(name, f'"{name}"') for name in names)
    columns = ", ".join(f'"{name}"' for name in names)
    await world.stage.write(
        f"INSERT INTO {table} ({columns}) WITH RECURSIVE numbers(n) AS"
        f" (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {count})"
        f" SELECT {values} FROM {table}, numbers WHERE {which}"
    )


async def _copy_person(world: World, original: User, count: int) -> list[User]:
    """The copies have all the rows that are keyed by the original, with other points and names."""
    copies = [new_user() for _ in range(count)]
    new_id = f"{copies[0].id - 1} + n"
    name = "'Player ' || n"
    changes = {
        "person_id": new_id,
        "id": new_id,
        "name": name,
        "points": "points + n % 997",
        "rating": "rating + n % 997",
        "is_named": "n % 100 = 0",
        "state": f"json_set(state, '$.person_id', {new_id}, '$.name', {name})",
    }
    for column, _ in with_role(PersonId):
        if column.primary_key and column.name in changes:
            which = f"{column.name} = {original.id}"
            await _copy_rows(world, column.table.name, which, count, **changes)
    return copies


async def _lengthen_history(world: World, user: User, count: int) -> None:
    own = f"history.rowid = (SELECT min(rowid) FROM history WHERE person_id = {user.id})"
    await _copy_rows(world, "history", own, count, round_id="n", at="at - 60 * n")


@_built_once
async def _club(world: World) -> Seat:
    """A group in a full league, whose members all have wins, ratings and today's daily."""
    seat = await world.play(await world.group(), "/league new", "/24", Answer(), "/match first 1")
    chat, user = seat
    await world.play(Seat(chat, new_user()), Answer(is_right=False))  # so that the match is rated
    await world.play(seat, Answer(), Wait(10), "/daily")
    await world.play(world.in_private(user), *_A_DAILY)
    members = await _copy_person(world, user, MEMBERS - 1)
    chat.add_members(*members)
    in_chat = f"chat_id = {chat.id}"
    scorer = f"{members[0].id} + n % {len(members)}"
    earlier = {"id": "NULL", "person_id": scorer, "at": "at - 20 * n"}
    await _copy_rows(world, "results", f"{in_chat} AND mode = 'single'", RESULTS, **earlier)
    own = f"person_id = {user.id}"
    await _copy_rows(world, "daily_tries", own, TRIES_AT_THE_DAILY, person_id="n", points="n % 500")
    rival = {"chat_id": "-n", "number": "number + n"}
    await _copy_rows(world, "league_entries", in_chat, MOST_RIVALS, **rival)
    some = f"{in_chat} AND person_id % 100 = 0"
    await _copy_rows(world, "league_results", some, MOST_RIVALS, **rival)
    await _lengthen_history(world, user, HANDS_OF_A_VETERAN)
    return seat


async def big_group(world: World) -> Seat:
    return await world.play(await _club(world), "/stop")


@_built_once
async def _veteran(world: World) -> User:
    """The big group's admin has a long history, and all the duels that a first screen lists."""
    _, user = await _club(world)
    code = (await world.caller(user).post("duels", nonce=NONCE))["code"]
    await world.bob.post(f"duels/{code}")
    for table in ("duels", "duel_seats"):
        await _copy_rows(world, table, f"code = '{code}'", DUELS_OF_A_VETERAN - 1, code="code || n")
    return user


async def veteran_in_private(world: World) -> Seat:
    return await world.play(world.in_private(await _veteran(world)), "/stop")


async def veteran(world: World) -> Asking:
    chat, _ = await _club(world)
    caller = world.caller(await _veteran(world))
    return caller, {"id": -chat.id, "key": (await caller.get("daily"))["key"]}


async def veterans_practice(world: World) -> Asking:
    caller, _ = await veteran(world)
    run = await caller.post("practice")
    return caller, run | {"hand": run["hand"]["id"], "right": right_answer(run)}


async def newcomer_to_a_big_group(world: World) -> Seat:
    chat, _ = await big_group(world)
    user = new_user()
    await world.play(Seat(chat, user), "/daily")
    return world.in_private(user)


async def veteran_who_leaves(world: World) -> Seat:
    chat, _ = await big_group(world)
    seat = await world.play(Seat(chat, new_user()), "/24", Answer())
    await _lengthen_history(world, seat.user, HANDS_OF_A_VETERAN)
    return seat


@_built_once
async def _regulars(world: World) -> list[User]:
    _, user = await world.group_with_a_win()
    await _lengthen_history(world, user, HANDS_WEIGHED)
    return await _copy_person(world, user, MOST_IN_A_MATCH - 1)


async def _match_of(world: World, count: int, command: str) -> Seat:
    seat = await world.play(await world.group(), command)
    deal = seat.chat.posted[-1]
    for user in (await _regulars(world))[: count - 1]:
        seat.chat.press(user, deal, deal.buttons["🙋 Deal me in"]["callback_data"])
    await world.stage.settle()
    return seat


async def full_match(world: World) -> Seat:
    return await _match_of(world, MOST_IN_A_MATCH, "/match 50")


async def full_match_of_five_cards(world: World) -> Seat:
    return await _match_of(world, MOST_IN_A_MATCH, "/match 50 5 cards")


async def fullest_match_with_pictures(world: World) -> Seat:
    return await _match_of(world, MOST_ROWS, "/match 50")


async def last_place_in_a_match(world: World) -> Seat:
    chat, _ = await _match_of(world, MOST_IN_A_MATCH - 1, "/match 50")
    return Seat(chat, (await _regulars(world))[-1])


async def full_lobby_in_a_group(world: World) -> Seat:
    """Each racer has joined in their own chat."""
    seat = await world.play(await world.group(), "/race 15")
    racer = new_user()
    seat.chat.add_members(racer)
    await world.play(world.in_private(racer), link_in(seat.chat.posted[-1], "Join"))
    for copy in await _copy_person(world, racer, MOST_RACERS - 1):
        world.stage.server.private_chat(copy)
    return seat


async def full_lobby(world: World) -> Asking:
    """It has a place left, for its host."""
    race = await world.owner.post("races", minutes=15)
    racer = new_user()
    await world.caller(racer).post(f"races/{race['code']}", action="join")
    await _copy_person(world, racer, MOST_RACERS - 2)
    players = (await world.owner.get(f"races/{race['code']}/players"))["players"]
    return world.owner, race | players[-1]


async def full_race(world: World) -> Asking:
    host, race = await full_lobby(world)
    await host.post(f"races/{race['code']}", action="start")
    await world.stage.wait(3)
    await host.post(f"races/{race['code']}", action="join")
    return host, race


async def _do_all_hands(pupil: Caller, code: str) -> None:
    run = await pupil.post(f"sets/{code}", action="begin")
    while run["hand"]:
        run = await pupil.solve(run)


@_built_once
async def _full_set(world: World) -> tuple[User, str]:
    owner, pupil = new_user(), new_user()
    code = (await world.caller(owner).post("sets", nonce=NONCE, count=MOST_HANDS))["code"]
    await _do_all_hands(world.caller(pupil), code)
    await _copy_person(world, pupil, MOST_PUPILS - 2)
    return owner, code


async def owner_of_a_full_set(world: World) -> Seat:
    owner, _ = await _full_set(world)
    return world.in_private(owner)


async def full_set(world: World) -> Asking:
    owner, code = await _full_set(world)
    caller = world.caller(owner)
    first, second, *_ = (await caller.get(f"sets/{code}/report"))["ids"]
    return caller, {"code": code, "id": first, "other": second}


@_built_once
async def full_class(world: World) -> Asking:
    """Every pupil has done every hand of as many sets as a class can have."""
    made = await world.owner.post("classes", pupils=ROSTER)
    assert len(made["pupils"]) == MOST_IN_A_CLASS
    first, *_ = made["pupils"]
    terms = {"nonce": NONCE, "count": MOST_HANDS, "class": made["code"]}
    code = (await world.owner.post("sets", **terms))["code"]
    token = (await world.nobody.post("signin", key=first["key"]))["token"]
    pupil = Caller(world.nobody.session, world.nobody.origin, f"Bearer {token}")
    await _do_all_hands(pupil, code)
    others = f"class_code = '{made['code']}' AND person_id != {first['id']}"
    numbered = f"SELECT person_id, row_number() OVER () AS place FROM pupils WHERE {others}"
    nth = f"(SELECT person_id FROM ({numbered}) WHERE place = n)"
    state = f"json_set(state, '$.person_id', {nth})"
    its_runs = f"key = '{code}'"
    await _copy_rows(world, "runs", its_runs, MOST_IN_A_CLASS - 1, person_id=nth, state=state)
    more = MOST_SETS_OF_A_CLASS - 1
    await _copy_rows(world, "sets", f"code = '{code}'", more, code="code || n")
    state = "json_set(state, '$.key', key || n)"
    await _copy_rows(world, "runs", its_runs, more, key="key || n", state=state)
    keys = [pupil["key"] for pupil in made["pupils"]]
    return world.owner, made | made["pupils"][-1] | {"keys": keys, "pupil": pupil}


async def pupil_of_a_full_class(world: World) -> Asking:
    _, made = await full_class(world)
    return made["pupil"], made


async def full_class_to_break_up(world: World) -> Asking:
    asking = await full_class(world)
    del world.built[full_class]
    return asking


async def long_history(world: World) -> None:
    await _club(world)
