import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import bot
from bot.chat.feature import ChatFeature, ChatFeatures
from bot.wiring import CHAT_FEATURES


def test_without_the_hunts_folder_and_its_two_lines_the_rest_still_plays(tmp_path):
    def play(typed):
        command = [sys.executable, "-m", "bot", "play"]
        environment = os.environ | {"PYTHONUTF8": "1"}
        run = {"input": typed, "env": environment, "encoding": "utf-8", "check": True}
        return subprocess.run(command, capture_output=True, **run).stdout

    assert "Hunt: find all" in play("/hunt")
    for folder in ("bot", "migrations"):  # the copy is found first, in the working directory
        shutil.copytree(Path(bot.__file__).parents[1] / folder, tmp_path / folder)
    shutil.rmtree(tmp_path / "bot/features/hunt")
    listing = tmp_path / "bot/wiring.py"
    lines = listing.read_text().splitlines(keepends=True)
    kept = [line for line in lines if "hunt" not in line]
    listing.write_text("".join(kept))

    printed = play("/help\n/hunt@make24_bot\n/24 1 2 3 4\n1*2*3*4")
    assert len(lines) - len(kept) == 2
    assert "/hunt –" not in printed
    assert "I don't know that command" in printed
    assert "🏆" in printed


def test_two_features_cannot_declare_one_command():
    with pytest.raises(ValueError, match=r"commands.*top"):
        ChatFeatures(
            [*CHAT_FEATURES, ChatFeature(commands={"top": CHAT_FEATURES.commands["help"]})]
        )
