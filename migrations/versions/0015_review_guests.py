"""List guests by when to look for idle ones, and find a person's history by its rules."""

import time

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"

_FIRST_GUEST_ID = 2**53
_WEEK = 7 * 86400


def upgrade() -> None:
    op.create_table(
        "guests",
        sa.Column("person_id", sa.BigInteger(), nullable=False, autoincrement=False),
        sa.Column("review_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("person_id", name="pk_guests"),
    )
    op.create_index("ix_guests_review_at", "guests", ["review_at"])
    op.create_index("ix_history_person_id_rules_at", "history", ["person_id", "rules", "at"])
    # The guests of earlier releases get a full week from the upgrade.
    op.execute(
        f"INSERT INTO guests SELECT id, {time.time() + _WEEK} FROM people"
        f" WHERE id >= {_FIRST_GUEST_ID}"
    )
