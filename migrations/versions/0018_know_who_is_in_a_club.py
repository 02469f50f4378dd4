"""Note who has left each group, which groups of a league lack the bot, and record sprints."""

import sqlalchemy as sa
from alembic import op

revision = "0018"
down_revision = "0017"


def upgrade() -> None:
    for table, flag in (("members", "has_left"), ("league_entries", "is_without_bot")):
        op.add_column(
            table, sa.Column(flag, sa.Boolean(), nullable=False, server_default=sa.false())
        )
    op.create_index("ix_members_chat_id_has_left", "members", ["chat_id", "has_left"])
    op.add_column("sprints", sa.Column("code", sa.Text(), nullable=True))
    _note_who_has_left()
    _note_groups_without_the_bot()
    _pass_on_vacant_weeks()


def _note_who_has_left() -> None:
    """Leaving used to delete a member's row and sighting. A sighting shows that they are back."""
    op.execute("""
        INSERT INTO members (chat_id, person_id, at, has_left)
        SELECT chat_id, person_id, 0, (chat_id, person_id) NOT IN (
            SELECT chat_id, person_id FROM sightings
        ) FROM (
            SELECT chat_id, person_id FROM records WHERE chat_id < 0
            UNION SELECT chat_id, person_id FROM league_results
            EXCEPT SELECT chat_id, person_id FROM members
        ) AS gone
    """)


def _note_groups_without_the_bot() -> None:
    """A group counts as greeted until the bot is removed. Any /league there corrects a mistake."""
    op.execute("""
        UPDATE league_entries SET is_without_bot = true
        WHERE chat_id IN (SELECT id FROM chats WHERE NOT is_greeted) AND code IN (
            SELECT code FROM league_entries JOIN chats ON id = chat_id WHERE is_greeted
        )
    """)


def _pass_on_vacant_weeks() -> None:
    """Where the champion has been erased or excluded, the best of the podium takes the title."""
    op.execute("""
        UPDATE honours SET honour = 'CHAMPION' WHERE honour = 'PODIUM' AND NOT EXISTS (
            SELECT 1 FROM honours AS ahead
            WHERE ahead.chat_id = honours.chat_id AND ahead.period = honours.period
            AND ahead.points > honours.points AND ahead.honour IN ('CHAMPION', 'PODIUM')
            AND (ahead.chat_id, ahead.person_id) NOT IN (SELECT chat_id, person_id FROM exclusions)
        )
    """)
