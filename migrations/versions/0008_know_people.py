"""Give each person one row with one name, and take profiles, tokens and races out of chats."""

import json
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

Json = dict[str, Any]

_FIRST_GUEST_ID = 2**53
_STANDARD = {"target": 24, "size": 4, "lowest": 1, "highest": 13, "whole": False}
_ROWS_AT_ONCE = 1000
_UNREADABLE = (ValueError, TypeError, LookupError, AttributeError)  # the bot sets such a row aside

_INDEXES_WITH_A_PERSON = {
    "daily_tries": [],
    "exclusions": [],
    "game_players": [["user_id"]],
    "history": [["user_id", "at"]],
    "peeks": [],
    "period_totals": [["user_id"], ["chat_id", "period", "points", "wins", "user_id"]],
    "practice_plans": [],
    "records": [["user_id"], ["chat_id", "points", "wins", "user_id"]],
    "results": [["user_id"]],
    "runs": [["user_id"]],
}


def upgrade() -> None:
    _date_daily_tries()
    _create_people()
    _create_profiles()
    for table, indexes in _INDEXES_WITH_A_PERSON.items():
        _rename(table, "user_id", "person_id", indexes)
    _rename("races", "starter_user_id", "starter_id", [["starter_user_id"]])
    _rename("sets", "owner_user_id", "owner_id", [["owner_user_id"]])
    for table in ("results", "history"):
        _key_rules(table)
    _take_names_out()
    _recreate_timers()

    _index("daily_tries", ["person_id"])
    _create("sightings", ["chat_id", "person_id"], _id("chat_id"), _id("person_id"), _time("at"))
    _index("sightings", ["person_id"], ["at"])


def _date_daily_tries() -> None:
    """A try began when its first hand was dealt.

    Where nothing tells that time, it is 09:00 UTC, which is on the try's date nearly everywhere.
    """
    op.add_column("daily_tries", _required("begun_at", sa.Double(), server_default="0"))
    _run("""
        UPDATE daily_tries SET begun_at = coalesce((
            SELECT min(at - seconds) FROM history, daily_hands
            WHERE history.user_id = daily_tries.user_id AND occasion = 'daily'
                AND daily_hands.day = daily_tries.day AND at >= drawn_at
                AND hands LIKE '%' || cards || '%'
        ), day * 86400.0 + 9 * 3600)
    """)
    for key, user_id, text in _run(
        "SELECT key, user_id, state FROM runs WHERE course = 'daily'"
    ).all():
        with suppress(*_UNREADABLE):
            if not (state := json.loads(text))["marks"]:
                _run(
                    "UPDATE daily_tries SET begun_at = :at WHERE day = :day AND user_id = :id",
                    at=float(state["round"]["dealt_at"]),
                    day=int(key),
                    id=user_id,
                )


def _create_people() -> None:
    _create(
        "people",
        ["id"],
        _id("id"),
        _required("name", sa.Text()),
        _time("named_at"),
        _required("is_named", sa.Boolean()),
        sa.Column("mu", sa.Double()),
        sa.Column("sigma", sa.Double()),
        sa.Column("rating", sa.Integer()),
        sa.Column("streak", sa.Text()),
    )
    _index("people", ["rating"])
    _run("INSERT INTO people SELECT id, name, 0, is_named, mu, sigma, rating, NULL FROM players")
    streaks = _run(
        "SELECT players.id, daily_streak AS length, daily_day AS last_day, time_zone, begun_at"
        " FROM players LEFT JOIN chats ON chats.id = players.id"
        " LEFT JOIN daily_tries ON user_id = players.id AND day = daily_day WHERE daily_streak > 0"
    ).all()
    for row in streaks:
        streak = {name: it for name, it in row._asdict().items() if it and name != "id"}
        _run(
            "UPDATE people SET streak = :streak WHERE id = :id", streak=_compact(streak), id=row.id
        )
    op.drop_table("players")

    # A guest's id was the digest of their token.
    _create("tokens", ["digest"], _id("digest"), _id("person_id"))
    _index("tokens", ["person_id"])
    _run(f"INSERT INTO tokens SELECT id, id FROM people WHERE id >= {_FIRST_GUEST_ID}")


def _create_profiles() -> None:
    texts = [_required(name, sa.Text()) for name in ("rules", "time_zone", "recent_hands")]
    languages = [sa.Column(name, sa.Text()) for name in ("language", "chosen_over")]
    _create("profiles", ["id"], _id("id"), *texts, *languages)
    # Release 1.0.0 did not note whether a language was chosen. It took Chinese or English from
    # Telegram, so one of its languages was chosen exactly where Telegram's would give the other.
    _run("""
        INSERT INTO profiles SELECT id, rules, time_zone, recent_hands, language, CASE
            WHEN is_language_chosen THEN '.*'
            WHEN NOT is_language_chosen OR id < 0 THEN NULL
            WHEN language = 'zh' THEN '(?!zh)'
            ELSE 'zh'
        END FROM chats WHERE moved_to IS NULL
    """)
    _copy_rules_as_keys("profiles", "rules")
    for column in ("rules", "time_zone", "recent_hands", "language", "is_language_chosen"):
        _run(f"ALTER TABLE chats DROP COLUMN {column}")
    _run(f"DELETE FROM chats WHERE id >= {_FIRST_GUEST_ID}")
    _run(f"DELETE FROM games WHERE chat_id >= {_FIRST_GUEST_ID}")


def _key_rules(table: str) -> None:
    _run(f"ALTER TABLE {table} RENAME COLUMN rules TO old_rules")
    op.add_column(table, _required("rules", sa.Text(), server_default=_key_of(_STANDARD)))
    _copy_rules_as_keys(table, "old_rules", but_for=["{}", _compact(_STANDARD)])
    _run(f"ALTER TABLE {table} DROP COLUMN old_rules")


def _copy_rules_as_keys(table: str, source: str, but_for: Iterable[str] = ()) -> None:
    """A table of the few distinct texts lets one pass over a large table do it."""
    keys = _create(
        "rule_keys", ["text"], _required("text", sa.Text()), _required("name", sa.Text())
    )
    for text in set(_run(f"SELECT DISTINCT {source} FROM {table}").scalars()) - {*but_for}:
        try:
            key = _key_of(_STANDARD | json.loads(text))
        except _UNREADABLE:
            key = text
        op.bulk_insert(keys, [{"text": text, "name": key}])
    _run(
        f"UPDATE {table} SET rules = (SELECT name FROM rule_keys WHERE text = {source})"
        f" WHERE {source} IN (SELECT text FROM rule_keys)"
    )
    op.drop_table("rule_keys")


def _key_of(rules: Json) -> str:
    return "-".join(str(int(rules[name])) for name in _STANDARD)


def _take_names_out() -> None:
    """Someone who was named only in a set, a game or a run gets a row of their own."""
    for row in _run("SELECT owner_id, owner_name FROM sets ORDER BY created_at DESC").all():
        _add_person(*row)
    _run("ALTER TABLE sets DROP COLUMN owner_name")
    _rewrite("games", ["chat_id", "topic"], _reshape_game)

    unknown = "SELECT person_id, name FROM runs WHERE person_id NOT IN (SELECT id FROM people)"
    for row in _run(unknown).all():
        _add_person(*row)
    _run("ALTER TABLE runs DROP COLUMN name")
    op.add_column("runs", _required("is_excluded", sa.Boolean(), server_default=sa.false()))
    _run("""
        UPDATE runs SET is_excluded = true WHERE course = 'race' AND EXISTS (
            SELECT 1 FROM races JOIN exclusions ON exclusions.chat_id = races.chat_id
            WHERE races.code = runs.key AND exclusions.person_id = runs.person_id
        )
    """)
    _rewrite("runs", ["course", "key", "person_id"], _reshape_run)


def _reshape_game(state: Json, row: Json) -> None:
    state["room"] = {"chat_id": row["chat_id"], "topic": row["topic"]}
    for line in state["mode"].get("lines", {}).values():
        _add_person(line.pop("user_id"), line.pop("name") or "")
    for find in state["mode"].get("finds", ()):
        finder = find.pop("player")
        find["person_id"] = finder["id"] or None  # 0 stood for someone who had been erased
        if finder["id"]:
            _add_person(finder["id"], finder["name"])


def _reshape_run(state: Json, row: Json) -> None:
    del state["player"]
    state |= {"person_id": row["person_id"], "is_excluded": bool(row["is_excluded"])}


def _rewrite(table: str, key: list[str], reshape: Callable[[Json, Json], None]) -> None:
    """It goes a page at a time, since the states of all runs may not fit in memory."""
    columns, values = ", ".join(key), ", ".join(f":{name}" for name in key)
    update = sa.text(f"UPDATE {table} SET state = :state WHERE ({columns}) = ({values})")
    page, last = f"SELECT * FROM {table} {{}} ORDER BY {columns} LIMIT {_ROWS_AT_ONCE}", {}
    while rows := _run(
        page.format(f"WHERE ({columns}) > ({values})" if last else ""), **last
    ).all():
        changed = []
        for row in (each._asdict() for each in rows):
            last = {name: row[name] for name in key}
            try:
                reshape(state := json.loads(row["state"]), row)
            except _UNREADABLE:
                continue
            changed.append(last | {"state": _compact(state)})
        if changed:
            op.get_bind().execute(update, changed)


def _add_person(id_: int, name: str) -> None:
    _run(
        "INSERT INTO people (id, name, named_at, is_named) VALUES (:id, :name, 0, false)"
        " ON CONFLICT DO NOTHING",
        id=id_,
        name=name,
    )


def _recreate_timers() -> None:
    old = _run("SELECT * FROM timers").all()
    op.drop_table("timers")
    timers = _create(
        "timers",
        ["purpose", "subject"],
        _required("purpose", sa.Text()),
        _required("subject", sa.Text()),
        _time("due_at"),
        _required("waits_for_chat", sa.Boolean()),
        sa.Column("chat_id", sa.BigInteger()),
        sa.Column("topic", sa.BigInteger()),
        sa.Column("payload", sa.Text()),
    )
    _index("timers", ["due_at"], ["chat_id"])
    new = (_timer(**row._asdict()) for row in old)
    op.bulk_insert(timers, list({(it["purpose"], it["subject"]): it for it in new}.values()))


def _timer(chat_id: int, topic: int, purpose: str, due_at: float, payload: str) -> Json:
    purpose, _, detail = purpose.partition(":")
    timer = {"purpose": purpose, "subject": f"{chat_id}:{topic}", "due_at": due_at, "payload": None}
    timer |= {"waits_for_chat": True, "chat_id": chat_id, "topic": topic}
    if purpose == "race":  # these were kept under chat 0
        group = _run("SELECT chat_id FROM races WHERE code = :code", code=detail).scalar()
        timer |= {"subject": detail, "waits_for_chat": bool(group), "chat_id": None, "topic": None}
    elif purpose in ("retry", "daily"):
        request = json.loads(payload) if purpose == "retry" else _request_for_a_hand(chat_id)
        request["person"] = request.pop("player")
        subject = f"{chat_id}:{topic}:{request['sender_id']}"
        timer |= {"purpose": "retry", "subject": subject, "payload": _compact(request)}
    return timer


def _request_for_a_hand(person_id: int) -> Json:
    """Migration 0005 left a timer for each daily try of 1.0.0 that was between two hands."""
    run = json.loads(_run("SELECT run FROM chats WHERE id = :id", id=person_id).scalar() or "[]")
    name = _run("SELECT name FROM people WHERE id = :id", id=person_id).scalar() or ""
    words = f"/start daily-{run[1]}" if run[:1] == ["daily"] else ""
    return {"words": words, "sender_id": person_id, "player": {"id": person_id, "name": name}}


def _rename(table: str, old: str, new: str, indexes: list[list[str]]) -> None:
    for columns in indexes:
        op.drop_index("_".join(["ix", table, *columns]))
    _run(f"ALTER TABLE {table} RENAME COLUMN {old} TO {new}")
    _index(table, *([new if name == old else name for name in columns] for columns in indexes))


def _create(name: str, key: list[str], *columns: sa.Column[Any]) -> sa.Table:
    return op.create_table(name, *columns, sa.PrimaryKeyConstraint(*key, name=f"pk_{name}"))


def _index(table: str, *indexes: list[str]) -> None:
    for columns in indexes:
        op.create_index("_".join(["ix", table, *columns]), table, columns)


def _required(name: str, type_: Any, **options: Any) -> sa.Column[Any]:
    return sa.Column(name, type_, nullable=False, **options)


def _id(name: str) -> sa.Column[Any]:
    return _required(name, sa.BigInteger(), autoincrement=False)


def _time(name: str) -> sa.Column[Any]:
    return _required(name, sa.Double())


def _compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)


def _run(sql: str, **values: object) -> sa.CursorResult[Any]:
    return op.get_bind().execute(sa.text(sql), values)
