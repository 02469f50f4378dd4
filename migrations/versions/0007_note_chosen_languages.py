"""Note whether a chat's language was chosen, and which game it played last."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("chats", sa.Column("is_language_chosen", sa.Boolean(), nullable=True))
    op.add_column("chats", sa.Column("last_game", sa.Text(), nullable=True))
