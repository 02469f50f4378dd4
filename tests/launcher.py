"""Starts `python -m bot` by a fork, with the libraries that it uses already imported.

Importing them is two thirds of a start. All else is as from a shell: the command has a process of
its own, imports `bot` afresh, takes signals, and leaves through the interpreter's shutdown.
Forks do share a seed for `hash`, so a test of that wants `launch_afresh`.
"""

import gc
import json
import os
import runpy
import socket
import subprocess
import sys
from contextlib import contextmanager, suppress
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryFile

_LIBRARIES = """aiohttp.web aiosqlite alembic.command alembic.config anyio.to_process babel.dates
    babel.messages.extract babel.messages.jslexer babel.messages.mofile babel.messages.pofile
    cachetools filelock fpdf openskill.models PIL.ImageDraw prometheus_client
    pydantic.main resvg_py segno sqlalchemy.dialects.postgresql sqlalchemy.dialects.sqlite
    sqlalchemy.ext.asyncio telegram uharfbuzz"""


class Child:
    """As much of `subprocess.Popen` as the tests use."""

    def __init__(self, reports):
        self._reports = reports
        self._returncode = None
        self.pid = int(reports.readline())
        os.set_blocking(reports.fileno(), False)

    def poll(self):
        if self._returncode is None and (line := self._reports.readline()):
            self._returncode = int(line)
            self._reports.close()
        return self._returncode

    def send_signal(self, signal):
        if self.poll() is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, signal)


def launch_afresh(arguments, environment, streams):
    stdin, stdout, stderr = streams
    command = [sys.executable, "-m", "bot", *arguments]
    return subprocess.Popen(command, env=environment, stdin=stdin, stdout=stdout, stderr=stderr)


@contextmanager
def launching(bytecode_folder):
    """Gives a quicker `launch_afresh`."""

    def launch(arguments, environment, streams):
        reports, reporter = os.pipe()
        with TemporaryFile("w+") as request:
            json.dump([arguments, environment, str(Path.cwd())], request)
            request.seek(0)
            files = (request, *streams)
            socket.send_fds(ours, [b"."], [reporter, *(file.fileno() for file in files)])
        os.close(reporter)
        return Child(os.fdopen(reports, "rb"))

    ours, theirs = socket.socketpair()
    command = [sys.executable, "-P", "-X", "utf8", __file__, bytecode_folder]
    with subprocess.Popen(command, stdin=theirs, stdout=subprocess.DEVNULL), ours:
        theirs.close()
        yield launch


def _fork_on_request():
    """Returns only in a new process, with its streams in place and what it is to run."""
    with socket.socket(fileno=os.dup(0)) as requests:
        while True:
            _, files, *_ = socket.recv_fds(requests, 1, 5)
            if not files:
                sys.exit()
            reporter, request, *streams = files
            with open(request, closefd=False) as file:
                wanted = json.load(file)
            if is_command := os.fork() == 0:
                _fork_and_report(reporter)
                for number, stream in enumerate(streams):
                    os.dup2(stream, number)
            for file in files:
                os.close(file)
            if is_command:
                return wanted


def _fork_and_report(reporter):
    """Only a parent can learn an exit status, so one stays behind to pass it on."""
    if pid := os.fork():
        try:
            os.write(reporter, b"%d\n" % pid)
            os.write(reporter, b"%d\n" % os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))
        finally:
            os._exit(0)


if __name__ == "__main__":
    gc.disable()
    for library in _LIBRARIES.split():
        import_module(library)
    gc.freeze()
    gc.enable()
    if sys.dont_write_bytecode:  # then `bot` would be compiled at every start
        sys.pycache_prefix, sys.dont_write_bytecode = sys.argv[1], False
    sys.argv[1:], environment, folder = _fork_on_request()
    os.environ.clear()
    os.environ.update(environment)
    os.chdir(folder)
    runpy.run_module("bot", run_name="__main__", alter_sys=True)
