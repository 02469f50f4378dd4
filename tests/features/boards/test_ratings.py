from dataclasses import dataclass, field
from random import Random

from bot.features.boards.chat import global_board
from bot.features.boards.ratings import Rating, Ratings, after_contest, rate, ratings
from bot.features.boards.totals import Board
from bot.game.hand import STANDARD, Rules
from bot.game.mode import Outcome
from bot.storage.people import people
from bot.text.markup import plain
from tests.playing import ANN, CAT, ENGLISH


@dataclass(frozen=True)
class Over:
    outcome: Outcome | None
    ratings: dict = field(default_factory=dict)


def test_a_draw_moves_nobody_ahead():
    after = after_contest(dict.fromkeys((1, 2), Rating()), {1: 100, 2: 100})
    assert after[1].mu == after[2].mu == Rating().mu


def test_among_equals_more_points_never_give_a_lower_rating_whatever_the_ties():
    rng = Random(31)
    for _ in range(200):
        points = {user: rng.randrange(5) for user in range(rng.randint(2, 12))}
        after = after_contest(dict.fromkeys(points, Rating()), points)
        shown = sorted({(points[user], after[user].shown) for user in points})
        assert len(shown) == len(set(points.values()))
        assert [rating for _, rating in shown] == sorted(rating for _, rating in shown)


def test_a_draw_with_a_stronger_player_is_a_gain():
    after = after_contest({1: Rating(35, 3), 2: Rating(20, 3)}, {1: 100, 2: 100})
    assert after[1].mu < 35
    assert after[2].mu > 20


def test_a_rating_is_shown_three_deviations_below_its_mean():
    assert Rating().shown == 1000
    assert Rating(30, 5).shown == 1600


def test_an_empty_global_board_says_how_to_start():
    assert "two players gives you a rating" in global_board(ENGLISH, Board([], None)).html


async def test_only_a_game_of_two_or_more_by_the_standard_rules_is_rated(play):
    unrated = None, Outcome(Rules(target=36), {1: 9, 2: 0}, False), Outcome(STANDARD, {1: 9}, False)
    for outcome in unrated:
        assert (await play(rate, Over(outcome))).ratings == {}
    await play(lambda context: Ratings(context.store).set_named(1, is_named=True))
    game = Over(Outcome(STANDARD, {1: 9, 2: 0}, False))
    first = (await play(rate, game)).ratings
    assert first[1][1] > first[1][0] == 1000
    assert (await play(rate, game)).ratings[1][0] == first[1][1]


async def test_a_fall_is_announced_only_after_the_first_ten_contests(play):
    game = Over(Outcome(STANDARD, {1: 9, 2: 0}, False))
    await play(lambda context: Ratings(context.store).save(2, Rating(40, 2, contests=8)))
    ninth, tenth, eleventh = [(await play(rate, game)).ratings for _ in range(3)]
    assert ninth.keys() == tenth.keys() == {1}
    assert eleventh[2][1] < eleventh[2][0]


async def test_the_global_board_lists_the_named_at_their_places_among_all_the_rated(table, play):
    await table.win(CAT)
    await table.win(ANN)
    await play(lambda context: Ratings(context.store).set_named(CAT.id, is_named=False))
    async with play.database.writing() as store:
        others = [{"id": 100 + n, "name": "Player"} for n in range(12)]
        await store.connection.execute(people.insert(), others)
        rated = [
            {"person_id": 100 + n, "rating": 1000 + n // 2, "is_named": n in (4, 5, 10)}
            for n in range(12)
        ]
        rated.append({"person_id": ANN.id, "rating": 900, "is_named": False})
        await store.connection.execute(ratings.insert(), rated)
    await play(lambda context: Ratings(context.store).set_named(ANN.id, is_named=True))
    anns = await play(lambda context: Ratings(context.store).board(ANN.id))
    cats = await play(lambda context: Ratings(context.store).board(CAT.id))
    rows = plain(global_board(ENGLISH, anns).html).splitlines()
    assert rows[1:-1] == ["1.  1005  Player", *["7.  1002  Player"] * 2, "13.  900  Ann 👈"]
    assert cats.own is None


async def test_the_global_board_has_the_best_ten_of_the_named(play):
    async with play.database.writing() as store:
        rated = [{"person_id": n, "rating": 1000 + n, "is_named": True} for n in range(1, 13)]
        await store.connection.execute(ratings.insert(), rated)
    board = await play(lambda context: Ratings(context.store).board(0))
    assert [place.line.points for place in board.top] == [*range(1012, 1002, -1)]
