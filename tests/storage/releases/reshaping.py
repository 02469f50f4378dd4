"""Today's rows in the shape that 1.0.0 gave them, to compare with what it wrote."""

import json

from bot.features.daily.storage import DailyQueries
from bot.game.round import Round
from bot.storage.documents import adapter_for
from solver import parse, same_solution


def as_in_release(release, table):
    """The table's name today, and what turns one of its rows back."""
    return _RESHAPED.get(release, {}).get(table, (table, lambda row: row))


async def with_daily_runs_as_games(store, table, rows):
    """A daily try in progress was a game at its player's table, with the game's timer."""
    for run in await store.runs.of_course("daily", "20516"):
        if run.round is None:
            continue
        user_id, dealt = run.player.id, json.loads(adapter_for(Round).dump_json(run.round))
        if table == "timers":  # the run has no clock
            due_at = run.round.shown_at + 120
            rows.append({"chat_id": user_id, "topic": 0, "purpose": "game", "due_at": due_at})
        if table == "games":
            hands, _ = await DailyQueries(store.transaction).hands(20516)
            times = [mark.seconds for mark in run.marks.values()]
            next(row for row in rows if row["chat_id"] == user_id)["state"] |= {
                "mode": {"name": "daily", "day": 20516, "points": run.points, "times": times},
                "starter": user_id,
                "round": dealt | {"cards": dealt["hand"]["cards"], "time_limit": 120},
                "upcoming": [list(hand.cards) for hand in hands[run.played + 1 :]],
                "time_limit": 120,
                "next_round_id": run.round.id + 1,
            }
    return rows


def _game(row):
    state, mode = row["state"], row["state"]["mode"]
    state["upcoming"] = [hand["cards"] for hand in state["upcoming"]]
    for past in state["past"]:
        past["cards"] = past["hand"]["cards"]
    if round_ := state["round"]:
        round_["cards"] = round_["hand"]["cards"]
    if mode["name"] == "hunt":
        hand = round_["hand"]
        mode["finds"] = {
            str(_place_of_idea(find["expression"], hand)): find | {"cards": hand["cards"]}
            for find in mode["finds"]
        }
    return row


def _place_of_idea(expression, hand):
    ideas = map(parse, hand["solutions"])
    return [same_solution(idea, parse(expression)) for idea in ideas].index(True)


_IN_THE_FIRST = {
    "chats": ("chats", lambda row: row | {"top_rank": row["rules"]["highest"]}),
    "games": ("games", _game),
    "outbox": ("outbox", lambda row: row | {"letter": row["message"]}),
    "seen_updates": ("seen_events", lambda row: row | {"id": int(row["key"].split(":")[1])}),
}
_RESHAPED = {"1.0.0": _IN_THE_FIRST}
