"""Today's tables in the shape that each release gave them, to compare with what it wrote."""

from dataclasses import asdict

from bot.game.calendar import DAY
from bot.game.hand import STANDARD, Rules
from bot.game.people import is_guest
from solver import parse, same_solution, solve, technique

_OLD_NAMES = {"person_id": "user_id", "starter_id": "starter_user_id", "owner_id": "owner_user_id"}
_NO_PROFILE = {
    "rules": STANDARD.key,
    "time_zone": "UTC",
    "recent_hands": [],
    "language": None,
    "is_language_chosen": False,
}
_UNRATED = {"is_named": False, "mu": None, "sigma": None, "rating": None, "streak": None}


def as_in_1_2_0(tables):
    """Ratings and streaks were a person's columns, and schedules a chat's. No year had totals."""
    old = tables | _contests_as_races(tables)
    old["people"] = [
        _UNRATED | _row_of(tables["ratings"], row) | _row_of(tables["streaks"], row) | row
        for row in tables["people"]
    ]
    old["chats"] = [
        {"schedules": []}
        | _row_of(tables["schedules"], row)
        | row
        | {"time_limit": row["time_limit"] or 120}
        for row in tables["chats"]
    ]
    old["period_totals"] = [row for row in tables["period_totals"] if "-" in row["period"]]
    for state in (row["state"] for row in (*tables["games"], *tables["runs"])):
        _restore_the_open_match(state)
    old["profiles"] = [
        row | {"chosen_over": ".*" if row["is_language_chosen"] else None}
        for row in tables["profiles"]
    ]
    return old


def _restore_the_open_match(state):
    """Its fields were in every round and score. The one that is stored had no win yet."""
    mode = state.get("mode", {})
    if state["round"]:
        state["round"]["closes_at"] = None
    for find in mode.get("finds", ()):
        find["is_runner_up"] = False
    if mode.get("name") == "match" and "open_match" in (it["occasion"] for it in state["past"]):
        mode |= {"name": "open_match", "scores": [], "shown": []}


def _contests_as_races(tables):
    """A duel's or a sprint's hands were a row of `races`, and only such a row had a timer."""
    races = [_race(row, "race") for row in tables["races"]]
    races += [_race(row, "duel") for row in tables["duels"] if row["hands"]]
    races += [_race(row, "sprint") | {"minutes": 3} for row in tables["sprints"]]
    codes = {row["code"] for row in races}
    open_until = {row["code"]: {"ends_at": row["starts_at"] + 2 * DAY} for row in tables["duels"]}
    return {
        "races": races,
        "duels": [row | open_until[row["code"]] for row in tables["duels"]],
        "duel_posts": [row | open_until[row["code"]] for row in tables["duel_posts"]],
        "sprints": tables["sprint_bests"],
        "timers": [
            row | {"purpose": "race"} if row["subject"] in codes else row
            for row in tables["timers"]
            if row["purpose"] != "duel" or row["subject"] in codes
        ],
    }


def _race(row, course):
    flags = ("has_other_rules", "is_scheduled", "waits_for_host", "is_locked")
    unset = dict.fromkeys(("chat_id", "starter_id", "level", "next_code", "class_code"))
    unset |= dict.fromkeys(flags, False)
    unset |= {"topic": 0, "minutes": 2 * DAY // 60, "created_at": row["starts_at"]}
    phase = "OVER" if row["is_over"] else "LOBBY" if row.get("in_lobby") else "RUNNING"
    return unset | row | {"phase": phase, "course": course}


def _row_of(rows, owner):
    return next(
        (row for row in rows if owner["id"] == row.get("person_id", row.get("chat_id"))), {}
    )


def as_in_1_1_0(tables):
    tables = as_in_1_2_0(tables)
    names = {row["id"]: row["name"] for row in tables["people"]}
    old = {
        name: [{_OLD_NAMES.get(column, column): it for column, it in row.items()} for row in rows]
        for name, rows in tables.items()
    }
    old["players"] = [_player(row) for row in tables["people"]]
    old["chats"] = _chats(tables)
    old["timers"] = [_timer(row) for row in tables["timers"]]
    for row in (*old["chats"], *old["results"], *old["history"]):
        row["rules"] = asdict(Rules.from_key(row["rules"]))
    for row in old["history"]:
        row["missed_idea"] = None if row["is_solved"] else _last_step(row)
    for row in old["sets"]:
        row["owner_name"] = names[row["owner_user_id"]]
    for row in old["runs"]:
        row["name"] = names[row["user_id"]]
        row["state"]["player"] = {"id": row["state"]["person_id"], "name": row["name"]}
    for mode in (row["state"]["mode"] for row in old["games"]):
        for id_, line in mode.get("lines", {}).items():
            line |= {"user_id": int(id_), "name": names[int(id_)]}
        for find in mode.get("finds", ()):
            find["player"] = {"id": find["person_id"], "name": names[find["person_id"]]}
    return old


def _last_step(row):
    """What 1.1.0 kept of a miss follows from its hand, which has a technique if it has that."""
    found = solve(row["cards"], row["rules"]["target"], whole=row["rules"]["whole"])
    assert row["technique"] == (technique(found[0]).name if found else None)
    steps = found[0].steps if found else ()
    if any(step.result.denominator > 1 for step in steps):
        return "fraction"
    for step in reversed(steps):
        if step.result == found[0].value and step.result not in (step.left, step.right):
            sides = (step.left, step.right)
            sides = sorted(sides, reverse=step.operator == "+") if step.operator in "+*" else sides
            return step.operator.join(map(str, sides))
    return None


def _player(row):
    streak = row["streak"] or {"length": 0, "last_day": 0}
    return row | {"daily_streak": streak["length"], "daily_day": streak["last_day"]}


def _chats(tables):
    """A guest had a private chat, in which only what is now their profile meant anything."""
    profiles = {row["id"]: row for row in tables["profiles"]}
    chats = [_NO_PROFILE | row | profiles.get(row["id"], {}) for row in tables["chats"]]
    for row in chats:
        row["schedule"] = next(iter(row["schedules"]), None)
    return chats + [profile for id_, profile in profiles.items() if is_guest(id_)]


def _timer(row):
    if row["purpose"] == "race":
        return row | {"chat_id": 0, "topic": 0, "purpose": f"race:{row['subject']}", "payload": {}}
    if request := row["payload"]:
        request["player"] = request["person"]
        return row | {"purpose": f"retry:{request['sender_id']}"}
    return row | {"payload": {}}


def as_in_1_0_0(tables):
    old = as_in_1_1_0(tables)
    for run in (row["state"] for row in old["runs"] if row["state"]["round"]):
        _put_daily_back_on_its_table(run, old)
    for row in old["chats"]:
        row["top_rank"] = row["rules"]["highest"]
    for row in old["games"]:
        _reshape_game(row["state"])
    for row in old["outbox"]:
        row["letter"] = row["message"]
    updates = [row | {"id": int(row["key"].split(":")[1])} for row in old["seen_events"]]
    return old | {"seen_updates": updates}


def _put_daily_back_on_its_table(run, old):
    """A daily try in progress was a game at its player's table, with the game's timer."""
    user_id, round_, (day,) = run["person_id"], run["round"], old["daily_hands"]
    times = [mark["seconds"] for mark in run["marks"].values()]
    due_at = round_["shown_at"] + 120
    old["timers"].append({"chat_id": user_id, "topic": 0, "purpose": "game", "due_at": due_at})
    next(row for row in old["games"] if row["chat_id"] == user_id)["state"] |= {
        "mode": {"name": "daily", "day": day["day"], "points": run["points"], "times": times},
        "starter": user_id,
        "round": round_ | {"time_limit": 120},
        "upcoming": day["hands"][run["played"] + 1 :],
        "time_limit": 120,
        "next_round_id": round_["id"] + 1,
    }


def _reshape_game(state):
    mode = state["mode"]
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


def _place_of_idea(expression, hand):
    ideas = map(parse, hand["solutions"])
    return [same_solution(idea, parse(expression)) for idea in ideas].index(True)


AS_IN_RELEASE = {"1.0.0": as_in_1_0_0, "1.1.0": as_in_1_1_0, "1.2.0": as_in_1_2_0, "1.3.0": dict}
