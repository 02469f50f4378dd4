"""What the card table says before a look-up costs a hand, and when that hand is dealt."""

from tests.stage import ANN, BOB

NONCE = "0123456789abcdef"


async def warning(player, cards):
    return (await player.post("solve/warning", cards=list(cards)))["warning"]


async def test_it_is_the_same_for_any_cards_while_daily_hands_are_to_come(stage, caller):
    ann = caller(ANN)
    assert await warning(ann, (1, 2, 3, 4)) is None
    cards = (await caller(BOB).post("daily"))["hand"]["cards"]
    (said,) = {await warning(ann, asked) for asked in (cards, (1, 1, 1), (13, 13, 13, 13, 13))}
    assert "hands to play in: Daily." in said
    assert await stage.rows("SELECT * FROM peeks") == []
    run = await ann.post("daily")
    for _ in range(2):
        run = await ann.solve(run)
    assert await warning(ann, (1, 1, 1)) == said
    await ann.solve(run)
    assert await warning(ann, cards) is None


async def test_it_names_each_game_whose_hands_count_from_its_start(stage, caller):
    ann, bob = caller(ANN), caller(BOB)
    race = f"races/{(await bob.post('races'))['code']}"
    await ann.post(race, action="join")
    assert await warning(ann, (1, 1, 1)) is None
    await ann.post("duels", nonce=NONCE)
    await bob.post(race, action="start")
    await stage.wait(3)
    assert "in: Race with Bob and Duel." in await warning(ann, (13, 13, 13, 13, 13))
    assert await warning(bob, (13, 13, 13, 13, 13)) is None


async def test_a_duel_counts_only_until_ones_own_hands_are_played(caller):
    ann = caller(ANN)
    run = await ann.post(f"duels/{(await ann.post('duels', nonce=NONCE))['code']}")
    assert "in: Duel." in await warning(ann, (13, 13, 13, 13, 13))
    for _ in range(5):
        run = await ann.solve(run)
    assert await warning(ann, (13, 13, 13, 13, 13)) is None


async def test_a_groups_hand_is_named_when_it_is_asked_about_doubled(group, caller):
    await group.win(ANN)
    await group.deal(1, 2, 3, 4, after=5)
    said = await caller(ANN).post("solve/warning", cards=[2, 4, 6, 8], rules={"target": 48})
    assert "You are playing 1 2 3 4" in said["warning"]


async def test_a_hand_that_the_player_can_see_is_named(stage, group, caller):
    await group.win(ANN)
    await group.deal(3, 3, 8, 8, after=5)
    assert await warning(caller(ANN), (8, 3, 8, 3)) == (
        "You are playing 3 3 8 8. Looking this up forfeits it."
    )
    assert await warning(caller(BOB), (3, 3, 8, 8)) is None
    run = await caller(BOB).post("practice")
    assert "You are playing" in await warning(caller(BOB), run["hand"]["cards"])
    assert await warning(caller(BOB), (13, 13, 13, 13, 13)) is None


async def test_a_forfeited_hand_says_so_when_it_is_dealt_on_either_surface(stage, caller):
    ann, annie = caller(ANN), stage.private(ANN)
    cards = (await caller(BOB).post("daily"))["hand"]["cards"]
    await ann.post("solve", cards=cards)
    run = await ann.post("daily")
    assert "it is forfeited" in run["hand"]["forfeited"]
    assert "it is forfeited" in (await annie.say(ANN, "/daily"))[-1].text
    assert "forfeited" not in (await annie.say(ANN, "/skip"))[-1].text


async def test_a_live_hand_says_so_when_the_player_comes_back_to_it(stage, caller):
    ann = caller(ANN)
    run = await ann.post("practice")
    assert run["hand"]["forfeited"] is None
    await ann.post("solve", cards=run["hand"]["cards"])
    assert "it is forfeited" in (await ann.move(run, "resume"))["hand"]["forfeited"]
