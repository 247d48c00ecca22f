"""The installation itself."""

from sqlalchemy import (
    Column,
    Integer,
    LargeBinary,
    Table,
    Text,
)

from hearts.store.schema.columns import metadata, required

installation = Table(
    "installation",
    metadata,
    Column("id", Text, primary_key=True),
    required("secret", Text),
)

# One row, which the health check rewrites.
probe = Table(
    "probe",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("padding", LargeBinary),
)
