"""Fixtures for the server's tests. Any test that uses `database_url` or `world` runs on both databases.

Its PostgreSQL half counts as slow.
"""

import asyncio
from functools import partial

import pytest

from tools.harness.postgres import Postgres, execute, why_unavailable


@pytest.fixture(autouse=True)
def no_stray_event_loop(request):
    """Playwright leaves its loop marked as running, which would fail `asyncio.run` in any later test."""
    loop = asyncio._get_running_loop()
    asyncio._set_running_loop(loop if "browser" in request.fixturenames else None)
    yield
    asyncio._set_running_loop(loop)


@pytest.fixture(scope="session")
def postgres():
    if reason := why_unavailable():
        pytest.skip(reason)
    with Postgres() as cluster:
        yield cluster


@pytest.fixture(scope="session")
def reused_database(postgres):
    return postgres.new_database()


@pytest.fixture
def postgres_url(reused_database):
    """An empty database. Emptying one is much quicker than making one."""
    execute(reused_database, "DROP SCHEMA public CASCADE; CREATE SCHEMA public")
    return reused_database


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.slow)])
def database_url(request):
    """None stands for the SQLite file in the data folder."""
    return request.getfixturevalue("postgres_url") if request.param == "postgresql" else None


@pytest.fixture
def make_world(tmp_path):
    from tools.harness.world import World

    return partial(World, tmp_path / "data")


@pytest.fixture
def world(make_world, database_url):
    with make_world(database_url) as world:
        yield world


@pytest.fixture
def sqlite_world(make_world):
    """For tests of what lies in front of the database."""
    with make_world() as world:
        yield world
