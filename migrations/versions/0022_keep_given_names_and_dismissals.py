"""Keep the names that hosts give across races, and the results that people dismiss.

A racer's name is stored from joining on, so those who wait in a lobby are given theirs.
"""

import json
from contextlib import suppress

import sqlalchemy as sa
from alembic import op

revision = "0022"
down_revision = "0021"

_HOSTED_RUNS = sa.text("""
    SELECT races.starter_id, runs.person_id, runs.name, runs.state
    FROM runs JOIN races ON races.code = runs.key
    WHERE runs.course = 'race' AND runs.name IS NOT NULL
        AND races.chat_id IS NULL AND races.starter_id IS NOT NULL
    ORDER BY races.created_at
""")
_UNNAMED_RACERS = sa.text("""
    SELECT runs.key, runs.person_id, people.name, runs.state
    FROM runs JOIN people ON people.id = runs.person_id
    WHERE runs.course = 'race' AND runs.name IS NULL
""")
_NAME_RACER = sa.text("""
    UPDATE runs SET name = :name, state = :state
    WHERE course = 'race' AND key = :key AND person_id = :person_id
""")


def upgrade() -> None:
    op.create_index("ix_duel_posts_inline_key", "duel_posts", ["inline_key"])
    op.create_table(
        "dismissals",
        sa.Column("person_id", sa.BigInteger(), nullable=False, autoincrement=False),
        sa.Column("place", sa.Text(), nullable=False, autoincrement=False),
        sa.Column("ended_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("person_id", "place", name="pk_dismissals"),
    )
    op.create_index("ix_dismissals_ended_at", "dismissals", ["ended_at"])
    given_names = op.create_table(
        "given_names",
        sa.Column("host_id", sa.BigInteger(), nullable=False, autoincrement=False),
        sa.Column("person_id", sa.BigInteger(), nullable=False, autoincrement=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("host_id", "person_id", name="pk_given_names"),
    )
    op.create_index("ix_given_names_person_id", "given_names", ["person_id"])
    latest = {}
    for host_id, person_id, name, state in op.get_bind().execute(_HOSTED_RUNS):
        with suppress(ValueError, TypeError, LookupError):  # the bot sets an unreadable run aside
            if json.loads(state)["is_named_by_host"]:
                latest[host_id, person_id] = {
                    "host_id": host_id,
                    "person_id": person_id,
                    "name": name,
                }
    op.bulk_insert(given_names, list(latest.values()))
    _name_racers()


def _name_racers() -> None:
    for run in op.get_bind().execute(_UNNAMED_RACERS).mappings().all():
        with suppress(ValueError, TypeError):  # the bot sets an unreadable run aside
            state = json.dumps(json.loads(run["state"]) | {"name": run["name"]})
            op.get_bind().execute(_NAME_RACER, {**run, "state": state})
