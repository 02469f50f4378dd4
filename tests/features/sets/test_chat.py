from io import BytesIO

import pytest
from pypdf import PdfReader

from bot.game.calendar import DAY
from tests.bot_api.objects import User
from tests.stage import ADMIN, ANN, BOB, CAT, link_in, mistake, solution
from tests.storage.contents import tables_that_mention


def column(rows, name):
    return [row[name] for row in rows]


async def test_from_making_a_set_to_its_report(class_, stage):
    panel = await class_.make('"Week <3>" until Friday\n1 2 3 4\n3 3 8 8\n2 4 6 8')
    assert "Week <3>" in panel.text
    assert "Open until 2026-03-06 23:59 UTC" in panel.text

    anns = stage.private(ANN)
    assert "Admin made this set, and will see" in (await anns.ask(ANN, class_.link)).text
    assert await tables_that_mention(stage, ANN.name) == set()
    anns, deal = await class_.join(ANN)
    await anns.ask(ANN, mistake(deal))
    await anns.ask(ANN, "1*2*3*4", after=5)
    passed = await anns.ask(ANN, "/skip")
    assert "÷" not in passed.text
    await stage.restart()
    deal = await anns.ask(ANN, class_.link)
    await anns.press(ANN, deal, "Hint")
    end = await anns.ask(ANN, solution(deal))
    assert "You solved 2 of 3" in end.text
    await class_.join(User(77, "=1+1"))

    picture, names, _ = await class_.teacher.say(ADMIN, "/report")
    assert picture.photo.startswith(b"\x89PNG")
    assert "2. 3 3 8 8: 0 of 1 solved it unaided" in picture.text
    assert names.text == "2 pupils\n1. =1+1 0/3\n2. Ann 2/3"
    rows = await class_.rows()
    assert column(rows, "name") == ["'=1+1"] * 3 + ["Ann"] * 3
    assert column(rows, "result") == ["not reached"] * 3 + ["solved", "missed", "with hints"]
    assert list(rows[3].values())[3:] == ["1 2 3 4", "solved", "1 × 2 × 3 × 4", "7", "1", "0", "0"]
    assert set(column(rows, "looked up")) == {"0"}

    await anns.press(ANN, end, "Try the passed hands again")
    assert anns.unread()[-1].cards == (3, 3, 8, 8)
    end = await anns.ask(ANN, "8/(3-8/3)")
    assert "You solved 3 of 3" in end.text
    assert not end.buttons
    assert await stage.rows("SELECT * FROM records") == []


async def test_a_group_gets_the_invitation_and_never_the_report(group, class_):
    invitation = await group.ask(ADMIN, "/set 3 easy")
    class_.link = link_in(invitation, "Join")
    code = class_.link.rpartition("-")[2]
    bobs, deal = await class_.join(BOB)
    assert "Hand 1 of 3 · Easy" in deal.text
    assert "in private" in (await group.ask(ADMIN, "/report")).text
    for action in ("report", "print", "show"):
        assert "in private" in await group.forge(ADMIN, invitation, f"myset:{code}:{action}")
        assert "someone else's" in await bobs.forge(BOB, deal, f"myset:{code}:{action}")
    assert group.unread() == bobs.unread() == []
    assert len(await class_.rows()) == 3


async def test_every_way_of_looking_a_hand_up_marks_it_and_forfeits_nothing(class_, stage):
    await class_.make("1 2 3 4, 3 3 8 8, 2 4 6 8, 1 5 5 5, 4 4 7 7, 6 6 6 6")
    await stage.private(ANN).ask(ANN, "/solve 4 4 7 7")
    anns, _ = await class_.join(ANN)
    await anns.ask(ANN, "/solve 1 2 3 4")
    assert "Right!" in (await anns.ask(ANN, "1*2*3*4")).text
    await stage.inline(ANN, "3 3 8 8 1")
    await anns.ask(ANN, "/sheet 1 5 5 5")
    await stage.wait(10 * DAY)
    await anns.ask(ANN, "8/(3-8/3)")
    await anns.ask(ANN, solution(await anns.ask(ANN, class_.link)))
    await anns.ask(ANN, "/solve 2 4 6 8")
    assert column(await class_.rows(), "looked up") == ["1", "1", "0", "1", "1", "0"]


async def test_sets_sheets_and_reports_are_no_way_round_the_guard(group, class_, stage):
    await class_.make("1 5 5 5")
    await class_.join(CAT)
    await group.deal(3, 3, 8, 8)
    assert "in play here" in (await group.ask(BOB, "/set 3 3 8 8")).text
    await stage.private(BOB).ask(BOB, "/set 3 3 8 8")
    stage.deck.top.append((3, 3, 8, 8))
    await stage.private(ANN).ask(ANN, "/sheet 1 expert")
    for user in (ANN, BOB):
        assert "can't score" in (await group.ask(user, "8/(3-8/3)")).text
    other = stage.group()
    await other.deal(1, 5, 5, 5)
    await class_.rows()
    assert "can't score" in (await other.ask(ADMIN, "5*(5-1/5)")).text


async def test_a_closed_set_takes_no_more_and_is_erased_in_time(class_, stage):
    await class_.make("2 until tomorrow")
    anns, deal = await class_.join(ANN)
    await anns.ask(ANN, mistake(deal))
    await stage.wait(2 * DAY)
    assert "Right" not in (await anns.ask(ANN, solution(deal))).text
    assert "Closed" in (await anns.ask(ANN, class_.link)).text
    assert (await stage.private(BOB).ask(BOB, class_.link)).text == "That set is closed."
    await stage.wait(89 * DAY)
    assert column(await class_.rows(), "result") == ["missed", "not reached"]
    await stage.wait(DAY)
    assert await stage.rows("SELECT code FROM sets UNION SELECT key FROM runs") == []


async def test_the_owner_prints_closes_and_deletes(class_, stage):
    await class_.make('"Week 3" 3 3 8 8')
    anns, _ = await class_.join(ANN)
    await class_.teacher.press(ADMIN, class_.panel, "Print")
    pages = PdfReader(BytesIO(class_.teacher.unread()[0].document)).pages
    assert "Week 3" in pages[0].extract_text()
    assert "Closed" in (await class_.end("Close")).text
    assert (await class_.end("Delete")).text == "The set is deleted."
    assert "no such set" in (await anns.ask(ANN, class_.link)).text
    assert await stage.rows("SELECT * FROM runs") == []


async def test_past_a_limit_the_refusal_names_it(class_, stage, monkeypatch):
    monkeypatch.setattr("bot.features.sets.play.MOST_SETS", 11)
    monkeypatch.setattr("bot.features.sets.play.MOST_PUPILS", 1)
    for number in range(11):
        await class_.make(f'1 "Set {number}"')
    await class_.join(ANN)
    assert "That set is full" in (await stage.private(BOB).ask(BOB, class_.link)).text
    assert "You have 11 sets" in (await class_.make("1")).text
    listing = await class_.teacher.ask(ADMIN, "/sets")
    assert "1. Set 10 · 1 hand · 1 pupil" in listing.text
    await class_.teacher.press(ADMIN, listing, "→")
    assert "11. Set 0" in class_.teacher.unread()[-1].text
    assert "Nobody has begun" in (await class_.teacher.ask(ADMIN, "/report 2")).text


@pytest.mark.parametrize("label", ["Hint", "1", "Pass", "Start now"])
async def test_a_key_of_a_closed_set_leaves_a_match_alone(class_, stage, label):
    await class_.make("1 2 3 4")
    anns, deal = await class_.join(ANN)
    welcome = anns.chat.posted[0]
    await class_.end("Close")
    hand = await anns.deal(command="/match")
    await anns.press(ANN, deal if label in deal.buttons else welcome, label)
    assert not any("Stopped" in message.text for message in anns.unread())
    assert "🏆" in (await anns.ask(ANN, solution(hand))).text


async def test_a_closed_set_or_a_forged_key_does_not_displace_practice(class_, stage):
    await class_.make("1 2 3 4")
    anns, deal = await class_.join(ANN)
    practice = await anns.ask(ANN, "/practice")
    forged = deal.buttons["1"]["callback_data"].removesuffix("1") + "9"
    assert "no longer works" in await anns.forge(ANN, deal, forged)
    await class_.end("Close")
    assert "Closed" in (await anns.ask(ANN, class_.link)).text
    assert "Right!" in (await anns.ask(ANN, solution(practice))).text


async def test_a_sheet_says_that_it_has_no_deadline(stage):
    replies = await stage.private(ADMIN).say(ADMIN, "/sheet 2 until Friday 14:00")
    assert sum(bool(reply.document) for reply in replies) == 1
    assert any("no deadline" in reply.text for reply in replies)
