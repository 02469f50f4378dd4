"""Hundreds of tests each start the service. These spare them work that is the same every time."""

import asyncio
import gc
import os
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, closing
from multiprocessing import get_context

import aiosqlite
import pytest
from alembic.script import ScriptDirectory
from sqlalchemy import Dialect, Engine, Pool, event

from bot.engine.slow import SlowWork
from bot.storage.upkeep import Upkeep
from tests.stage import FakeClock, Stage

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
        connection.execution_options(compiled_cache=cache)


@pytest.fixture(scope="session", autouse=True)
def no_waiting_for_the_disk():
    """Only a power cut would tell. A `make24` command that a test starts does wait."""

    @event.listens_for(Pool, "checkout")
    def skip_syncing(connection, record, _):
        if (
            isinstance(record.driver_connection, aiosqlite.Connection)
            and "is_eased" not in record.info
        ):
            record.info["is_eased"] = True
            with closing(connection.cursor()) as cursor:
                cursor.execute("PRAGMA synchronous=OFF")


@pytest.fixture(scope="session", autouse=True)
def migrations_loaded_once():
    """Every start asks Alembic for the latest revision, for which it would load all scripts."""
    load, by_location = ScriptDirectory.from_config, {}

    def load_once(config):
        location = config.get_main_option("script_location")
        if location not in by_location:
            by_location[location] = load(config)
        return by_location[location]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(ScriptDirectory, "from_config", load_once)
        yield


@pytest.fixture
def no_pruning_at_start(monkeypatch):
    """A start prunes every table, but a new database has nothing to prune until the clock moves.

    A test may write old rows and restart, so a stage that has stopped once is pruned as usual.
    """
    prune, stop = Upkeep.prune, Stage.stop
    spared_times = {FakeClock().now()}

    async def prune_unless_new(upkeep, now):
        if now not in spared_times:
            await prune(upkeep, now)

    async def stop_sparing(stage):
        await stop(stage)
        spared_times.clear()

    monkeypatch.setattr(Stage, "stop", stop_sparing)
    monkeypatch.setattr(Upkeep, "prune", prune_unless_new)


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


class _WarmProcesses:
    """The process that worked last works next, so that a second is started only when needed."""

    def __init__(self, held):
        self._held = held
        self._idle = []

    async def run(self, work, *given):
        process = self._idle.pop() if self._idle else self._start()
        job = process.submit(work, *given)
        job.add_done_callback(lambda _: self._idle.append(process))
        return await asyncio.wrap_future(job)

    def _start(self):
        return self._held.enter_context(ProcessPoolExecutor(1, get_context("spawn")))


@pytest.fixture(scope="session")
def warm_processes():
    with ExitStack() as held:
        yield _WarmProcesses(held)


@pytest.fixture(autouse=True)
def slow_work_in_warm_processes(warm_processes, monkeypatch):
    """A new process spends a second or more on imports and fonts before its first piece of work.

    A test that asks a process for its id means to stop or kill it, so from then on that test has
    the product's own processes. So has every `make24` command that a test starts.
    """
    in_own_process = SlowWork.in_process
    has_own_processes = False

    async def in_process(slow, work, *given):
        nonlocal has_own_processes
        has_own_processes |= work is os.getpid
        if has_own_processes:
            return await in_own_process(slow, work, *given)
        return await warm_processes.run(work, *given)

    monkeypatch.setattr(SlowWork, "in_process", in_process)
