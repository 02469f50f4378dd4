import csv
from io import StringIO

import pytest

from tests.features.classes.conftest import school  # noqa: F401 - a fixture
from tests.stage import ADMIN


class Class:
    """A teacher's private chat, and the set that was last made there."""

    def __init__(self, stage):
        self.stage = stage
        self.teacher = stage.private(ADMIN)

    async def make(self, words="1 2 3 4, 3 3 8 8, 2 4 6 8"):
        self.panel = await self.teacher.ask(ADMIN, f"/set {words}")
        self.link = "/start " + self.panel.text.rpartition("=")[2]
        self.code = self.link.rpartition("-")[2]
        return self.panel

    async def join(self, user):
        """The pupil's chat, and their first deal."""
        own = self.stage.private(user)
        await own.press(user, await own.ask(user, self.link), "Start now")
        return own, own.unread()[-1]

    async def rows(self):
        *_, file = await self.teacher.say(ADMIN, "/report", after=10)
        return list(csv.DictReader(StringIO(file.document.decode("utf-8-sig"))))

    async def end(self, label):
        await self.teacher.press(ADMIN, self.panel, label)
        await self.teacher.press(ADMIN, self.teacher.unread()[-1], label)
        return self.teacher.unread()[-1]


@pytest.fixture
def class_(stage):
    return Class(stage)
