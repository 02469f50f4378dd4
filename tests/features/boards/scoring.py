"""Scores and hands for a board, published as facts with no game around them."""

from bot.features.boards.play import WeekOver
from bot.features.boards.totals import Boards
from bot.game.calendar import DAY, HOUR
from bot.game.facts import Attempted
from bot.game.hand import Hand
from bot.game.history import PlayedHand
from bot.game.people import Person
from bot.game.scoring import Feat, Score
from tests.playing import ANN, BOB, CAT, ENGLISH

EASY, EXPERT = Hand.of((1, 2, 3, 4)), Hand.of((3, 3, 8, 8))
TO_MONDAY = 4 * DAY + 21 * HOUR  # from the clock's Wednesday noon, to 09:00 UTC
_NAMES = {person.id: person for person in (ANN, BOB, CAT)}


async def score(context, points_by_person, chat_id=-1, *, can_win=True):
    for who, points in points_by_person.items():
        await context.store.people.add(_NAMES.get(who) or Person(who, f"P{who}"))
        won = Score(who, Feat.ANSWER, "1*2*3*4", 1, points)
        await context.publish(
            Attempted(who, chat_id, "single", EASY, won, context.now, True, can_win)
        )


async def add_hand(context, who, hand=EASY, chat_id=-1, **differences):
    """Unless it differs, the person has just solved the hand at the first try."""
    usual = {
        "occasion": "single",
        "cards": hand.cards,
        "rules": hand.rules,
        "level": hand.level,
        "difficulty": hand.difficulty,
        "technique": None,
        "is_solved": True,
        "seconds": 2,
        "wrong_tries": 0,
        "hints": 0,
        "was_beaten": False,
        "at": context.now,
    }
    round_id = context.services.rng.getrandbits(60)
    fields = usual | differences
    await context.publish(PlayedHand(person_id=who, round_id=round_id, chat_id=chat_id, **fields))


async def board_for(context, words="", asker=None, page=0):
    today = await context.date_for(-1, context.now)
    return await Boards(context.store).asked_for(-1, words, ENGLISH, asker, today, page)


def recaps_in(facts):
    return [fact for fact in facts if isinstance(fact, WeekOver)]


async def week_over(play, seconds=TO_MONDAY):
    (over,) = recaps_in(await play.wait(seconds))
    return over
