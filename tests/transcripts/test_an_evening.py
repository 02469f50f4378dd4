"""A whole evening, as the group sees it. When wording changes, read the new transcript."""

import re
from pathlib import Path
from textwrap import indent

import pytest

import solver
from bot.text.language import load_languages
from tests.bot_api.objects import User

PLAYERS = {"en": ("Ann", "Bob", "Cat"), "zh": ("小安", "阿波", "猫猫")}
NO_SOLUTION = "none|no solution|no solutions"


class Evening:
    def __init__(self, group):
        self.group = group
        self.lines = []
        self.keyboard = None

    def note(self, messages):
        for message in messages:
            keys = [" ".join(f"[{key['text']}]" for key in row) for row in message.rows]
            shown = (
                [f"(edit) {message.text}"]
                if message.is_edit and message.is_deal
                else [message.text, *keys]
            )
            self.lines += [indent("\n".join(shown), "    "), ""]
            self.keyboard = message if message.rows else self.keyboard

    async def say(self, player, text, after=6):
        self.lines.append(f"{player.name}: {text}")
        messages = await self.group.say(player, text, after=after)
        reactions = self.group.chat.reactions
        self.lines += [f"    (reaction) {reactions.pop(id_)}\n" for id_ in list(reactions)]
        self.note(messages)

    async def press(self, player, *data):
        """Buttons are named by the end of their data, which is the same in every language."""
        buttons = self.keyboard.buttons.values()
        labels = [
            next(key["text"] for key in buttons if key["callback_data"].split(":")[-1] == each)
            for each in data
        ]
        toast = await self.group.press(player, self.keyboard, *labels, after=8)
        self.lines.append(f"{player.name}: {''.join(f'[{label}]' for label in labels)}")
        self.lines += [indent(toast, "    (toast) "), ""] if toast else []
        self.note(self.group.unread())

    async def solve(self, player):
        rows = (row for row in self.keyboard.text.splitlines() if player.name in row)
        cards = [int(card) for card in re.findall("[0-9]+", next(rows))]
        await self.say(player, str(solver.solve(cards)[0]))

    async def wait(self, seconds):
        self.note(await self.group.wait(seconds))


async def play_an_evening(group, stage, language):
    names = PLAYERS.get(language, PLAYERS["en"])
    ann, bob, cat = (User(10 + at, name, language) for at, name in enumerate(names))
    group.chat.statuses[ann.id] = "administrator"
    stage.deck.top.extend([(1, 2, 3, 4), (1, 2, 6, 10), (1, 5, 11, 13)])
    evening = Evening(group)

    group.chat.add_bot(by=ann)
    await evening.wait(0)
    await evening.wait(1)
    await evening.say(ann, "/match 3")
    await evening.press(bob, "join")
    await evening.say(ann, "12+12+1-1")
    await evening.press(cat, "join")
    await evening.say(cat, "(1+1)*12*1")
    await evening.press(bob, "1", "+", "1")
    await evening.press(bob, "hint")
    await evening.wait(20)
    await evening.wait(5)
    await stage.restart()
    await evening.solve(ann)
    await evening.solve(cat)
    await evening.press(bob, "pass")
    await evening.wait(5)
    await evening.solve(bob)
    await evening.wait(60)

    await evening.say(cat, "/24", after=30)
    await evening.say(ann, "1+2+3+4")
    await evening.say(bob, "1x2x3x4")

    await evening.say(cat, "/hunt", after=30)
    await evening.say(ann, "（2+1）×10－6＝24")
    await evening.say(cat, "(10/2-1)*6", after=2)
    await evening.wait(3)
    await evening.say(bob, "10*(1+2)-6")
    await evening.wait(240)

    await evening.say(ann, "/settings")
    await evening.press(ann, "play")
    await evening.press(ann, "True")
    await evening.say(bob, "/24")
    await evening.say(cat, load_languages()[language](NO_SOLUTION).split("|")[0], after=20)

    await evening.say(ann, "/top")
    await evening.say(bob, "/top global")
    await evening.say(cat, "/stats")
    written = Path(f"evening.{language}.txt").absolute()  # noqa: ASYNC240 - in the test's folder
    written.write_text("\n".join(evening.lines), encoding="utf-8")
    return written


@pytest.mark.parametrize("language", PLAYERS)
async def test_an_evening_of_three_players(group, stage, language):
    written = await play_an_evening(group, stage, language)
    expected = Path(__file__).with_name(written.name)
    assert written.read_text("utf-8") == expected.read_text("utf-8"), f"compare with {written}"


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
@pytest.mark.parametrize("language", sorted(load_languages().keys() - PLAYERS.keys()))
async def test_no_line_of_it_stays_english_in_another_language(group, stage, language):
    def worded_lines(path):
        said = (line for line in path.read_text("utf-8").splitlines() if line.startswith(" "))
        # Some languages borrow the word "rating".
        return [
            line
            for line in said
            if re.search("[a-z]{4}", re.sub("toast|reaction|edit|Rating", "", line))
        ]

    own, english = (
        await play_an_evening(group, stage, language),
        Path(__file__).parent / "evening.en.txt",
    )
    assert own.read_text("utf-8").count("🏆") == english.read_text("utf-8").count("🏆")
    assert not set(worded_lines(own)) & set(worded_lines(english))
