import pytest

from bot.chat.feature import ChatFeature, ChatFeatures
from bot.wiring import CHAT_FEATURES


def test_two_features_cannot_declare_one_command():
    second = ChatFeature(commands={"top": CHAT_FEATURES.commands["help"]})
    with pytest.raises(ValueError, match=r"commands.*top"):
        ChatFeatures([*CHAT_FEATURES, second], CHAT_FEATURES.menus)
