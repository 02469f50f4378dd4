"""A deal or a result waits behind nothing but other deals and results."""

import asyncio

import pytest

import solver
from bot.chat.outgoing.messages import Kind, Message
from bot.chat.outgoing.outbox import Outbox
from bot.engine.slow import SlowWork
from bot.game.chat import Room
from tests.bot_api.objects import User
from tests.stage import ADMIN, ANN, BOB, mistake, solution, until

CROWD = [User(100 + number, f"Player {number}") for number in range(100)]


async def queue(stage, *addressed):
    async with stage.service.database.writing() as store:
        for chat, message in addressed:
            Outbox(store).add(Room(chat.id), message, stage.clock.now())


def stall(server, is_stalled):
    released = asyncio.Event()

    async def interceptor(method, given):
        if method == "sendMessage" and is_stalled(given):
            await released.wait()

    server.interceptor = interceptor
    return released


@pytest.fixture
def searches(monkeypatch):
    """The arguments of each search begun. None ends until `searches.released` is set."""

    class Searches(list):
        released = asyncio.Event()

    async def search(_, work, *given):
        begun.append(given)
        await begun.released.wait()
        return work(*given)

    begun = Searches()
    monkeypatch.setattr(SlowWork, "in_process", search)
    return begun


async def test_a_win_overtakes_a_crowd_of_starts_within_the_same_second(group, stage, server):
    deal, privates = await group.deal(), [server.private_chat(user) for user in CROWD]
    for user, chat in zip(CROWD, privates, strict=True):
        chat.post(user, "/start")
    await stage.wait(2)
    assert sum(len(chat.posted) for chat in privates) < 45
    assert "🏆 Bob" in (await group.ask(BOB, solution(deal), after=0)).text


async def test_across_chats_messages_go_by_kind(stage, server):
    await stage.restart(max_sends_per_second=1)
    waiting = [
        (server.chat(), Message("5", Kind.APPLAUSE)),
        (server.chat(), Message("4", Kind.FEEDBACK)),
        (server.chat(), Message("3", Kind.REPLY)),
        (server.private_chat(ANN), Message("2", Kind.DEAL)),  # of no table
        (server.chat(), Message("1", Kind.RESULT)),
    ]
    await queue(stage, *waiting)
    for _ in waiting:
        await stage.settle()
        stage.clock.time += 1
    posted = sorted((chat.posted[0] for chat, _ in waiting), key=lambda message: message.at)
    assert [message.text for message in posted] == list("12345")


async def test_replies_that_hang_leave_slots_for_the_game(group, stage, server):
    await stage.restart(max_sends_per_second=1000)
    released = stall(server, lambda given: given["chat_id"] > 0)
    await queue(stage, *((server.private_chat(user), Message("Hello")) for user in CROWD))
    await until(lambda: server.calls["sendMessage"] >= 48)
    group.chat.post(ANN, "/24")
    assert (await until(group.unread))[0].is_deal
    assert server.calls["sendMessage"] == 48
    server.flood.is_on = False
    released.set()


async def test_a_reply_that_hangs_does_not_hold_its_own_chats_deal(group, server):
    released = stall(server, lambda _: True)
    group.chat.post(ANN, "/top")
    await until(lambda: server.calls["sendMessage"])
    group.chat.post(ANN, "/24")
    assert (await until(group.unread))[0].is_deal
    released.set()


async def test_a_burst_of_replies_leaves_a_place_for_the_result(group):
    deal = await group.deal()
    await group.wait(10)
    for user in CROWD[:8]:
        group.chat.post(user, "/stats")
    assert len(await group.wait()) == 4
    assert "🏆 Bob" in (await group.ask(BOB, solution(deal), after=0)).text


async def test_a_class_gets_no_feedback_on_a_past_hand_and_its_teacher_gets_the_board(group):
    pupils = CROWD[:30]
    deal = await group.deal(command="/match 3 first")
    for _ in range(3):
        for pupil in pupils:
            group.chat.post(pupil, mistake(deal))
        await group.wait(2)
        for pupil in pupils:
            group.chat.post(pupil, solution(deal))
        since_the_win = await group.wait() + await group.wait(3) + await group.wait(5)
        assert since_the_win[0].text.startswith("🏆")
        assert not any("❌" in message.text for message in since_the_win)
        deal = since_the_win[-1]
    assert "Leaderboard" in (await group.ask(ADMIN, "/top", after=0)).text
    assert len(group.chat.reactions) <= 3
    assert [message for _ in range(12) for message in await group.wait(10)] == []


async def test_the_solver_holds_neither_a_win_nor_another_reply(group, stage, searches):
    deal, elsewhere = await group.deal(), [stage.group() for _ in range(70)]
    for user, scene in zip(CROWD, [group, *elsewhere], strict=False):
        scene.chat.post(user, "/solve 1 2 3 4 5")
    group.chat.post(BOB, solution(deal))
    group.chat.post(ANN, "/top")
    await until(lambda: len(group.chat.posted) == 3)
    assert len(searches) == 1
    stage.clock.time += 100
    searches.released.set()
    await stage.settle()
    assert len(searches) == 1  # the others had expired by their turn
    assert await stage.rows("SELECT * FROM outbox") == []


async def test_one_user_gets_eight_jobs_a_minute_in_all_chats_together(stage, searches):
    searches.released.set()
    replies = [await stage.group().ask(ANN, "/solve 1 2 3 4 5", after=1) for _ in range(9)]
    assert ["One way" in reply.text for reply in replies] == [True] * 8 + [False]
    assert "Ask me again in a minute" in replies[-1].text
    assert "solution" in (await stage.private(ANN).ask(ANN, "/solve 3 3 8 8")).text
    assert "One way" in (await stage.private(ANN).ask(ANN, "/solve 1 2 3 4 5", after=60)).text


async def test_chats_take_turns_at_the_solver(stage, server, searches):
    for user, last_card in ((ANN, 5), (ANN, 6), (ANN, 7), (BOB, 8)):
        server.private_chat(user).post(user, f"/solve 1 2 3 4 {last_card}")
    await until(lambda: searches)
    searches.released.set()
    await stage.settle()
    assert [asked.cards[-1] for (asked,) in searches] == [5, 8, 6, 7]


async def test_only_a_users_latest_inline_query_is_solved(stage, server, searches):
    def ask(last_card):
        query = {"from": ANN.json, "query": f"1 2 3 4 5 {last_card}", "offset": ""}
        return server.ask("inline_query", query)

    for cards in (range(10, 60), [60], [61], [62]):
        asked = [ask(card) for card in cards]
        await until(lambda: not server.updates.pending)
    searches.released.set()
    await stage.settle()
    assert [question.cards[-1] for (question,) in searches] == [59, 62]
    assert server.answers[asked[-1]]["results"]
    assert len(await stage.rows("SELECT * FROM seen_events")) == 4


async def test_a_job_that_raises_is_owned_up_to(group, monkeypatch, expected_errors):
    expected_errors.append("Dropped a message")
    monkeypatch.delattr(solver, "census")
    assert "went wrong on my side" in (await group.ask(ANN, "/odds")).text
    assert await group.stage.rows("SELECT * FROM outbox") == []
    await group.deal()
