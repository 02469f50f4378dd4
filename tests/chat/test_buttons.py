import pytest

from bot.chat.outgoing.messages import Again
from bot.wiring import CHAT_FEATURES

KINDS = [Again, *CHAT_FEATURES.buttons]
UNDER_MESSAGES_OF_1_0_0 = """
    key:64856792282814:3 key:1:< key:1:hint key:1:none run:24: run:24:expert run:match:10 run:hunt:
    named:yes forget:5:1772625805 forget:5:no admin:panel admin:players admin:reset
    set:level:any set:real_deck:True set:top_rank:9 exclude:5:yes reset:1772625805
"""


@pytest.mark.parametrize("data", UNDER_MESSAGES_OF_1_0_0.split())
def test_a_released_button_is_read_by_exactly_one_kind_and_written_back(data):
    assert [str(read) for kind in KINDS if (read := kind.read(data))] == [data]


@pytest.mark.parametrize(
    "data",
    [
        "key:1",
        "key:1:2:3",
        "key:-1:1",
        "key:1_0:1",
        "key:٣:1",
        f"reset:{2**63}",
        "named:y",
        "top:week",
    ],
)
def test_what_no_button_carries_is_not_read(data):
    assert not any(kind.read(data) for kind in KINDS)
