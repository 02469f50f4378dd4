from cProfile import Profile
from pstats import Stats

import pytest

from bot.chat.outgoing.backlog import Backlog, Limits, Priority
from bot.chat.outgoing.messages import Kind, Message, Queued
from bot.chat.outgoing.outbox import Parcel


def parcel(number, chat_id, clock, kind=Kind.REPLY):
    return Parcel(Queued(number, chat_id, 0, Message("Hello", kind), clock.now()))


def send_one(backlog):
    if taken := backlog.take(Priority.APPLAUSE):
        backlog.spend(taken)
        backlog.finish(taken)
    return taken


@pytest.mark.parametrize("state", ["one chat", "many chats", "many held back"])
def test_a_choice_makes_as_many_calls_at_any_depth(clock, state):
    def calls_with(depth):
        backlog = Backlog(Limits(25), clock)
        for number in range(depth):
            backlog.add(parcel(number, 1 if state == "one chat" else number + 1, clock))
            if state == "many held back":
                backlog.retry(backlog.take(Priority.REPLY), flood_seconds=30)
        backlog.add(parcel(depth, -1, clock))
        with Profile() as profile:
            assert send_one(backlog)
        return Stats(profile).total_calls

    assert calls_with(200) == calls_with(2000)


def test_chats_take_turns(clock):
    backlog = Backlog(Limits(25), clock)
    for number, chat_id in enumerate([1, 1, 1, 2, 2, 3]):
        backlog.add(parcel(number, chat_id, clock))
    assert [send_one(backlog).queued.chat_id for _ in range(6)] == [1, 2, 3, 1, 2, 1]
    assert backlog.is_empty


@pytest.mark.parametrize(("flood_seconds", "is_held"), [(None, False), (10, True)])
def test_a_failing_reply_holds_the_game_only_for_a_flood_limit(clock, flood_seconds, is_held):
    backlog = Backlog(Limits(25), clock)
    backlog.add(parcel(1, -1, clock))
    backlog.retry(backlog.take(Priority.REPLY), flood_seconds)
    backlog.add(parcel(2, -1, clock, Kind.RESULT))
    assert (send_one(backlog) is None) == is_held
