from types import SimpleNamespace

import pytest

from tests.stage import ANN, BOB, PEOPLE, Scene


@pytest.fixture
def chats(server):
    """Their order gives them the ids that the released databases hold, so add only at the end."""
    return {
        "anns": server.private_chat(ANN),
        "bobs": server.private_chat(BOB),
        "club": server.chat(**PEOPLE),
        "hunting": server.chat(**PEOPLE),
        "forum": server.chat(is_forum=True, **PEOPLE),
        "cut_off": server.chat(**PEOPLE),
        "outgrown": server.chat("group", **PEOPLE),
    }


@pytest.fixture
def places(chats, stage):
    return SimpleNamespace(**{name: Scene(stage, chat) for name, chat in chats.items()})
