"""The moves that every table and run shares: answering, hints, /skip and /stop."""

from bot.chat.feature import Access, ChatFeature, Route
from bot.chat.outgoing.buttons import Key
from bot.features.moves import answers, endings, habits, keypad
from bot.text.language import translatable

FEATURE = ChatFeature(
    commands={
        "a": Route(answers.answer, translatable("give an answer"), is_play=True, is_minor=True),
        "skip": Route(
            endings.skip,
            translatable("pass the hand"),
            Access.RIGHTS_MATTER,
            is_play=True,
            is_minor=True,
            words=translatable("skip|pass"),
        ),
        "stop": Route(
            endings.stop,
            translatable("end the game"),
            Access.RIGHTS_MATTER,
            is_play=True,
            is_minor=True,
        ),
        "next": Route(
            habits.next_hand, deals=True, is_play=True, is_common=True, words=translatable("next")
        ),
        "again": Route(habits.again, deals=True, is_play=True, words=translatable("again|another")),
    },
    buttons={Key: Route(keypad.press, is_play=True)},
    on_text=answers.on_text,
)
