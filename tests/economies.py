"""Hundreds of tests each start the service. These spare them work that is the same every time."""

import gc
import os

import pytest
from sqlalchemy import Dialect, Engine, event

_NEVER = 2**30
_SMALL_COLLECTIONS_FOR_A_FULL_ONE = 20

gc.set_threshold(50_000, _NEVER)  # with Python's 700, collecting is an eighth of a test
os.nice(1)  # slow work lowers only a priority of 0, and would then starve behind other tests


def pytest_runtest_logfinish():
    """A full collection can take over a second, for which PostgreSQL would end a transaction."""
    if gc.get_count()[1] >= _SMALL_COLLECTIONS_FOR_A_FULL_ONE:
        gc.collect()


def pytest_xdist_auto_num_workers():
    """One more than there are cores, since there is nearly always a test that waits."""
    return os.cpu_count() + 1


def pytest_collection_finish():
    gc.freeze()  # or every full collection would scan all libraries and tests


def pytest_collection_modifyitems(items):
    """The browser's tests are the longest. Left to the end, they would run with no other."""
    items.sort(key=lambda item: "browser" not in getattr(item, "fixturenames", ()))


class _CompiledStatements(dict):
    """SQLAlchemy's keys name an engine's own dialect object. These name only its class."""

    def get(self, key):
        return super().get(self._shared(key))

    def __setitem__(self, key, statement):
        super().__setitem__(self._shared(key), statement)

    @staticmethod
    def _shared(key):
        return tuple(type(part) if isinstance(part, Dialect) else part for part in key)


@pytest.fixture(scope="session", autouse=True)
def statements_compiled_once():
    """For each worker, and not for each test's new engines."""
    cache = _CompiledStatements()

    @event.listens_for(Engine, "engine_connect")
    def share(connection):
        if connection.dialect.name == "sqlite":
            connection.execution_options(compiled_cache=cache)


@pytest.fixture
def one_core():
    """The loop and SQLite's threads take turns hundreds of times in a test.

    Waking each other across cores would be a third of what the test costs.
    """
    worker = os.environ.get("PYTEST_XDIST_WORKER")
    if not worker or not hasattr(os, "sched_setaffinity"):
        yield
        return
    cores = sorted(os.sched_getaffinity(0))
    os.sched_setaffinity(0, {cores[int(worker.removeprefix("gw")) % len(cores)]})
    yield
    os.sched_setaffinity(0, cores)


@pytest.fixture
def menus_if_wanted(request, monkeypatch):
    """A start checks 21 menus, which costs more than most tests. The mark `menus` asks for them."""

    async def set_none(_):
        pass

    if not (are_wanted := bool(request.node.get_closest_marker("menus"))):
        monkeypatch.setattr("bot.chat.menus.Menus.run", set_none)
    return are_wanted
