"""Who goes by which name, in a host's races one after another."""

import pytest

from bot.features.race import hosting, joining
from bot.features.race import play as racing
from bot.features.race.storage import Race
from bot.game.calendar import DAY
from bot.game.hand import STANDARD, Rules
from bot.game.people import GUEST_IDS, Person
from bot.play import people
from tests.features.contest.drawing import hands_drawn_once  # noqa: F401
from tests.playing import ANN, BOB, CAT


class Lobby:
    def __init__(self, play, code):
        self.play = play
        self.code = code

    async def do(self, act, *given):
        async def on_the_race(context):
            result = act(context, await Race.find(context.store, self.code), *given)
            return await result if hasattr(result, "__await__") else result

        return await self.play(on_the_race)

    async def join(self, person, in_chat=False, **more):
        return (await self.play(joining.join, self.code, person, None, in_chat=in_chat, **more)).run

    async def names(self):
        places = await self.do(lambda context, race: race.standings(context.store))
        return sorted(place.line.name for place in places)

    async def lock(self):
        await self.do(lambda context, race: race.save(context.store, is_locked=True))

    async def leave(self, person, is_on_another_device=False):
        await self.play(
            lambda context: joining.leave_lobbies(
                context.store, person.id, is_on_another_device=is_on_another_device
            )
        )

    async def again(self, *terms):
        await self.do(racing.finish)
        return Lobby(self.play, await self.do(hosting.play_again, ANN, *terms))


@pytest.fixture
def open_lobby(play):
    async def hosted_by(host=ANN):
        return Lobby(play, (await play(hosting.host, host.id, 2, STANDARD)).code)

    return hosted_by


@pytest.fixture
async def gus(play):
    return await play(people.add_guest, "Gus", 1, None)


async def test_a_replaced_name_holds_in_all_of_that_hosts_races_alone(play, open_lobby, gus):
    first, parallel, anothers = await open_lobby(), await open_lobby(), await open_lobby(CAT)
    for lobby in (parallel, anothers):
        await lobby.join(gus)
    await first.do(hosting.rename, await first.join(gus), "Sam")
    await play(people.rename_person, gus.id, "Rude")
    assert [await lobby.names() for lobby in (first, parallel)] == [["Sam"], ["Sam"]]
    assert await anothers.names() == ["Rude"]

    await play.wait(3 * DAY)
    later = await open_lobby()
    await later.join(Person(BOB.id, "Sam"))
    assert (await later.join(gus, alias="Ruder")).is_named_by_host
    assert await later.names() == ["Sam", "Sam (2)"]


@pytest.mark.parametrize("erased", [ANN, BOB], ids=["host", "racer"])
async def test_a_replaced_name_is_erased_with_either_person(play, open_lobby, erased):
    lobby = await open_lobby()
    await lobby.do(hosting.rename, await lobby.join(BOB), "Sam")
    await play(people.forget, erased.id)
    assert await play.rows("SELECT * FROM given_names") == []


async def test_someone_in_the_chat_is_told_their_new_name_once(play, open_lobby):
    lobby = await open_lobby()
    bobs, cats = await lobby.join(BOB, in_chat=True), await lobby.join(CAT)
    for run, name in ((bobs, "Sam"), (bobs, "Sam"), (cats, "Kit")):
        await lobby.do(hosting.rename, run, name)
    told = [fact for fact in play.facts if isinstance(fact, racing.RacerRenamed)]
    assert [(fact.room.chat_id, fact.run.name) for fact in told] == [(BOB.id, "Sam")]


async def test_no_name_changes_under_a_lock_which_the_next_race_keeps(play, open_lobby, gus):
    lobby = await open_lobby()
    for person in (gus, BOB):
        await lobby.join(person)
    await lobby.lock()
    await play(people.rename_person, gus.id, "Rude")
    await lobby.join(Person(BOB.id, "Ruder", play.clock.now()))
    assert await lobby.names() == ["Bob", "Gus"]

    following = await lobby.again()
    await following.join(Person(gus.id, "Rude", play.clock.now()), alias="Rudest")
    assert await following.names() == ["Gus"]
    assert "locked" in await play.refusal(joining.join, following.code, CAT, None, in_chat=False)


async def test_playing_again_may_change_the_minutes_and_the_rules(open_lobby):
    following = await (await open_lobby()).again(5, Rules(highest=9))
    race = await following.do(lambda context, race: race)
    assert (race.minutes, race.rules, race.is_locked) == (5, Rules(highest=9), False)


async def test_only_a_lobby_is_left_and_not_by_one_who_was_removed(play, open_lobby, gus):
    lobby = await open_lobby()
    await lobby.do(hosting.remove, await lobby.join(CAT))
    for person in (gus, BOB):
        await lobby.join(person)
    for person in (gus, CAT):
        await lobby.leave(person)
    assert "removed" in await play.refusal(joining.join, lobby.code, CAT, None, in_chat=False)
    await lobby.do(racing.start)
    await lobby.leave(BOB)
    assert await lobby.names() == ["Bob"]


async def test_another_device_keeps_a_place_only_in_a_locked_lobby(open_lobby):
    lobby = await open_lobby()
    for person in (ANN, BOB, CAT):
        await lobby.join(person)
    await lobby.leave(ANN, is_on_another_device=True)
    await lobby.lock()
    await lobby.leave(BOB, is_on_another_device=True)
    await lobby.leave(CAT)
    assert await lobby.names() == ["Bob"]


async def test_a_host_who_only_watches_has_nothing_to_leave(open_lobby):
    lobby = await open_lobby()
    await lobby.join(BOB)
    await lobby.leave(ANN)
    assert await lobby.names() == ["Bob"]


async def test_a_made_up_name_gets_a_number_but_a_chosen_one_is_refused(play, open_lobby):
    lobby, nameless = await open_lobby(), Person(GUEST_IDS[0], "Bob")
    await lobby.join(BOB)
    given = lobby.code, nameless, None
    assert "has that name" in await play.refusal(joining.join, *given, in_chat=False, alias="bob")
    assert (await lobby.join(nameless)).name == "Bob (2)"
