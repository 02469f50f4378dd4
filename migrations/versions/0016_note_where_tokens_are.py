"""Note where each token is kept: in a link, on a device's list, or by whoever is playing."""

import sqlalchemy as sa
from alembic import op

revision = "0016"
down_revision = "0015"


def upgrade() -> None:
    op.add_column("tokens", sa.Column("use", sa.Text(), nullable=False, server_default="playing"))
    # Until now, a guest who had no card got every token after their first for a link.
    op.execute(
        "UPDATE tokens SET use = 'link' WHERE person_id NOT IN (SELECT person_id FROM pupils)"
        " AND at > (SELECT min(own.at) FROM tokens AS own WHERE own.person_id = tokens.person_id)"
    )
