import csv
from io import BytesIO, StringIO
from unicodedata import normalize

import pytest
from PIL import Image
from pypdf import PdfReader

import solver
from bot.cli import main
from bot.features.sets import views
from bot.features.sets.printing import draw_report, write_report, write_sheet
from bot.features.sets.report import Report, write_csv
from bot.features.sets.storage import MOST_HANDS, MOST_PUPILS, HandSet
from bot.game.hand import Hand
from bot.game.run import Run
from bot.storage.documents import adapter_for
from bot.text.language import load_languages
from bot.text.markup import plain

ENGLISH = load_languages()["en"]
HAND = Hand.of((3, 3, 8, 8))


def report_on(names, hands=1):
    dump = adapter_for(Run).dump_json
    states = [(name, dump(Run("set", "code", id_))) for id_, name in enumerate(names)]
    return Report(HandSet("code", 1, "", (HAND,) * hands, 0, 1), states)


def texts(pdf):
    return [page.extract_text() for page in PdfReader(BytesIO(pdf)).pages]


@pytest.mark.parametrize("name", ["=1+1", "+1", "-A1", "@SUM(A1)", "＝1+1", "007", "1/2", "1e5"])
def test_a_name_that_a_spreadsheet_would_work_out_stays_text(name):
    _, row = csv.reader(StringIO(write_csv(ENGLISH, report_on([name])).decode("utf-8-sig")))
    assert row[1] == f"'{name}"


@pytest.mark.parametrize("name", ["王小明", "3班 小明", 'Ann "A", Jr', "مریم", "🙂"])
def test_other_names_are_kept_as_they_are_after_a_byte_order_mark(name):
    content = write_csv(ENGLISH, report_on([name]))
    assert content.startswith(b"\xef\xbb\xbf")
    assert list(csv.reader(StringIO(content.decode())))[1][1] == name


def test_the_largest_report_fits_what_telegram_takes():
    report = report_on(["😀" * 24] * MOST_PUPILS, MOST_HANDS)
    assert max(Image.open(BytesIO(draw_report(report))).size) <= 2560
    assert len(plain(views.names(ENGLISH, report)).encode("utf-16-le")) <= 2 * 4096
    assert write_csv(ENGLISH, report).count(b"\n") == 1 + MOST_PUPILS * MOST_HANDS


@pytest.mark.parametrize("title", ["三年级", "Домашка", "تکلیف"])
def test_a_sheet_draws_any_script(title):
    (page, _) = texts(write_sheet(ENGLISH, [HAND], title))
    assert set(title) <= set(normalize("NFKC", page))


def test_a_long_report_has_every_pupil():
    pages = texts(write_report(ENGLISH, report_on(f"Pupil {number}" for number in range(100, 141))))
    assert len(pages) == 2
    assert "".join(pages).count("Pupil 1") == 41


def test_a_report_with_no_pupil_is_still_a_page():
    (page,) = texts(write_report(ENGLISH, report_on([])))
    assert "A set of hands" in page


def test_a_sheet_can_leave_out_its_key():
    assert len(texts(write_sheet(ENGLISH, [HAND], has_key=False))) == 1


@pytest.mark.parametrize(("code", "mark"), [("en", ","), ("zh", ","), ("ru", ";"), ("es", ";")])
def test_the_csv_is_parted_as_the_languages_excel_expects(code, mark):
    content = write_csv(load_languages()[code], report_on(["Ann"])).decode("utf-8-sig")
    assert list(csv.reader(StringIO(content), delimiter=mark))[1][:2] == ["1", "Ann"]


def test_the_command_writes_rising_hands_and_then_their_key_on_a_page_for_a4_and_letter(
    tmp_path, capsys
):
    command = ["sheet", "12", "whole", "-o", "a.pdf", "--seed", "1", "--title", "Año 3"]
    assert main(command) == 0
    printed = capsys.readouterr().out
    hands = [tuple(map(int, line.split())) for line in printed.splitlines()]
    scores = [solver.difficulty(cards, whole=True) for cards in hands]
    assert scores == sorted(scores)
    pdf = (tmp_path / "a.pdf").read_bytes()
    first, second, key = texts(pdf)
    assert first.startswith("Año 3")
    assert first.count("= 24") == 10
    assert second.count("= 24") == 2
    answers = [line for line in key.splitlines() if "= 24" in line]
    for number, (cards, line) in enumerate(zip(hands, answers, strict=True), 1):
        answer = line.removeprefix(f"{number}. " + "  ".join(map(str, cards))).partition("=")[0]
        assert solver.check(answer, cards, whole=True)
    box = PdfReader(BytesIO(pdf)).pages[0].mediabox
    assert box.width <= 595.3  # A4's
    assert box.height <= 792  # Letter's
    assert main(command) == 0
    assert capsys.readouterr().out == printed


def test_the_command_takes_a_saved_file_and_names_a_bad_hand(tmp_path, capsys):
    (tmp_path / "hands.csv").write_text("a;b;c;d\r\n3;3;8;8\r\n", "utf-8-sig")
    assert main(["sheet", "--hands", "hands.csv", "-o", "a.pdf"]) == 0
    assert main(["sheet", "whole", "--hands", "hands.csv", "-o", "b.pdf"]) == 2
    assert capsys.readouterr() == (
        "3 3 8 8\n",
        "make24: Line 2: 3;3;8;8 · 3 3 8 8 can't make 24 with whole numbers.\n",
    )
    assert not (tmp_path / "b.pdf").exists()
