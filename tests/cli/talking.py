"""Talking to a bot in another process, in real time."""

from tests.stage import until


async def ask(chat, user, text):
    seen = len(chat.posted)
    chat.post(user, text)
    await until(lambda: len(chat.posted) > seen)
    return chat.posted[seen]


def latest_deal(chat):
    return next((message for message in reversed(chat.posted) if message.is_deal), None)


def wins(chat):
    return [message.text for message in chat.posted if message.text.startswith("🏆")]


async def deal_everywhere(chats, user, command="/24"):
    for chat in chats:
        chat.post(user, command)
    await until(lambda: all(map(latest_deal, chats)))
