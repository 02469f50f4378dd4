"""Files that a page inside Telegram has the bot send."""

from io import BytesIO

import pytest
from pypdf import PdfReader

from tests.bot_api.refusals import Refusal
from tests.stage import ADMIN, ANN

NONCE = "0123456789abcdef"
BLOCKED = Refusal(403, "bot was blocked by the user")


@pytest.fixture
async def set_path(caller):
    made = await caller(ADMIN).post("sets", nonce=NONCE, title="Week 3", hands="3 3 8 8, 1 2 3 4")
    path = f"sets/{made['code']}"
    await caller(ANN).solve(await caller(ANN).post(path, action="begin"))
    return path


async def test_a_file_that_is_not_sent_names_the_cause(server, caller, set_path):
    for refusal, status, said in (
        (BLOCKED, 403, "You have blocked the bot."),
        (Refusal(403, "bot can't initiate conversation with a user"), 403, "Allow the bot"),
        (Refusal(400, "chat not found"), 403, "Allow the bot"),
        (Refusal(400, "file is too big"), 500, "Telegram didn't confirm"),
        (Refusal(502, "Bad Gateway"), 500, "Telegram didn't confirm"),
    ):
        server.refuse("sendDocument", refusal)
        _, answer = await caller(ADMIN).send("POST", f"{set_path}/csv", {"to_chat": True})
        assert answer["status"] == status, refusal
        assert answer["message"].startswith(said), refusal


async def test_no_file_is_promised_to_a_blocked_chat(stage, server, caller, set_path):
    teacher = caller(ADMIN)
    school_class = await teacher.post("classes", pupils="Ann")
    sprint = await teacher.post("sprints")
    await stage.wait(600)
    server.refuse("sendDocument", BLOCKED)
    for path in (
        f"{set_path}/pdf",
        f"{set_path}/report",
        f"classes/{school_class['code']}/csv",
        f"sprints/{sprint['key']}/picture",
    ):
        _, answer = await teacher.send("POST", path, {"to_chat": True})
        assert answer["message"].startswith("You have blocked the bot."), path


async def test_the_report_is_sent_as_a_pdf(stage, caller, set_path):
    chat = stage.private(ADMIN)
    await caller(ADMIN).post(f"{set_path}/report", to_chat=True)
    (sent,) = chat.unread()
    (page,) = PdfReader(BytesIO(sent.document)).pages
    assert "Week 3" in page.extract_text()
    assert "Ann 1/2" in page.extract_text()


async def test_a_list_whose_sets_are_gone_turns_into_how_to_make_one(class_):
    await class_.make("1")
    listing = await class_.teacher.ask(ADMIN, "/sets")
    await class_.end("Delete")
    assert not await class_.teacher.forge(ADMIN, listing, "sets:1")
    assert "A set is a list of hands" in class_.teacher.unread()[-1].text
