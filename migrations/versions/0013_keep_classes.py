"""Keep classes and their pupils, let sets and races be for one, and date each token."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.create_table(
        "classes",
        sa.Column("code", sa.Text(), nullable=False),
        sa.Column("owner_id", sa.BigInteger(), nullable=False),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("active_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("code", name="pk_classes"),
    )
    op.create_table(
        "pupils",
        sa.Column("person_id", sa.BigInteger(), nullable=False, autoincrement=False),
        sa.Column("class_code", sa.Text(), nullable=False),
        sa.Column("key_digest", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("person_id", name="pk_pupils"),
    )
    op.add_column("tokens", sa.Column("at", sa.Double(), nullable=False, server_default="0"))
    for table in ("sets", "races"):
        op.add_column(table, sa.Column("class_code", sa.Text(), nullable=True))
    for table in ("sets", "races", "pupils"):
        op.create_index(f"ix_{table}_class_code", table, ["class_code"])
    op.create_index("ix_pupils_key_digest", "pupils", ["key_digest"])
    op.create_index("ix_classes_owner_id", "classes", ["owner_id"])
    op.create_index("ix_classes_active_at", "classes", ["active_at"])
