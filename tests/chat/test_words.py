"""Whoever addresses the bot gets an answer, and words that name a command lead to it."""

import re

import pytest

from bot.chat.routing.naming import command_in
from bot.text.language import load_languages
from bot.wiring import CHAT_FEATURES
from tests.bot_api.objects import User
from tests.stage import ANN, BOB


@pytest.mark.parametrize(
    ("text", "command"),
    [
        ("What are the rules?", "help"),
        ("how do I play this game", "help"),
        ("my score", "stats"),
        ("What’s my rating?", "stats"),
        ("leaderboard please", "top"),
        ("who is winning?", "top"),
        ("let's play a match", "match"),
        ("match 5 easy", "match 5 easy"),
        ("let's play", "24"),
        ("privacy", "privacy"),
        ("I give up!", "skip"),
        ("规则是什么", "help"),
        ("来一场比赛", "match"),
        ("покажи мои очки", "stats"),
        ("¿Cuáles son las reglas?", "help"),
        ("what is a match?", None),
        ("don't start a match", None),
        ("stop the match", None),
        ("next time I'll win", None),
        ("practice makes perfect", None),
        ("top last week", None),
        ("can I stop?", None),
        ("can I skip?", None),
        ("what is a hint?", None),
        ("forget it", None),
        ("rematch", None),
        ("a", None),
        ("help " * 50, None),
    ],
)
def test_words_give_a_command_only_if_it_accounts_for_them_all(text, command):
    found = command_in(text, CHAT_FEATURES.commands)
    assert (found and f"{found.name} {found.argument}".strip()) == command


@pytest.mark.parametrize("language", load_languages())
def test_each_word_for_a_command_gives_that_command(language):
    _ = load_languages()[language]
    for name, route in CHAT_FEATURES.commands.items():
        for word in _(route.words).split("|") if route.words else ():
            assert command_in(word, CHAT_FEATURES.commands).name == name, word


@pytest.mark.parametrize("language", load_languages())
async def test_what_help_suggests_asking_works(stage, language):
    user = User(ANN.id, "Ann", language)
    private = stage.private(user)
    *_, score, cards = (await private.ask(user, "/help")).spans("code")
    assert (await private.ask(user, score)).text.startswith("📊")
    assert "8 ÷ (3 − 8 ÷ 3)" in (await private.ask(user, cards)).text


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("@Make24Bot what are the rules?", "Make 24 from four cards"),
        ("/rules", "Make 24 from four cards"),
        ("/hint", "No hand is in play"),
        ("/scores@Make24Bot last month", "Leaderboard · Last month"),
        ("@Make24Bot what is a match?", "^/match – .*\nFor example: /match 5 easy$"),
        ("@Make24Bot stop the match", "^/match – .*\n/stop – end the game$"),
        ("@Make24Bot", "I play the 24 game"),
        ("good evening @Make24Bot", "I play the 24 game"),
    ],
)
async def test_a_group_gets_an_answer(group, text, answer):
    assert re.search(answer, (await group.ask(ANN, text)).text)


async def test_a_reply_gets_one_if_it_asks_and_chat_is_still_ignored(group):
    result = await group.win(ANN)
    assert "Leaderboard" in (await group.ask(BOB, "leaderboard", reply_to=result.id)).text
    assert "/help" in (await group.ask(BOB, "How did she do that", reply_to=result.id)).text
    assert await group.say(BOB, "good match, top marks", reply_to=result.id) == []
    assert await group.say(BOB, "what are the rules?") + await group.say(BOB, "/scores") == []


async def test_words_in_private_leave_a_hand_waiting(stage):
    private = stage.private(ANN)
    deal = await private.ask(ANN, "practice hard")
    assert "Practice · Hard" in deal.text
    for text, answer in (("help", "Make 24"), ("my score", "📊"), ("leaderboard", "Your groups")):
        assert answer in (await private.ask(ANN, text)).text
    assert (await private.ask(ANN, "again")).cards == deal.cards
