import os
import pty
import stat
import subprocess
import sys
from contextlib import suppress
from signal import SIGINT

import pytest

from tests.bot_api.objects import TOKEN
from tests.bot_api.refusals import Refusal
from tests.cli.talking import ask
from tests.stage import ANN, until

SAVED = f"TELEGRAM_BOT_TOKEN={TOKEN}\n"


@pytest.fixture
def env(tmp_path):
    return tmp_path / ".env"


@pytest.fixture
def setup(make24_here, server):
    """The bot is as @BotFather makes it."""
    server.privacy_mode = True
    server.has_inline_mode = False

    async def setup(*flags, typed=f"{TOKEN}\n", **settings):
        settings = {"TELEGRAM_BOT_TOKEN": None} | settings
        return await make24_here("setup", *flags, typed=typed, **settings)

    return setup


def is_ready(server):
    return server.has_inline_mode and not server.privacy_mode


async def test_from_a_token_to_a_game(make24, start, server, setup, env):
    done = await make24("setup", "--yes", typed=TOKEN, TELEGRAM_BOT_TOKEN=None)
    assert done.status == 0
    assert "turn privacy mode off" in done.out
    assert "Still to do" not in done.out
    assert "may have to add it again" in done.out
    assert "`make24 run`" in done.out
    assert done.out.endswith("https://t.me/Make24Bot?startgroup=true\n")
    assert is_ready(server)
    assert "Make 24" in server.description
    assert env.read_text() == SAVED
    assert stat.S_IMODE(env.stat().st_mode) == 0o600

    bot = await (await start("run", TELEGRAM_BOT_TOKEN=None)).serving()
    assert "WARNING" not in bot.err
    assert "Make 24" in (await ask(server.chat(), ANN, "/start@Make24Bot true")).text


@pytest.mark.parametrize(
    "pasted",
    [
        f"bot{TOKEN}",
        f'\ufeff  "{TOKEN}" \r\n',
        f"TELEGRAM_BOT_TOKEN={TOKEN}",
        f"https://api.example/bot{TOKEN}/getMe",
        f"BotFather, [02.01.2027 10:15]\nDone!\n\nUse this token:\n{TOKEN}\nKeep it secure.\n",
    ],
)
async def test_a_token_as_people_paste_it(setup, pasted, env):
    assert (await setup("--yes", typed=pasted)).status == 0
    assert env.read_text() == SAVED


@pytest.mark.parametrize(
    ("pasted", "status", "cause"),
    [
        ("", 2, "no tokens"),
        ("@Make24Bot\n", 2, "no tokens"),
        ("x" * 20_000 + f" {TOKEN}", 2, "no tokens"),
        (f"{TOKEN} {TOKEN}x\n", 2, "2 tokens"),
        (f"{TOKEN}x\n", 1, "Telegram rejected the token"),
    ],
    ids=["nothing", "a name", "too long", "two", "a wrong one"],
)
async def test_a_bad_token_changes_nothing(setup, server, pasted, status, cause, env):
    done = await setup("--yes", typed=pasted)
    assert done.status == status
    assert cause in done.err
    assert not env.exists()
    assert server.privacy_mode


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("# mine\nPORT=81", f"# mine\nPORT=81\n{SAVED}"),
        ("A='é ü'\nTELEGRAM_BOT_TOKEN=\nPORT=81\n", f"A='é ü'\n{SAVED}PORT=81\n"),
        ('\ufeffTELEGRAM_BOT_TOKEN = "1:old"\r\nPORT=81\r\n', f"{SAVED}PORT=81\n"),
    ],
)
async def test_the_rest_of_the_file_is_kept_and_becomes_private(setup, before, after, env):
    env.write_text(before, encoding="utf-8")
    env.chmod(0o644)
    await setup("--yes")
    assert env.read_text(encoding="utf-8") == after
    assert stat.S_IMODE(env.stat().st_mode) == 0o600


async def test_a_linked_file_stays_linked(setup, env):
    env.with_name("shared.env").write_text("PORT=81\n")
    env.symlink_to("shared.env")
    await setup("--yes")
    assert env.with_name("shared.env").read_text() == f"PORT=81\n{SAVED}"


async def test_a_file_that_cannot_be_written_gets_one_line(setup, env):
    env.symlink_to("no-folder/env")
    done = await setup("--yes")
    assert done.status == 1
    assert "Cannot write" in done.err


@pytest.mark.parametrize(
    ("answer", "is_agreed"),
    [("y\n", True), ("Yes please\n", True), ("n\n", False), ("\n", False), ("", False)],
)
async def test_it_changes_the_modes_only_if_agreed(setup, server, answer, is_agreed, env):
    done = await setup(typed=f"{TOKEN}\n{answer}")
    assert is_ready(server) is is_agreed
    assert ("/setprivacy" in done.out) is not is_agreed
    assert ("make24 setup --yes" in done.out) is not is_agreed
    assert env.read_text() == SAVED


class Terminal:
    """`make24 setup` runs in it, as it does for a person."""

    def __init__(self, ours, process):
        self._ours = ours
        self.process = process
        self.shown = b""

    async def answer(self, prompt, text):
        start = len(self.shown)
        await until(lambda: prompt in self._read()[start:])
        os.write(self._ours, text.encode())

    def _read(self):
        with suppress(BlockingIOError):
            self.shown += os.read(self._ours, 4096)
        return self.shown


@pytest.fixture
def terminal(setup, server):
    ours, theirs = pty.openpty()
    os.set_blocking(ours, False)
    with subprocess.Popen(
        [sys.executable, "-m", "bot", "setup"],
        env=os.environ | {"TELEGRAM_API_URL": server.url},
        start_new_session=True,
        **dict.fromkeys(("stdin", "stdout", "stderr"), theirs),
    ) as process:
        yield Terminal(ours, process)
        process.kill()
    os.close(ours)
    os.close(theirs)


async def test_a_terminal_asks_until_it_has_a_token_and_never_shows_it(terminal, server):
    await terminal.answer(b"not show): ", f"Use this token:\n{TOKEN}\nKeep it secure.\n")
    await terminal.answer(b"not show): ", f"{TOKEN}\n")
    await terminal.answer(b"[Y/n] ", "\n")
    await terminal.answer(b"startgroup", "")
    assert b"only the line that has the token" in terminal.shown
    assert TOKEN.encode() not in terminal.shown
    assert is_ready(server)


async def test_in_a_terminal_enter_keeps_the_token_that_is_set(env, setup, request):
    env.write_text(SAVED)
    terminal = request.getfixturevalue("terminal")
    await terminal.answer(b"Enter to keep the one that is set (it will not show): ", "\n")
    await terminal.answer(b"[Y/n] ", "")
    assert b"@Make24Bot" in terminal.shown


async def test_one_ctrl_c_at_the_question_ends_it(terminal, server):
    await terminal.answer(b"not show): ", f"{TOKEN}\n")
    await terminal.answer(b"[Y/n] ", "")
    terminal.process.send_signal(SIGINT)
    await until(lambda: terminal.process.poll() is not None)
    assert terminal.process.returncode == 130
    assert server.privacy_mode


async def test_an_older_server_gets_the_steps_for_botfather(setup, server):
    server.has_own_settings = False
    done = await setup("--yes")
    assert done.status == 0
    assert "too old" in done.out
    assert "/setprivacy" in done.out
    assert "/setinline" in done.out
    assert "startgroup" in done.out


async def test_a_refusal_is_quoted_without_the_token(setup, server):
    server.refuse("setMySettings", Refusal(400, f"not for {TOKEN}"))
    done = await setup("--yes")
    assert "for [secret]" in done.out
    assert "/setprivacy" in done.out


async def test_again_it_keeps_the_token_and_the_hosts_own_description(setup, server, env):
    await setup("--yes")
    server.description = "Our club's bot"
    again = await setup(typed="")
    assert again.status == 0
    assert "Go on?" not in again.out
    assert server.calls["setMySettings"] == 1
    assert server.description == "Our club's bot"
    assert env.read_text() == SAVED


async def test_it_says_when_the_environment_would_override_the_file(setup):
    assert "unset TELEGRAM_BOT_TOKEN" in (await setup("--yes", TELEGRAM_BOT_TOKEN="1:old")).out
    assert "unset" not in (await setup("--yes", TELEGRAM_BOT_TOKEN=f"bot{TOKEN}")).out
