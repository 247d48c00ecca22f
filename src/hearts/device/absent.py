"""The modules that the app or its libraries import, but never use on a device. The build leaves them out."""

MODULES = (
    # Only compiled code calls these.
    "hearts.engine.network.vector",
    # Other processes, and other people.
    *("hearts.arena.workers", "anyio.to_interpreter", "loky", "filelock", "platformdirs", "segno"),
    *("limits", "limits.storage", "limits.strategies"),
    # Writing new migrations, and other databases.
    *("mako", "mako.pygen", "mako.template", "alembic.ddl.mssql", "alembic.ddl.mysql", "alembic.ddl.oracle"),
    # The engine needs no documentation, no linear algebra, and only the default generator.
    *("numpy._core._add_newdocs", "numpy.linalg._umath_linalg"),
    *("numpy.random.mtrand", "numpy.random._mt19937", "numpy.random._philox", "numpy.random._sfc64"),
)
