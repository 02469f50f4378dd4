"""Give each hand in the history its technique, in place of the last step of a missed one."""

import json

import sqlalchemy as sa
from alembic import op

import solver

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column("history", sa.Column("technique", sa.String(16), nullable=True))
    found = op.create_table(
        "techniques_found",
        sa.Column("cards", sa.Text(), primary_key=True),
        sa.Column("rules", sa.Text(), primary_key=True),
        sa.Column("technique", sa.Text()),
    )
    hands = op.get_bind().execute(sa.text("SELECT DISTINCT cards, rules FROM history")).all()
    op.bulk_insert(found, [it._asdict() | {"technique": _technique(*it)} for it in hands])
    op.execute("""
        UPDATE history SET technique = (
            SELECT technique FROM techniques_found AS found
            WHERE found.cards = history.cards AND found.rules = history.rules
        )
    """)
    op.drop_table("techniques_found")
    op.drop_column("history", "missed_idea")
    op.create_index(
        "ix_history_person_id_technique_at", "history", ["person_id", "technique", "at"]
    )


def _technique(cards: str, rules: str) -> str | None:
    try:
        target, _, _, _, whole = map(int, rules.split("-"))
        return solver.technique(solver.solve(json.loads(cards), target, whole=bool(whole))[0]).name
    except (ValueError, TypeError, IndexError):  # no solution, or a row that cannot be read
        return None
