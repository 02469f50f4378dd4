"""Add runs, races and practice. A try at the daily hands becomes a run."""

import json
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

Json = dict[str, Any]

_DAY = 86_400
_LONGEST_TIME = 900


def upgrade() -> None:
    _create_runs()
    _create_races()
    op.create_table(
        "practice_plans",
        sa.Column("user_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("plan", sa.Text(), nullable=False),
        sa.Column("at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("user_id", "key", name="pk_practice_plans"),
    )
    op.create_index("ix_practice_plans_at", "practice_plans", ["at"])
    op.add_column("chats", sa.Column("run", sa.Text(), nullable=True))
    was_beaten = sa.Column("was_beaten", sa.Boolean(), nullable=False, server_default=sa.false())
    op.add_column("history", was_beaten)
    op.add_column("history", sa.Column("missed_idea", sa.Text(), nullable=True))
    op.add_column(
        "daily_hands", sa.Column("drawn_at", sa.Double(), nullable=False, server_default="0")
    )
    op.execute(f"UPDATE daily_hands SET drawn_at = day * {_DAY}.0")
    _turn_tries_into_runs()


def _create_runs() -> None:
    op.create_table(
        "runs",
        sa.Column("course", sa.Text(), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("user_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("points", sa.Integer(), nullable=False),
        sa.Column("solved", sa.Integer(), nullable=False),
        sa.Column("round_id", sa.BigInteger(), nullable=True),
        sa.PrimaryKeyConstraint("course", "key", "user_id", name="pk_runs"),
    )
    op.create_index("ix_runs_user_id", "runs", ["user_id"])


def _create_races() -> None:
    level = sa.Enum("EASY", "MEDIUM", "HARD", "EXPERT", name="level", native_enum=False, length=16)
    phase = sa.Enum("LOBBY", "RUNNING", "OVER", name="phase", native_enum=False, length=16)
    op.create_table(
        "races",
        sa.Column("code", sa.Text(), nullable=False),
        sa.Column("chat_id", sa.BigInteger(), nullable=True),
        sa.Column("topic", sa.BigInteger(), nullable=False),
        sa.Column("starter_user_id", sa.BigInteger(), nullable=True),
        sa.Column("minutes", sa.Integer(), nullable=False),
        sa.Column("level", level, nullable=True),
        sa.Column("hands", sa.Text(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.Column("starts_at", sa.Double(), nullable=False),
        sa.Column("ends_at", sa.Double(), nullable=False),
        sa.Column("phase", phase, nullable=False),
        sa.Column("has_other_rules", sa.Boolean(), nullable=False),
        sa.Column("is_scheduled", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("code", name="pk_races"),
    )
    for column in ("chat_id", "starter_user_id", "ends_at"):
        op.create_index(f"ix_races_{column}", "races", [column])


def _turn_tries_into_runs() -> None:
    finished = "SELECT day, user_id, points, times FROM daily_tries WHERE points IS NOT NULL"
    for day, user_id, points, times in _run(finished).all():
        played = json.loads(times)
        _add_run(day, user_id, points, played + [None] * (3 - len(played)), None)
    private = "SELECT chat_id, state FROM games WHERE chat_id > 0 AND state LIKE '%daily%'"
    for user_id, text in _run(private).all():
        try:
            state = json.loads(text)
            mode, round_, past = state["mode"], state["round"], state["past"]
            day, points, times = mode["day"], mode["points"], mode["times"]
        except (ValueError, TypeError, LookupError):
            continue  # another mode, or an unreadable game, which the bot will set aside
        _add_run(day, user_id, points, times, round_ and round_ | {"time_limit": _LONGEST_TIME})
        _clear_table(user_id, day, past, is_owed_a_hand=round_ is None)


def _add_run(
    day: int, user_id: int, points: int, times: list[float | None], round_: Json | None
) -> None:
    name = _run("SELECT name FROM players WHERE id = :id", id=user_id).scalar() or ""
    marks = {
        position: {"fate": "passed"} if time is None else {"fate": "solved", "seconds": time}
        for position, time in enumerate(times)
    }
    line = {"points": points, "solved": sum(time is not None for time in times)}
    state = {"course": "daily", "key": str(day), "player": {"id": user_id, "name": name}} | line
    state |= {"round": round_, "position": len(times), "played": len(times), "marks": marks}
    _run(
        "INSERT INTO runs VALUES ('daily', :key, :id, :state, :name, :points, :solved, :round_id)",
        key=str(day),
        id=user_id,
        state=json.dumps(state),
        name=name,
        round_id=round_ and round_["id"],
        **line,
    )


def _clear_table(user_id: int, day: int, past: list[Json], *, is_owed_a_hand: bool) -> None:
    idle = json.dumps({"mode": {"name": "idle"}, "past": past})
    _run(
        "UPDATE games SET state = :idle, live_cards = NULL WHERE chat_id = :id",
        idle=idle,
        id=user_id,
    )
    _run("DELETE FROM game_players WHERE chat_id = :id", id=user_id)
    _run("UPDATE chats SET run = :run WHERE id = :id", run=f'["daily","{day}"]', id=user_id)
    # Its timer would have dealt the next hand, or ended the live one.
    change = "UPDATE timers SET purpose = 'daily'" if is_owed_a_hand else "DELETE FROM timers"
    _run(f"{change} WHERE chat_id = :id AND purpose = 'game'", id=user_id)


def _run(sql: str, **values: object) -> sa.CursorResult[Any]:
    return op.get_bind().execute(sa.text(sql), values)
