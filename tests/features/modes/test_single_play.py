import pytest

from bot.game.facts import Attempted, GameOver, HandOver
from bot.game.moves import hear
from bot.play import tables
from tests.playing import ANN, BOB, told


async def test_the_first_right_answer_wins(table, play):
    turn = await table.win(BOB, 3, 3, 8, 8, after=15)
    assert [type(fact) for fact in turn.facts] == [Attempted, HandOver, GameOver]
    result = "🏆 Bob got it in 15.0 s · +175\n🌟 A first win here!\n8 ÷ (3 − 8 ÷ 3) = 24"
    assert await play.text_of(turn.facts[1]) == f"{result}\nThat's the only way."


@pytest.mark.parametrize(
    ("attempt", "why"),
    [
        ("8+8+3+3", "That makes 22, not 24"),
        ("8*3", "Use each card once · unused: 3 8"),
        ("6+6+6+6", "Use each card once · unused: 3 3 8 8 · extra: 6 6 6 6"),
        ("8*8/(3-3)", "That divides by zero"),
        ("8/(3-8/3", "The brackets don't match"),
    ],
)
async def test_a_wrong_attempt_is_heard_and_learns_why(table, play, attempt, why):
    await table.deal(3, 3, 8, 8)
    verdict = hear(
        await table.state(), BOB.id, attempt, play.clock.now(), is_command=False, replies_to=None
    )
    assert told(await table.do(tables.answer, BOB, verdict, play.clock.now())) == f"❌ {why}"
    assert (await table.record(BOB)).attempts == 1


async def test_an_unsolved_hand_is_revealed_at_its_time_limit(table, play):
    await table.deal(3, 3, 8, 8)
    assert await play.wait(119) == []
    over, _ = await play.wait(1)
    assert await play.text_of(over) == "⌛ Time's up for 3 3 8 8\n8 ÷ (3 − 8 ÷ 3) = 24"
    assert await play.wait(500) == []


async def test_hands_are_solvable_and_not_recent(table, play):
    await table.win(ANN, 3, 3, 8, 8)
    play.deck.top.extend([(3, 3, 8, 8), (1, 1, 1, 1), (4, 4, 4, 4)])
    assert (await table.deal()).cards == (4, 4, 4, 4)


async def test_a_live_hand_and_its_clock_survive_a_restart(table, play):
    await table.deal()
    play.restart()
    assert (await table.answer(BOB, after=30)).feedback.seconds == 30
