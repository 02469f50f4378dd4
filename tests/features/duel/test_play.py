import pytest

from bot.features.duel import wording
from bot.features.duel.play import (
    DuelOver,
    PostOutdated,
    RematchOffered,
    duels_of,
    find,
    offer,
    rematch,
    reserve,
    seat,
    sit_down,
)
from bot.features.duel.storage import Duels, Post, Terms
from bot.game.calendar import DAY, HOUR
from bot.game.people import Person
from bot.play import people
from bot.text.markup import plain
from solver import Level
from tests.playing import ANN, BOB, CAT, ENGLISH, wrong_answer

CODE = "abcdefghjkmn"
TWO_PLAYERS = "That duel has its two players. Start one of your own."
KEPT = "The other seat is kept for the person who was challenged."
OVER = "That duel is over."


@pytest.fixture(autouse=True)
async def offered(play):
    await play(offer, CODE, Terms(), ANN.id)
    await play(lambda context: Duels(context.store).add_post(Post(CODE, -1, 0, 7, None, "en")))


async def solve(play, person, count=5, seconds=2, code=CODE):
    run = await play.begin(sit_down, code, person)
    await run.solve(count, after=seconds)
    return run


async def duel(play, code=CODE):
    return await play(lambda context: find(context.store, code))


async def text(play, code=CODE):
    return plain(wording.standing(ENGLISH, await duel(play, code)))


def of_kind(kind, facts):
    return [fact for fact in facts if isinstance(fact, kind)]


async def test_it_closes_when_both_have_finished_and_the_quicker_wins(play):
    await solve(play, ANN, seconds=30)
    assert (await text(play)).endswith("✅ Ann has played\nOne seat is free.")
    bobs = await solve(play, BOB, 4)
    assert await play.wait(0) == []
    assert (await text(play)).endswith("✅ Ann has played\n⏳ Bob is to play")
    await bobs.solve()
    told = of_kind(DuelOver, await play.wait(0))
    assert [over.room.chat_id for over in told] == [ANN.id, BOB.id]
    assert (await text(play)).startswith("🏆 Bob wins the duel\n\nBob · ")
    assert await play.rows("SELECT * FROM results") == []


async def test_a_won_duel_keeps_its_result_until_all_of_it_is_erased(play):
    await solve(play, ANN)
    await solve(play, BOB, seconds=30)
    await play.wait(0)
    result = await text(play)
    await play.wait(2 * DAY - HOUR)
    assert await text(play) == result
    await play.wait(HOUR)
    assert await play.refusal(sit_down, CODE, ANN, in_chat=True) == OVER
    for table in ("duels", "duel_seats", "duel_posts", "runs", "timers"):
        assert await play.rows(f"SELECT * FROM {table}") == []


async def test_wins_add_up_over_duels_and_a_draw_adds_none(play):
    for code, anns, bobs, score in (
        (CODE, 2, 30, "Ann 1–0 Bob"),
        ("b" * 12, 2, 30, "Ann 2–0 Bob"),
        ("c" * 12, 30, 2, "Bob 1–2 Ann"),
        ("d" * 12, 2, 2, "Ann 2–1 Bob"),
    ):
        await play(offer, code, Terms())
        await solve(play, ANN, seconds=anns, code=code)
        await solve(play, BOB, seconds=bobs, code=code)
        await play.wait(0)
        assert (await text(play, code)).endswith(score)
    assert (await text(play, code)).startswith("🤝 The duel is a draw")


@pytest.mark.parametrize("erased", [ANN, BOB], ids=["winner", "loser"])
async def test_erasing_a_player_takes_only_their_name_from_the_result(play, erased):
    await solve(play, ANN)
    await solve(play, BOB, seconds=30)
    await play.wait(0)
    result = await text(play)
    await play(people.forget, erased.id)
    assert await play.wait(0) == []
    assert await text(play) == result.replace(erased.name, "A player")
    assert erased.name not in str(await play.rows("SELECT * FROM duel_seats"))


async def test_an_erased_players_seat_stays_taken_with_their_points(play):
    await solve(play, ANN)
    await play(seat, CODE, BOB)
    await play(people.forget, ANN.id)
    assert (await text(play)).endswith("🚪 A player has left\n⏳ Bob is to play")
    for person in (ANN, CAT):
        assert await play.refusal(seat, CODE, person) == TWO_PLAYERS
    await solve(play, BOB, seconds=30)
    await play.wait(0)
    assert (await text(play)).startswith("🏆 A player wins")
    assert (await text(play)).endswith("A player 1–0 Bob")
    assert await play.rows("SELECT * FROM rivals") == []


async def test_one_who_has_finished_need_not_wait_for_an_erased_rival(play):
    await solve(play, ANN)
    await solve(play, BOB, 1)
    await play(people.forget, BOB.id)
    (over,) = of_kind(DuelOver, await play.wait(0))
    assert over.room.chat_id == ANN.id
    assert (await text(play)).startswith("🏆 Ann wins")


@pytest.mark.parametrize(
    ("anns", "bobs", "outcome"),
    [(5, 1, "Ann wins"), (5, 0, "nobody wins"), (4, 4, "nobody wins"), (0, 0, "nobody wins")],
)
async def test_when_time_runs_out_its_post_and_both_players_are_told(play, anns, bobs, outcome):
    await solve(play, ANN, anns, seconds=0)
    await solve(play, BOB, bobs, seconds=0)
    assert await play.wait(2 * DAY - 1) == []
    facts = await play.wait(1)
    (outdated,) = of_kind(PostOutdated, facts)
    assert outcome in plain(wording.standing(ENGLISH, outdated.duel))
    assert len(of_kind(DuelOver, facts)) == 2
    await play(people.forget, BOB.id)
    assert outcome in await text(play)


async def test_one_that_ran_out_in_a_long_outage_is_settled_before_it_is_erased(play):
    await solve(play, ANN)
    await solve(play, BOB, 2)
    play.clock.time += 5 * DAY
    await play.app.timekeeper._catch_up(None)  # a start runs it beside the other timers' loop
    (told, _) = of_kind(DuelOver, await play.wait(0))
    assert "Ann wins" in plain(wording.standing(ENGLISH, told.duel))
    assert await play.rows("SELECT code FROM duels") == []


async def test_a_wrong_try_counts_as_having_begun(play):
    await solve(play, ANN)
    bobs = await solve(play, BOB, 0)
    await bobs.answer(wrong_answer(bobs.hand))
    await play.wait(2 * DAY)
    assert "Ann wins" in await text(play)


async def test_a_guest_is_sent_no_result(play):
    await solve(play, await play(people.add_guest, "Gus", 1, None), 0)
    assert of_kind(DuelOver, await play.wait(2 * DAY)) == []


async def test_a_seat_is_kept_for_a_rival_who_is_not_stored(play):
    await play(reserve, CODE, ANN, BOB.id)
    assert await play.rows("SELECT person_id FROM duel_seats") == [(ANN.id,)]
    assert await play.refusal(seat, CODE, CAT) == KEPT
    await play(seat, CODE, BOB)
    await play(people.forget, BOB.id)
    assert await play.refusal(seat, CODE, BOB) == TWO_PLAYERS


async def test_a_free_seat_cannot_be_taken_after_the_end(play):
    play.clock.time += 2 * DAY
    assert await play.refusal(seat, CODE, ANN) == OVER


async def test_hands_are_drawn_once_when_the_first_player_sits_down(play):
    code = "b" * 12
    assert (await play(offer, code, Terms(level=Level.HARD))).hands == ()
    await play(seat, code, ANN)
    assert "⏳ Ann is to play" in await text(play, code)
    anns = await play.begin(sit_down, code, ANN)
    await play(offer, code, Terms())
    assert (await play.begin(sit_down, code, BOB)).hand == anns.hand
    assert [hand.level for hand in (await duel(play, code)).hands] == [Level.HARD] * 5


async def test_a_seat_shows_its_players_present_name(play):
    await solve(play, ANN, 0)
    await play(lambda context: context.store.people.change(ANN.id, name="Anna"))
    assert "⏳ Anna is to play" in await text(play)


async def test_no_hands_are_drawn_for_a_duel_that_has_run_out(play):
    code = "b" * 12
    await play(offer, code, Terms())
    await play(seat, code, ANN)
    await play.wait(2 * DAY)
    assert (await play(sit_down, code, ANN, in_chat=True)).course.hands == ()


async def decided(play, first=ANN, second=BOB):
    await solve(play, first)
    await solve(play, second, seconds=30)
    await play.wait(0)


async def test_a_rematch_is_one_duel_for_the_same_two_and_only_the_other_is_told(play):
    code = "b" * 12
    await play(offer, code, Terms(level=Level.HARD))
    for person in (ANN, BOB):
        await solve(play, person, code=code)
    await play.wait(0)
    asked = [await play(rematch, code, person) for person in (BOB, ANN, BOB)]
    assert len({each.code for each in asked}) == 1
    assert [own.person_id for own in asked[-1].seats] == [BOB.id, ANN.id]
    assert asked[-1].terms == Terms(level=Level.HARD)
    assert [told.room.chat_id for told in of_kind(RematchOffered, play.facts)] == [ANN.id]
    assert await play.refusal(seat, asked[0].code, CAT) == TWO_PLAYERS
    assert await play.rows(f"SELECT * FROM runs WHERE key = '{asked[0].code}'") == []


async def test_a_rematch_waits_for_the_end_and_is_for_its_players(play):
    await solve(play, ANN)
    assert await play.refusal(rematch, CODE, ANN) == "That duel is not over yet."
    await solve(play, BOB)
    await play.wait(0)
    assert "for the two who played" in await play.refusal(rematch, CODE, CAT)
    assert len(await play.rows("SELECT code FROM duels")) == 1


async def test_an_erased_rival_leaves_a_rematch_a_free_seat(play):
    await decided(play)
    await play(people.forget, BOB.id)
    assert (await play(rematch, CODE, ANN)).has_free_seat
    assert of_kind(RematchOffered, play.facts) == []


async def test_a_guest_is_seated_in_a_rematch_and_sent_nothing(play):
    gus = await play(people.add_guest, "Gus", 1, None)
    await decided(play, second=gus)
    assert (await play(rematch, CODE, ANN)).seat_of(gus.id)
    assert of_kind(RematchOffered, play.facts) == []


async def test_each_person_gets_a_headline_of_their_own(play):
    async def headlines():
        now = await duel(play)
        return [plain(wording.headline(ENGLISH, now, each.id)) for each in (ANN, BOB, CAT)]

    await play(seat, CODE, ANN)
    assert await headlines() == ["Waiting for a friend to join", *["Ann challenges you"] * 2]
    await play(seat, CODE, BOB)
    await solve(play, ANN)
    assert await headlines() == ["Waiting for Bob", "Your turn", "Duel"]
    await solve(play, BOB, seconds=30)
    await play.wait(0)
    assert await headlines() == ["🏆 You win the duel", *["🏆 Ann wins the duel"] * 2]


async def test_namesakes_are_told_apart(play):
    for person in (ANN, Person(BOB.id, "ann")):
        await play(seat, CODE, person)
    assert (await text(play)).endswith("⏳ Ann is to play\n⏳ ann (2) is to play")


async def test_a_players_duels_come_latest_first_each_with_its_own_seats(play):
    rivals = {"a" * 12: BOB, "b" * 12: CAT, "c" * 12: BOB}
    for code, rival in rivals.items():
        await play.wait(1)
        await play(offer, code, Terms())
        for person in (ANN, rival):
            await play(seat, code, person)
    latest = await play(lambda context: duels_of(context.store, ANN.id, 2))
    assert [(duel.code, duel.rival_of(ANN.id).name) for duel in latest] == [
        ("c" * 12, "Bob"),
        ("b" * 12, "Cat"),
    ]
