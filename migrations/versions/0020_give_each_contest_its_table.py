"""Move duels and sprints out of `races`, give duels seats, and keep postponed requests whole."""

import json
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0020"
down_revision = "0019"

_SECONDS_OPEN = 2 * 86400
_PLAYERS = 2
_HANDS = 5


def upgrade() -> None:
    op.execute("""
        UPDATE timers SET purpose = (SELECT course FROM races WHERE code = subject)
        WHERE purpose = 'race' AND subject IN (SELECT code FROM races)
    """)
    _move_sprints()
    _drop_expired_duels()
    _move_duels()
    _seat_players()
    _slim_races()
    _complete_requests()


def _run(sql: str, **values: object) -> sa.CursorResult[Any]:
    return op.get_bind().execute(sa.text(sql), values)


def _create_contests(name: str, *own_columns: sa.Column[Any]) -> None:
    op.create_table(
        name,
        sa.Column("code", sa.Text(), nullable=False),
        sa.Column("hands", sa.Text(), nullable=False),
        sa.Column("starts_at", sa.Double(), nullable=False),
        sa.Column("ends_at", sa.Double(), nullable=False),
        sa.Column("is_over", sa.Boolean(), nullable=False, server_default=sa.false()),
        *own_columns,
        sa.PrimaryKeyConstraint("code", name=f"pk_{name}"),
    )
    op.create_index(f"ix_{name}_ends_at", name, ["ends_at"])


def _move_sprints() -> None:
    """The sprint of an erased person has no run, and goes."""
    op.create_table(
        "sprint_bests",
        sa.Column("person_id", sa.BigInteger(), nullable=False, autoincrement=False),
        sa.Column("day", sa.Integer(), nullable=False, autoincrement=False),
        sa.Column("best", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("person_id", "day", name="pk_sprint_bests"),
    )
    op.execute("INSERT INTO sprint_bests SELECT person_id, day, best FROM sprints")
    op.drop_table("sprints")
    _create_contests(
        "sprints",
        sa.Column("person_id", sa.BigInteger(), nullable=False),
        sa.Column("result", sa.Text()),
    )
    op.create_index("ix_sprints_person_id", "sprints", ["person_id"])
    op.execute("""
        INSERT INTO sprints (code, hands, starts_at, ends_at, is_over, person_id)
        SELECT code, hands, starts_at, ends_at, phase = 'OVER', person_id
        FROM races JOIN runs ON runs.course = 'sprint' AND runs.key = code
        WHERE races.course = 'sprint'
    """)


def _drop_expired_duels() -> None:
    """A duel that was played but has no hands closed over two days ago, and is due to go."""
    handless = _run("""
        SELECT key, state FROM runs WHERE course = 'duel'
        AND key NOT IN (SELECT code FROM races WHERE course = 'duel')
    """)
    for code in {code for code, state in handless.all() if _marks(state)}:
        _run("DELETE FROM runs WHERE course = 'duel' AND key = :code", code=code)
        _run("DELETE FROM duels WHERE code = :code", code=code)
    op.execute("DELETE FROM duel_posts WHERE code NOT IN (SELECT code FROM duels)")


def _move_duels() -> None:
    """One that was offered inline and not begun had neither hands nor a timer."""
    op.execute("""
        INSERT INTO timers (purpose, subject, due_at, waits_for_chat)
        SELECT 'duel', code, ends_at, false FROM duels
        WHERE code NOT IN (SELECT code FROM races WHERE course = 'duel')
    """)
    op.execute("CREATE TABLE old_duels AS SELECT * FROM duels")
    op.drop_table("duels")
    _create_contests(
        "duels",
        sa.Column("terms", sa.Text(), nullable=False),
        sa.Column("reserved_for", sa.Integer()),
        sa.Column("is_decided", sa.Boolean(), nullable=False),
    )
    op.execute(f"""
        INSERT INTO duels (code, hands, starts_at, ends_at, is_over, terms, is_decided)
        SELECT
            old_duels.code,
            coalesce(hands, '[]'),
            coalesce(starts_at, old_duels.ends_at - {_SECONDS_OPEN}),
            coalesce(races.ends_at, old_duels.ends_at),
            coalesce(phase = 'OVER', false),
            terms,
            false
        FROM old_duels LEFT JOIN races ON races.code = old_duels.code AND course = 'duel'
    """)
    op.drop_table("old_duels")
    op.drop_index("ix_duel_posts_ends_at", "duel_posts")
    op.execute("ALTER TABLE duel_posts DROP COLUMN ends_at")


def _seat_players() -> None:
    seats = op.create_table(
        "duel_seats",
        sa.Column("code", sa.Text(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False, autoincrement=False),
        sa.Column("person_id", sa.BigInteger()),
        sa.Column("name", sa.Text()),
        sa.Column("points", sa.Integer(), nullable=False),
        sa.Column("times", sa.Text(), nullable=False),
        sa.Column("wins", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("code", "number", name="pk_duel_seats"),
    )
    op.create_index("ix_duel_seats_person_id", "duel_seats", ["person_id"])
    for duel in _run("SELECT code, hands, is_over FROM duels").all():
        query = "SELECT * FROM runs WHERE course = 'duel' AND key = :code ORDER BY person_id"
        runs = _run(query, code=duel.code).all()
        played = [len(_marks(run.state)) for run in runs]
        count = duel.hands.count('"cards"') or _HANDS
        is_decided = duel.is_over and len(runs) == _PLAYERS and all(played) and count in played
        if is_decided:
            _run("UPDATE duels SET is_decided = true WHERE code = :code", code=duel.code)
        for number, run in enumerate(runs):
            times = [
                mark["seconds"] if mark["fate"] == "solved" else None for mark in _marks(run.state)
            ]
            seat = {"code": duel.code, "number": number, "person_id": run.person_id}
            seat |= {"name": run.name, "points": run.points, "times": json.dumps(times)}
            seat["wins"] = _wins(run, runs[1 - number]) if is_decided else 0
            op.bulk_insert(seats, [seat])


def _marks(state: str) -> list[Any]:
    try:
        return list(json.loads(state)["marks"].values())
    except (ValueError, TypeError, LookupError, AttributeError):
        return []  # the bot sets an unreadable run aside


def _wins(run: Any, rival: Any) -> int:
    query = "SELECT wins FROM rivals WHERE person_id = :own AND rival_id = :rival"
    return _run(query, own=run.person_id, rival=rival.person_id).scalar() or 0


def _slim_races() -> None:
    op.execute("DELETE FROM races WHERE course != 'race'")
    for flag in ("is_over", "in_lobby"):
        column = sa.Column(flag, sa.Boolean(), nullable=False, server_default=sa.false())
        op.add_column("races", column)
    op.execute("UPDATE races SET is_over = (phase = 'OVER'), in_lobby = (phase = 'LOBBY')")
    for name in ("phase", "course"):
        op.execute(f"ALTER TABLE races DROP COLUMN {name}")


def _complete_requests() -> None:
    """Requests that releases before 1.2.0 postponed may lack fields that every request has."""
    blank = {"person": None, "is_admin": None, "message_id": None, "at": 0}
    for timer in _run("SELECT subject, payload FROM timers WHERE purpose = 'retry'").all():
        _run(
            "UPDATE timers SET payload = :payload WHERE purpose = 'retry' AND subject = :subject",
            payload=json.dumps(blank | json.loads(timer.payload), ensure_ascii=False),
            subject=timer.subject,
        )
