"""Give ratings, streaks and schedules tables of their own, and convert two kinds of old data."""

import json
from math import exp
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0019"
down_revision = "0018"

_STANDARD = "24-4-1-13-0"
_LATEST_HANDS = sa.text("""
    SELECT * FROM history WHERE person_id = :person_id AND rules = :key AND occasion != 'chosen'
    ORDER BY at DESC LIMIT 150
""")
_SAVE_PLAN = sa.text(
    "UPDATE practice_plans SET plan = :plan WHERE person_id = :person_id AND key = :key"
)


def upgrade() -> None:
    _move_ratings()
    _move_document("people", "streak", "streaks", "person_id", "streak IS NOT NULL")
    _move_document("chats", "schedules", "schedules", "chat_id", "schedules != '[]'")
    _note_chosen_languages()
    _give_plans_a_skill()


def _move_ratings() -> None:
    op.create_table(
        "ratings",
        sa.Column("person_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("is_named", sa.Boolean(), server_default=sa.false(), nullable=False),
        sa.Column("mu", sa.Double()),
        sa.Column("sigma", sa.Double()),
        sa.Column("rating", sa.Integer()),
        sa.PrimaryKeyConstraint("person_id", name="pk_ratings"),
    )
    op.create_index("ix_ratings_rating", "ratings", ["rating"])
    op.execute("""
        INSERT INTO ratings SELECT id, is_named, mu, sigma, rating FROM people
        WHERE is_named OR mu IS NOT NULL
    """)
    op.drop_index("ix_people_rating", "people")
    for column in ("is_named", "mu", "sigma", "rating"):
        op.execute(f"ALTER TABLE people DROP COLUMN {column}")


def _move_document(source: str, column: str, target: str, key: str, is_set: str) -> None:
    op.create_table(
        target,
        sa.Column(key, sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column(column, sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint(key, name=f"pk_{target}"),
    )
    op.execute(f"INSERT INTO {target} SELECT id, {column} FROM {source} WHERE {is_set}")
    op.execute(f"ALTER TABLE {source} DROP COLUMN {column}")


def _note_chosen_languages() -> None:
    """Release 1.0.0 did not note whether a language was chosen, so every one of them is kept."""
    flag = sa.Column("is_language_chosen", sa.Boolean(), nullable=False, server_default=sa.false())
    op.add_column("profiles", flag)
    op.execute("UPDATE profiles SET is_language_chosen = true WHERE chosen_over IS NOT NULL")
    op.execute("ALTER TABLE profiles DROP COLUMN chosen_over")


def _give_plans_a_skill() -> None:
    """A practice plan of release 1.1.0 has neither a skill nor a list of recent hands."""
    database = op.get_bind()
    for row in database.execute(sa.text("SELECT * FROM practice_plans")).mappings().all():
        try:
            plan = json.loads(row["plan"])
            if plan.get("skill"):
                continue
            pool = plan.get("pool")
            first = 0.3 if row["key"] == _STANDARD else pool[len(pool) // 5]["difficulty"] or 0
        except (ValueError, TypeError, LookupError, AttributeError):
            continue  # the bot sets an unreadable row aside
        hands = database.execute(_LATEST_HANDS, dict(row)).all()[::-1]
        plan["skill"] = _skill_after(hands, first)
        plan["recent"] = [json.loads(hand.cards) for hand in hands[-30:]]
        database.execute(_SAVE_PLAN, {**row, "plan": json.dumps(plan)})


def _skill_after(hands: Any, value: float) -> dict[str, float]:
    """The Elo estimate as release 1.2.0 made it."""
    telling = [hand for hand in hands if hand.difficulty is not None and not hand.was_beaten]
    for count, hand in enumerate(telling):
        seconds = hand.seconds if hand.seconds <= 300 else 30
        success = 1 + 0.1 * (30 - seconds) / (30 + seconds) - 0.2 * hand.hints
        expected = 1 / (1 + exp((hand.difficulty - value) / 0.12))
        value += max(0.08, 0.45 / (1 + count / 6)) * (success * hand.is_solved - expected)
    return {"value": value, "hands": len(telling)}
