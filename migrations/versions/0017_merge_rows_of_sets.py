"""Let runs share a row of a set's report, and take each owner out of their own sets' reports."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0017"
down_revision = "0016"

_OWNERS_RUNS = sa.text(
    "SELECT key, person_id, state FROM runs JOIN sets ON code = key AND owner_id = person_id"
    " WHERE course = 'set'"
)
_EXCLUDE = sa.text(
    "UPDATE runs SET is_excluded = true, state = :state"
    " WHERE course = 'set' AND key = :key AND person_id = :person_id"
)


def upgrade() -> None:
    op.add_column("runs", sa.Column("shared_row", sa.Text(), nullable=True))
    connection = op.get_bind()
    for key, person_id, state in connection.execute(_OWNERS_RUNS).all():
        excluded = json.dumps(json.loads(state) | {"is_excluded": True})
        connection.execute(_EXCLUDE, {"key": key, "person_id": person_id, "state": excluded})
