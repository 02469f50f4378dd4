"""A whole evening, as the group sees it. When wording changes, read the new transcript."""

from pathlib import Path
from textwrap import indent

import pytest

from tests.bot_api import User

PLAYERS = {"en": ("Ann", "Bob", "Cat"), "zh": ("小安", "阿波", "猫猫")}


class Evening:
    def __init__(self, group):
        self.group = group
        self.lines = []
        self.keyboard = None

    def note(self, messages):
        for message in messages:
            keys = [" ".join(f"[{key['text']}]" for key in row) for row in message.rows]
            self.lines += [indent("\n".join([message.text, *keys]), "    "), ""]
            self.keyboard = message if message.rows else self.keyboard

    async def say(self, player, text, after=6):
        self.lines.append(f"{player.name}: {text}")
        self.note(await self.group.say(player, text, after=after))

    async def press(self, player, *data):
        """Buttons are named by the end of their data, which is the same in every language."""
        buttons = self.keyboard.buttons.values()
        labels = [
            next(key["text"] for key in buttons if key["callback_data"].endswith(f":{each}"))
            for each in data
        ]
        toast = await self.group.press(player, self.keyboard, *labels, after=8)
        self.lines.append(f"{player.name}: {''.join(f'[{label}]' for label in labels)}")
        self.lines += [indent(toast, "    (toast) "), ""] if toast else []
        self.note(self.group.unread())

    async def wait(self, seconds):
        self.note(await self.group.wait(seconds))


@pytest.mark.parametrize("language", PLAYERS)
async def test_an_evening_of_three_players(group, stage, tmp_path, language):
    ann, bob, cat = (User(10 + at, name, language) for at, name in enumerate(PLAYERS[language]))
    group.chat.statuses[ann.id] = "administrator"
    stage.deck.top.extend([(1, 2, 3, 4), (4, 5, 10, 13), (3, 3, 5, 10), (1, 2, 6, 10)])
    stage.deck.top.append((1, 5, 11, 13))
    evening = Evening(group)

    group.chat.add_bot(by=ann)
    await evening.wait(0)
    await evening.wait(1)
    await evening.say(ann, "/match 3")
    await evening.say(bob, "1x2x3x4")
    await evening.wait(5)
    await evening.say(cat, "13+10+5+4")
    await evening.press(ann, "hint")
    await evening.press(cat, "13", "+", "10", "+", "5", "-", "4")
    await evening.wait(5)
    await stage.restart()
    await evening.say(bob, "10-5=5, 5+3=8, 8*3=24", after=25)
    await evening.wait(2)

    await evening.say(cat, "/hunt", after=30)
    await evening.say(ann, "（2+1）×10－6＝24")
    await evening.say(cat, "(10/2-1)*6", after=2)
    await evening.wait(3)
    await evening.say(bob, "10*(1+2)-6")
    await evening.wait(240)

    await evening.say(ann, "/settings")
    await evening.press(ann, "real_deck:True")
    await evening.say(bob, "/24")
    await evening.say(cat, {"en": "none", "zh": "无解"}[language], after=20)

    await evening.say(ann, "/top")
    await evening.say(bob, "/top global")
    await evening.say(cat, "/stats")

    written = tmp_path / f"evening.{language}.txt"
    written.write_text("\n".join(evening.lines), encoding="utf-8")
    expected = Path(__file__).with_name(written.name)
    assert written.read_text("utf-8") == expected.read_text("utf-8"), f"compare with {written}"
