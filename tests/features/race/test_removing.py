"""A host removes a racer, and undoes it."""

import pytest

from bot.features.race import hosting, joining, play
from bot.features.race.play import start
from bot.features.race.storage import Race
from bot.game.hand import STANDARD
from tests.features.contest.drawing import hands_drawn_once  # noqa: F401
from tests.playing import ANN, BOB


class Hosted:
    def __init__(self, play, code):
        self.play = play
        self.code = code

    async def do(self, function, *given):
        async def with_race(context):
            return await function(context, await Race.find(context.store, self.code), *given)

        return await self.play(with_race)

    async def to_racer(self, function, person, *given):
        run = await self.play(lambda it: it.store.runs.get(Race.name, self.code, person.id))
        await self.do(function, run, *given)

    async def join(self, person):
        return await self.play.begin(joining.join, self.code, person, None, in_chat=False)

    async def points(self):
        places = await self.play(lambda it: it.store.runs.standings(Race.name, [self.code]))
        return {place.line.name: place.line.points for place in places[self.code]}

    async def again(self):
        await self.do(play.finish)
        await self.play.wait(5)
        return Hosted(self.play, await self.do(hosting.play_again, ANN))


@pytest.fixture
async def race(play):
    hosted = Hosted(play, (await play(hosting.host, ANN.id, 3, STANDARD)).code)
    await hosted.do(start)
    return hosted


@pytest.mark.parametrize("racer", [BOB, ANN], ids=["a racer", "the host"])
async def test_their_points_come_back_and_they_play_on(race, racer):
    run = await race.join(racer)
    (first,) = await run.solve()
    await race.to_racer(hosting.remove, racer)
    assert await race.points() == {}
    await race.to_racer(hosting.let_back, racer)
    assert await race.points() == {racer.name: first.points}
    (second,) = await run.solve()
    assert await race.points() == {racer.name: first.points + second.points}


@pytest.mark.parametrize("undone_in", range(3))
async def test_one_undo_reaches_every_race_since_the_removal(race, undone_in):
    (mark,) = await (await race.join(BOB)).solve()
    await race.to_racer(hosting.rename, BOB, "Sam")
    await race.to_racer(hosting.remove, BOB)
    missed = await race.again()
    latest = await missed.again()
    await (race, missed, latest)[undone_in].to_racer(hosting.let_back, BOB)
    assert await race.points() == {"Sam": mark.points}
    assert await missed.points() == {}
    await latest.do(play.start)
    await (await latest.join(BOB)).solve()
    assert list(await latest.points()) == ["Sam"]


async def test_a_host_who_has_removed_themselves_only_watches_the_next_race(race):
    await race.join(ANN)
    await race.to_racer(hosting.remove, ANN)
    assert await (await race.again()).points() == {}


async def test_one_who_was_out_at_the_start_has_their_name_fixed_on_return(play):
    race = Hosted(play, (await play(hosting.host, ANN.id, 3, STANDARD)).code)
    await race.join(BOB)
    await race.to_racer(hosting.remove, BOB)
    await race.do(start)
    await race.to_racer(hosting.let_back, BOB)
    await play(lambda context: context.store.people.change(BOB.id, name="Rude"))
    assert await race.points() == {BOB.name: 0}
