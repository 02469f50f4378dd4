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
        ("solve -- 3 4 -6 10", 0, "(10+(-6)+4)*3\n"),
        ("solve 1/2 3 4 8", 0, "(8*(1/2)+4)*3\n"),
        ("solve 0.5 3 4 8", 0, "(8*0.5+4)*3\n"),
        ("solve 3/3/8/8", 0, "8/(3-8/3)\n"),
        ("solve 6 2 3 4 --in-order", 0, "6*2+3*4\n"),
        ("solve 8 8 3 3 --in-order", 1, ""),
        ("solve 1 5 11 13 --with powers,roots", 0, "5^(13-11)-1\n"),
        ("solve 1 1 1 1 --with Roots --with factorials", 0, "(1+1+1+1)!\n"),
        ("solve 25 50 75 100 3 6 --target 150 --some-cards", 0, "6*25\n"),
        ("solve 1 2 3 --some-cards --whole", 1, "(1+2)*3 = 9\n"),
        ("hint 1 5 11 13 --with powers", 0, "It needs: powers\n"),
        ("solve 1 5 11 13 --with logs", 2, ""),
        ("solve 0.0001 2", 2, ""),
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


def test_json_for_other_cards_and_rules(capsys):
    main(["solve", "--in-order", "--some-cards", "--json", "--", "3", "-1/2", "0.25"])
    assert json.loads(capsys.readouterr().out) == {
        "cards": [3, "-1/2", "0.25"],
        "target": 24,
        "solutions": [],
        "complete": False,
        "level": None,
        "closest": {"expression": "(3-(-1/2))/0.25", "value": 14},
    }


def test_no_solution_names_the_bounds_of_the_search(capsys):
    main(["solve", *"111111", "--with", "powers"])
    bounds = "factorials up to 20!, powers up to 19 digits, and 2 extra operations for all six"
    assert bounds in capsys.readouterr().err


def test_an_answer_with_a_power_is_worked_out(capsys):
    assert main(["check", "5^(13-11)-1"]) == 2
    assert capsys.readouterr().err.startswith("make24: That makes 24, with a power, which")
    assert main(["check", "5^(13-11)-1", "--with", "powers"]) == 0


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


WATCHED = """
import sys
from bot.cli import main

sys.addaudithook(lambda event, details: event == "open" and print(details[0], file=sys.stderr))
main(sys.argv[1:])
print(*sys.modules, sep="\\n", file=sys.stderr)
"""


def loaded_by(*arguments):
    """List the files that the command opens, and the modules that it imports."""
    command = [sys.executable, "-c", WATCHED, *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=True).stderr.splitlines()


@pytest.mark.parametrize("arguments", ["solve 3388", "odds", "hint 3388", "check (1+2+3) * 4"])
def test_asking_the_solver_loads_no_large_library_and_no_catalogue(arguments):
    loaded = loaded_by(*arguments.split())
    assert "solver.search" in loaded
    assert not {"telegram", "sqlalchemy", "pydantic", "aiohttp", "asyncio"} & {*loaded}
    assert not [name for name in loaded if name.endswith(".po")]


def test_a_check_with_words_loads_the_catalogues():
    assert [name for name in loaded_by("check", "8 entre (3-8/3)") if name.endswith("es.po")]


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
