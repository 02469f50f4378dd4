import logging
import sys

from bot.logs import OneLine


def test_a_fault_is_one_line_with_no_secret_and_no_text_of_its_own():
    try:
        int("what a player typed")
    except ValueError:
        record = logging.makeLogRecord({"msg": "at\n/bot1:abc/x", "exc_info": sys.exc_info()})
    line = OneLine(["1:abc"]).format(record)
    assert "at /bot[secret]/x: ValueError at test_logs.py:" in line
    assert "player" not in line
