"""A set's deadline has a time of day."""

from datetime import UTC, date, datetime

import pytest

from bot.features.sets import play as sets
from bot.features.sets.reading import read_terms
from bot.features.sets.storage import SetTerms
from bot.game.calendar import DAY, local_time
from bot.game.dealing import Order
from bot.game.hand import STANDARD
from bot.play.refusals import Refused
from bot.text.reading.dates import Moment
from tests import playing
from tests.stage import ADMIN, ANN

NOW = datetime(2026, 3, 4, 12, tzinfo=UTC)
FRIDAY = date(2026, 3, 6)
FRIDAY_AT_TWO = Moment(FRIDAY, 14 * 60)
NONCE = "0123456789abcdef"


@pytest.mark.parametrize(
    "text",
    [
        "10 until Friday 14:00",
        "10 due Friday at 2pm",
        "10 until 14:00 on Friday",
        "until Friday 14:00 10",
        "10 until Friday, 14.00 easy 1-9",
        "10 until 2026-03-06 14:00",
        "10 title Week 3 until Friday 14:00",
        "10 hasta el viernes a las 14:00",
        "۱۰ تا جمعه ساعت ۱۴:۰۰",
        "10 sampai Jumat jam 14.00",
        "10 até sexta às 14h",
        "10 до пятницы 14:00",
        "10题 截止周五下午2点",
        "10题 周五14:00截止",
        "10題 截止週五下午2點",
    ],
)
def test_a_count_and_a_time_are_both_read(text):
    terms = read_terms(text, STANDARD, NOW)
    assert terms.deadline == FRIDAY_AT_TWO
    assert len(terms.order.levels) == 10


@pytest.mark.parametrize(
    "text",
    [
        "1 2 3 4, 3 3 8 8 until Friday 14:00",
        "until Friday 14:00 1 2 3 4, 3 3 8 8",
        "until Friday 14:00 1 2 3 4\n3 3 8 8",
        "until Friday 14:00\n1 2 3 4\n3 3 8 8",
    ],
)
def test_a_time_is_no_part_of_chosen_hands(text):
    terms = read_terms(text, STANDARD, NOW)
    assert terms.deadline == FRIDAY_AT_TWO
    assert terms.order.chosen == ((1, 2, 3, 4), (3, 3, 8, 8))


@pytest.mark.parametrize(
    ("text", "named", "advice"),
    [
        ("10 until Friday 14", "14", "one time of day"),
        ("10 until Friday 14 00", "14 00", "one time of day"),
        ("10 until Friday 1400 easy", "1400", "one time of day"),
        ("1 2 3 4 until Friday 9", "9", "one time of day"),
        ("until Friday 14\n1 2 3 4", "14", "one time of day"),
        ("10 title Quiz until Friday 14", "14", "one time of day"),
        ("10 until Friday 25:00", "25:00", "one time of day"),
        ("10 until today 9:00", "today 9:00", "has passed"),
        ("Week 3 due today 9:00\n1 2 3 4", "today 9:00", "has passed"),
        ("10 until Friday title Quiz until Monday", "Monday", "understand"),
        ("10 14:00", "14:00", "if that is the deadline"),
        ("14:00 10", "14:00", "if that is the deadline"),
        ("10 3/13", "3/13", "if that is the deadline"),
        ("10 Friday 14:00", "Friday 14:00", "if that is the deadline"),
    ],
)
def test_what_is_left_of_a_deadline_is_named(text, named, advice):
    with pytest.raises(Refused) as raised:
        read_terms(text, STANDARD, NOW)
    assert raised.value.values["word"] == named
    assert advice in raised.value.args[0]


@pytest.mark.parametrize(
    ("deadline", "days_later", "closes"),
    [
        (FRIDAY_AT_TWO, 0, "03-13 14:00"),
        (FRIDAY_AT_TWO, 5, "03-16 14:00"),
        (Moment(FRIDAY), 0, "03-14 00:00"),
    ],
)
async def test_a_week_more_keeps_the_time_when_the_clocks_change(
    play, deadline, days_later, closes
):
    zone = "America/New_York"
    owner = playing.CAT
    terms = SetTerms(Order(), deadline=deadline, time_zone=zone)
    hand_set = await play(sets.create, owner.id, owner, terms, "abcdefghjkmn")
    await play.wait(days_later * DAY)
    extended = await play(sets.extend, hand_set, zone)
    assert f"{local_time(extended.closes_at, zone):%m-%d %H:%M}" == closes


async def test_a_chat_shows_the_time_and_closes_the_set_at_it(class_, stage):
    panel = await class_.make("10 until Friday 14:00")
    assert "10 hands" in panel.text
    assert "Open until 2026-03-06 14:00 UTC" in panel.text
    stage.clock.time = datetime(2026, 3, 6, 13, 59, tzinfo=UTC).timestamp()
    anns = stage.private(ANN)
    assert "Open until 2026-03-06 14:00 UTC" in (await anns.ask(ANN, class_.link)).text
    assert (await anns.ask(ANN, class_.link, after=60)).text == "That set is closed."
    await class_.teacher.press(ADMIN, class_.panel, "A week more")
    assert "Open until 2026-03-13 14:00 UTC" in class_.teacher.unread()[-1].text


async def test_a_route_reads_all_of_a_deadline(caller):
    teacher = caller(ADMIN)
    made = await teacher.post(
        "sets", nonce=NONCE, last_day="2026-03-06 14:00", time_zone="Asia/Tokyo"
    )
    path = f"sets/{made['code']}"
    closes_at = datetime(2026, 3, 6, 5, tzinfo=UTC).timestamp()
    assert (await teacher.get(path))["closes_at"] == closes_at
    _, refusal = await teacher.send("POST", path, {"action": "reopen", "last_day": "Monday soon"})
    assert "soon" in refusal["message"]
    assert (await teacher.get(path))["closes_at"] == closes_at
