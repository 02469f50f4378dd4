from datetime import UTC, datetime

import pytest

from bot.features.schedule.zones import read_time_zones

NOW = datetime(2026, 3, 4, tzinfo=UTC).timestamp()


@pytest.mark.parametrize(
    ("language", "zone", "texts"),
    [
        ("zh", "Asia/Shanghai", ["asia/shanghai", "Beijing", "中国", "China"]),
        ("zh", "Asia/Tokyo", ["东京", "日本", "Japan"]),
        ("en", "America/New_York", ["New York", "new_york"]),
        ("en", "UTC", ["utc"]),
        ("en", "Etc/GMT-8", ["UTC+8", "+08:00", "+0800", "Etc/GMT-8"]),
        ("en", "Etc/GMT+5", ["GMT-05:00", "UTC−5", "utc – 5"]),
        ("en", "Etc/GMT-10", ["UTC+10", "+1000"]),
        ("en", "UTC+5:30", ["UTC+5:30", "+0530", "+530", "gmt+5.5", "UTC+5.30", "UTC+۵:۳۰"]),
        ("en", "UTC+5:45", ["UTC+05:45", "UTC+5,75"]),
        ("en", "UTC-3:30", ["UTC−3:30"]),
        ("en", "Asia/Kolkata", ["India", "kolkata"]),
        ("en", "Europe/Berlin", ["Germany"]),
        ("en", "Europe/London", ["UK", "United Kingdom"]),
        ("ru", "Europe/Moscow", ["Москва", "Moscow"]),
        ("pt_BR", "America/Sao_Paulo", ["São Paulo", "sao paulo"]),
        ("es", "America/Lima", ["Perú", "peru"]),
        ("id", "Asia/Tokyo", ["Jepang"]),
        ("fa", "Asia/Tehran", ["ایران", "ايران", "تهران"]),
        ("zh_Hant", "Asia/Taipei", ["台北", "臺灣"]),
    ],
)
def test_names_of_one_zone(language, zone, texts):
    assert {text: read_time_zones(text, language, NOW) for text in texts} == {
        text: [zone] for text in texts
    }


@pytest.mark.parametrize("text", ["umbai", "Mumba", "GeoNames", "BOM"])
def test_a_part_of_a_citys_name_or_its_code_is_no_zone(text):
    assert read_time_zones(text, "en", NOW) == []


@pytest.mark.parametrize("text", ["", "localtime", "EST", "UTC+15", "UTC-12:30", "UTC+5:60", "?"])
def test_what_is_no_zone(text):
    assert read_time_zones(text, "en", NOW) == []


def test_a_country_offers_each_clock_once_by_its_largest_city():
    assert read_time_zones("Indonesia", "id", NOW) == [
        *("Asia/Jakarta", "Asia/Makassar", "Asia/Jayapura")
    ]
    states = read_time_zones("США", "ru", NOW)
    assert {"America/New_York", "America/Denver", "America/Phoenix"} <= set(states)
    assert "America/Detroit" not in states
