import json
import subprocess
import sys
from importlib.metadata import version

import pytest

from bot.cli import main


@pytest.mark.parametrize(
    ("arguments", "status", "printed"),
    [
        ("solve 3 3 8 8", 0, "8/(3-8/3)\n"),
        ("solve A555", 0, "5*(5-1/5)\n"),
        ("solve 6 6 --target 0", 0, "6-6\n"),
        ("solve 6 6 = 36", 0, "6*6\n"),
        ("solve 3 3 8 8 --whole", 1, ""),
        ("solve 1 1 2 12 --whole", 0, "1*1*2*12\n"),
        ("solve 1 1 1 1", 1, ""),
        ("hint 3 3 8 8", 0, "This one has a fraction on the way.\n"),
        ("solve 1 1 1 1 1 1", 1, ""),
        ("solve 1", 2, ""),
        ("solve 6 6 = 36 --target 12", 2, ""),
        ("solve 6 6 --target 10000", 2, ""),
        ("odds x", 2, ""),
    ],
)
def test_output_and_status(capsys, arguments, status, printed):
    assert main(arguments.split()) == status
    out, err = capsys.readouterr()
    assert out == printed
    assert len(err.splitlines()) == int(status > 0)


def test_json(capsys):
    main(["solve", "8", "3", "8", "3", "--json"])
    assert json.loads(capsys.readouterr().out) == {
        "cards": [3, 3, 8, 8],
        "target": 24,
        "solutions": ["8/(3-8/3)"],
        "complete": True,
        "level": "expert",
    }


def test_odds(capsys):
    main(["odds"])
    assert capsys.readouterr().out.startswith("80.46% of four-card draws can make 24\n")


def test_whole_numbers(capsys):
    main(["odds", "--whole"])
    assert capsys.readouterr().out.endswith("1,346 of 1,820 distinct hands\n")
    main(["solve", "3388", "--whole", "--json"])
    assert json.loads(capsys.readouterr().out) == {
        "cards": [3, 3, 8, 8],
        "target": 24,
        "solutions": [],
        "complete": True,
        "level": None,
    }


def test_solve_imports_no_telegram_or_sql_code():
    command = [sys.executable, "-X", "importtime", "-m", "bot", "solve", "3388"]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "solver.search" in imports
    assert not any(
        name in imports for name in ("telegram", "sql", "pydantic", "aiohttp", "asyncio")
    )


def test_version(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == f"make24 {version('make24')}\n"


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        ("check 8/(3-8/3)", 0),
        ("check 8/(8-3/3)", 1),
        ("hint 1 1 5 9", 1),
        ("check 8/(3-8/3) --whole", 1),
        ("check 2*3*6 --target 36", 0),
        ("check 2*3*6=36 --target 24", 1),
        ("check 8/(3-3)", 2),
        ("check hello", 2),
        ("hint 1 2 3 4 5 6 --count 3", 0),
        ("hint x", 2),
    ],
)
def test_check_and_hint_exit_as_solve_does(arguments, status, capsys):
    assert main(arguments.split()) == status
    out, err = capsys.readouterr()
    assert bool(out) != bool(err)
