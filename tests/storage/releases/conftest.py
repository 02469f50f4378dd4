from types import SimpleNamespace

import pytest

from tests.stage import ADMIN, ANN, BOB, Scene


@pytest.fixture
def chats(server):
    """Their order gives them the ids that the released databases hold, so add only at the end."""
    return {
        "anns": server.private_chat(ANN),
        "bobs": server.private_chat(BOB),
        "club": server.chat(admins=[ADMIN]),
        "hunting": server.chat(admins=[ADMIN]),
        "forum": server.chat(admins=[ADMIN], is_forum=True),
        "cut_off": server.chat(admins=[ADMIN]),
        "outgrown": server.chat("group", admins=[ADMIN]),
    }


@pytest.fixture
def places(chats, stage):
    return SimpleNamespace(**{name: Scene(stage, chat) for name, chat in chats.items()})
