"""Playing a match with a hand each, by calling play."""

from bot.features.modes import play as match
from bot.features.modes.fitted import FittedMatch
from bot.game.people import Person
from tests.playing import ANN


async def begin(table, *players, length=10, **terms):
    await table.do(match.start, FittedMatch(length, **terms), ANN.id, players)


async def hands(table):
    return {id_: own.hand for id_, own in (await table.state()).live.own_hands.items()}


async def finish_round(table, *solvers, after=2):
    """Returns the round's hands. Those who do not solve theirs try it."""
    dealt = await hands(table)
    for person in solvers:
        await table.answer(person, after=after)
    if (await table.state()).round:
        for person_id in dealt.keys() - {person.id for person in solvers}:
            await table.press(Person(person_id, ""), "(")
        await table.play.wait((await table.state()).time_limit)
    await table.play.wait(5)
    return dealt
