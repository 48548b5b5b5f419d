"""The codes of TVs that wait to become a shared screen."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "tv_codes",
        sa.Column("code", sa.Text, primary_key=True),
        sa.Column("hash", sa.Text, nullable=False),
        sa.Column("expires", sa.Double, nullable=False),
    )
