from datetime import UTC, date, datetime

import pytest

from bot.features.schedule.chat import read_schedule
from bot.game.calendar import date_of
from bot.play.refusals import Refused
from bot.text.markup import time_of_day

NOW = datetime(2026, 3, 4, 12, tzinfo=UTC)  # a Wednesday


def read(text, language="en"):
    return read_schedule(text, NOW, language)


@pytest.mark.parametrize(
    "text",
    [
        *("21:00", "２１：００", "۲۱:۰۰", "21", "21.00", "2100", "9pm", "9:00 P.M.", "21点", "21h"),
        *("晚上9点", "晚上9點", "в 9 вечера", "a las 9 de la noche", "jam 9 malam", "ساعت ۹ شب"),
    ],
)
def test_nine_in_the_evening(text):
    assert read(text).minute_of_day == 21 * 60


@pytest.mark.parametrize(
    ("language", "text", "weekdays", "time", "game", "words"),
    [
        ("en", "0:05", (), "00:05", "match", ""),
        ("en", "12am", (), "00:00", "match", ""),
        ("en", "12:30pm", (), "12:30", "match", ""),
        ("en", "Friday 19:00", (4,), "19:00", "match", ""),
        ("en", "sunday at midnight", (0,), "00:00", "match", ""),
        ("en", "every mon and wed at 6:30 pm race", (0, 2), "18:30", "race", ""),
        ("en", "mon-fri 8 a.m.", (0, 1, 2, 3, 4), "08:00", "match", ""),
        ("en", "Tuesdays, thurs 21:00 /match", (1, 3), "21:00", "match", ""),
        ("en", "friday 15:00 match 5 easy", (4,), "15:00", "match", "5 easy"),
        ("en", "match 5 first 1-9 friday 15:00", (4,), "15:00", "match", "5 first 1-9"),
        ("en", "sat 10 race 5 min", (5,), "10:00", "race", "5 min"),
        ("en", "daily 21:00 race", (), "21:00", "race", ""),
        ("en", "mon to wed, fri 07:00 1-9", (0, 1, 2, 4), "07:00", "match", "1-9"),
        ("en", "friday 19:00 1-9", (4,), "19:00", "match", "1-9"),
        ("en", "on weekends at 10", (5, 6), "10:00", "match", ""),
        ("es", "de lunes a viernes a las 19 y media", (0, 1, 2, 3, 4), "19:30", "match", ""),
        ("ru", "с понедельника по среду 19:00", (0, 1, 2), "19:00", "match", ""),
        ("ru", "по понедельникам и по средам 19:00", (0, 2), "19:00", "match", ""),
        ("fa", "سه شنبه و پنج شنبه ۱۹:۰۰", (1, 3), "19:00", "match", ""),
        ("zh", "每周五晚上七点半", (4,), "19:30", "match", ""),
        ("zh", "周一至周三十一点", (0, 1, 2), "11:00", "match", ""),
        ("es", "miércoles y sábados 19:00", (2, 5), "19:00", "match", ""),
        ("pt_BR", "sexta-feira 19h30 corrida", (4,), "19:30", "race", ""),
        ("ru", "по пятницам и в среду 19:00", (2, 4), "19:00", "match", ""),
        ("ru", "каждый день в 19:00", (), "19:00", "match", ""),
        ("id", "setiap jumat 19.00", (4,), "19:00", "match", ""),
        ("fa", "پنجشنبه و جمعه ۱۹:۰۰", (3, 4), "19:00", "match", ""),
        ("zh", "每周一、周三晚上7点", (0, 2), "19:00", "match", ""),
        ("zh", "每日9点半", (), "09:30", "daily", ""),
        ("zh_Hant", "星期五 19:00", (4,), "19:00", "match", ""),
    ],
)
def test_one_that_repeats(language, text, weekdays, time, game, words):
    schedule = read(text, language)
    assert schedule.day is None
    assert schedule.weekdays == weekdays
    assert time_of_day(schedule.minute_of_day) == time
    assert (schedule.game, schedule.words) == (game, words)


@pytest.mark.parametrize(
    ("text", "day"),
    [
        *(("today 19:00", 4), ("hoy a las 19:00", 4), ("今天19:00", 4), ("сегодня в 19:00", 4)),
        *(("hari ini jam 19.00", 4), ("امروز ساعت ۱۹", 4), ("hoje às 19h", 4), ("19:00 today", 4)),
        *(("tonight at 7", 4), ("tonight 7", 4), ("今晚7点", 4), ("сегодня вечером в 7", 4)),
        *(("mañana 19:00", 5), ("明天晚上7点", 5), ("this friday 7pm", 6), ("本周五19:00", 6)),
        *(("13 March 19:00", 13), ("on Friday, March 13th at 7pm", 13), ("13.03 19.00", 13)),
        *(("2026-03-13 19:00", 13), ("3月13日19:00", 13), ("el 13 de marzo a las 19", 13)),
    ],
)
def test_a_single_date(text, day):
    schedule = read(text)
    assert date_of(schedule.day) == date(2026, 3, day)
    assert time_of_day(schedule.minute_of_day) == "19:00"
    assert (schedule.game, schedule.weekdays, schedule.words) == ("match", (), "")


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("9:60", "9:60"),
        ("9:5", "9:5"),
        ("friday at 7", "at 7"),
        ("friday 7", "7"),
        ("3:30", "3:30"),
        ("friday night 1am", "night 1am"),
        ("friday 13 19:00", "13"),
        ("в пятницу в 19 30", "30"),
        ("tomorrow 13 march 19:00", "tomorrow 13 march"),
        ("13 march tomorrow 19:00", "13 march tomorrow"),
        ("friday match 5", "friday match 5"),
        ("today 11:00", "today 11:00"),
        ("4/5 19:00", "4/5"),
        ("thursday 13 march 19:00", "thursday 13 march"),
        ("today tomorrow 19:00", "today tomorrow"),
    ],
)
def test_what_cannot_be_read_is_named(text, named):
    with pytest.raises(Refused) as raised:
        read(text)
    assert raised.value.values["word"] == named
