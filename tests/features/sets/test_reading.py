from contextlib import suppress
from datetime import UTC, date, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.features.sets.classes.roster import read_roster
from bot.features.sets.reading import read_chosen, read_terms
from bot.game.rules import STANDARD, Rules
from bot.play.refusals import Refused
from solver import Level
from tests.stage import ADMIN

NOW = datetime(2026, 3, 4, 12, tzinfo=UTC)  # a Wednesday
HANDS = ((1, 2, 3, 4), (3, 3, 8, 8), (1, 5, 10, 12))


def read(text):
    return read_terms(text, STANDARD, NOW)


@pytest.mark.parametrize(
    "text",
    [
        "1 2 3 4, 3 3 8 8, 1 5 10 12",
        "1 2 3 4;3 3 8 8;A 5 10 Q;",
        "1,2,3,4; 3,3,8,8; 1,5,10,12",
        "1234, 3388, A510Q.",
        "1|2|3|4, 3|3|8|8, 1|5|10|12",
        "1-2-3-4, 3-3-8-8, 1-5-10-12",
        "(1, 2, 3, 4), (3, 3, 8, 8), (1, 5, 10, 12)",
        "１ ２ ３ ４，３ ３ ８ ８、１ ５ １０ １２",
        "1、2、3、4；3、3、8、8；1、5、10、12",
        "1 2 3 4 = 24\n3 3 8 8 = 24\n1 5 10 12 = 24",
        "1\t2\t3\t4\r\n\t\t\t\r\n3\t3\t8\t8\r\n1\t5\t10\t12\r\n",
        "1 2 3 4\t3 3 8 8\t1 5 10 12",
        "Card 1\tCard 2\tCard 3\tCard 4\n1\t2\t3\t4\n3\t3\t8\t8\n1\t5\t10\t12",
        "No. A B C D\n1 1 2 3 4\n2 3 3 8 8\n3 1 5 10 12",
        "a,b,c,d,no\n1,2,3,4,1\n3,3,8,8,2\n1,5,10,12,3",
        "Cards\tNote\n1 2 3 4\twarm up\n3 3 8 8\tweek 2\nA 5 10 Q\teasy",
        "#\thand\n1\t1 2 3 4\n2\t3388\n3\t1 5 10 12",
        "Week 3 homework\n\n序号,题目\n1,1 2 3 4\n2,3 3 8 8\n3,1 5 10 12",
        "Hands sorted by level\n1 2 3 4\n3 3 8 8\n1 5 10 12",
        "1. 1 2 3 4\n2) 3, 3, 8, 8\n(3) 1 5 10 12",
        "1、1 2 3 4\n2、3 3 8 8\n3、1 5 10 12",
        "Hand 1: 1 2 3 4\nHand 2: 3 3 8 8\n第3题：1 5 10 12",
        "- 1 2 3 4\n• 3 3 8 8\n* 1 5 10 12",
        '"a";"b";"c";"d"\n"1";"2";"3";"4"\n3.0;3.0;8.0;8.0\n1;5;10;12;;',
        '"1,2,3,4"\n"3,3,8,8"\n"1,5,10,12"',
        "| a | b | c | d |\n|---|---|---|---|\n| 1 | 2 | 3 | 4 |\n|3|3|8|8|\n|1|5|10|12|",
    ],
)
def test_hands_are_read_however_they_are_listed(text):
    wish = read(text)
    assert (wish.order.chosen, wish.order.rules, wish.title) == (HANDS, STANDARD, "")


def test_a_column_headed_as_numbers_is_never_a_card():
    assert read("No,x,y,z\n1,2,3,4\n2,1,3,8").order.chosen == ((2, 3, 4), (1, 3, 8))


def test_hands_that_happen_to_count_up_are_not_taken_for_numbered_rows():
    assert read("1 2 3 4\n2 3 4 5").order.chosen == ((1, 2, 3, 4), (2, 3, 4, 5))
    assert read("5 cards\n1 2 3 4 5\n2 3 4 5 6").order.chosen[1] == (2, 3, 4, 5, 6)


@pytest.mark.parametrize("text", ["whole =36 1 2 3 6, 2 3 5 7", "1 2 3 6\n2 3 5 7 to 36 whole"])
def test_rules_go_before_or_after_chosen_hands(text):
    order = read(text).order
    assert (order.rules, order.chosen) == (Rules(36, whole=True), ((1, 2, 3, 6), (2, 3, 5, 7)))


def test_a_count_draws_hands():
    order = read("10 easy whole 1-9").order
    assert (order.rules, order.levels) == (Rules(highest=9, whole=True), (Level.EASY,) * 10)
    assert read("4").order.levels == tuple(Level)


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("1 2 3 x\n3 3 8 8", "1 2 3 x"),
        ("1 2 x y\n3 3 8 8", "1 2 x y"),
        ("1 2 3 4, 3 3 8", "3 3 8"),
        ("1 2 3 4, 5", "5"),
        ("1 2 3 4, 3 3 8\n1 5 10 12", "1 2 3 4, 3 3 8"),
        ("1,2,3,4\n3,#N/A,8,8", "3,#N/A,8,8"),
        ("1 2 3 4\nsoon\n3 3 8 8", "soon"),
        ("1 2 3 4 = 36, 3 3 8 8", "1 2 3 4 = 36"),
        ("1 2 3 4 3 3 8 8", "1 2 3 4 3 3 8 8"),
        ("1 2 3 4, 11234", "11234"),
        ("1 2 3 4," * 51, "51"),
        ("51", "51"),
        (",2026:", ",2026:"),
        ("0", "0"),
        ("10 eazy", "eazy"),
        ("10 until 4/5", "4/5"),
        ("10 until 2026-03-03", "2026-03-03"),
        ("10 until 2026-02-30", "2026-02-30"),
        ("10 until whenever", "whenever"),
        ("10 title " + "x" * 61, "x" * 61),
    ],
)
def test_what_cannot_be_read_is_named(text, named):
    with pytest.raises(Refused) as raised:
        read(text)
    assert raised.value.values["word"] == named


@pytest.mark.parametrize(
    "written",
    ["2026-03-13", "2026/3/13", "13.3.2026", "3/13", "13 March", "Mar 13th", "3月13日", "9 days"],
)
def test_a_closing_date_is_read_as_people_write_it(written):
    wish = read(f"until {written} 1 2 3 4, 3 3 8 8")
    assert (wish.deadline.day, wish.order.chosen) == (date(2026, 3, 13), HANDS[:2])


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ('5 "Hard 1-9, by Ann" until Friday', "Hard 1-9, by Ann"),
        ("“Week 3” due fri, 5 hands", "Week 3"),
        ("5 until Friday title: Step by step", "Step by step"),
        ("5 Title Step by step, until Friday", "Step by step"),
        ("5题 截止周五 标题：三年级", "三年级"),
        ('5 "3A" until Friday', "3A"),
    ],
)
def test_a_title_is_quoted_or_follows_its_word(text, title):
    wish = read(text)
    assert (wish.title, wish.deadline.day, len(wish.order.levels)) == (title, date(2026, 3, 6), 5)


PIECES = ["1", "3 3 8 8", "13", "k", "until", "title", "whole", "=", "fri", *' ,;\t\n."-/)月']


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=14).map("".join))
def test_any_text_is_read_or_refused(text):
    with suppress(Refused):
        order = read(text).order
        assert 1 <= len(order.chosen or order.levels) <= 50
        assert len({len(cards) for cards in order.chosen}) <= 1


TWO = ((1, 2, 3, 4), (3, 3, 8, 8))


@pytest.mark.parametrize(
    "text",
    [
        "No,Cards,Score\n1,1 2 3 4,5\n2,3 3 8 8,10",
        "Level,Cards\nWarm-up,1 2 3 4\nTricky,3 3 8 8",
        "| Level | Cards |\n|---|---|\n| Warm-up | 1 2 3 4 |\n| Tricky | 3 3 8 8 |",
        "1 2 3 4,1*2*3*4\n3 3 8 8,8/(3-8/3)",
        "A\tB\tC\tD\tAnswer\n1\t2\t3\t4\t1*2*3*4\n3\t3\t8\t8\t8/(3-8/3)",
        "A B C D Answer\n1 2 3 4 (1 + 2 + 3) × 4 = 24\n3 3 8 8 8 ÷ (3 − 8 ÷ 3) = 24",
        "Answer,A,B,C,D\n1*2*3*4,1,2,3,4\n8/(3-8/3),3,3,8,8",
        "Level,A,B,C,D,Set on,Seconds\nEasy,1,2,3,4,2026-03-01,4.5\nHard,3,3,8,8,2026-03-02,61.5",
        'Cards,Note\n1 2 3 4,"Warm up,\nthen 5 6 7 8"\n3 3 8 8,Hard',
        "1) 1 2 3 4, 1*2*3*4\n2) 3 3 8 8, 8/(3-8/3)",
        "1, 2, 3, 4, 1*2*3*4\n3, 3, 8, 8, 8/(3-8/3)",
        "1. 1 2 3 4 | easy\n2. 3 3 8 8 | hard",
        "1、2、3、4，1*2*3*4\n3、3、8、8，8/(3-8/3)",
        "Hand 1: 1 2 3 4, 1*2*3*4\nHand 2: 3 3 8 8, 8/(3-8/3)",
        "题目；答案\n1 2 3 4；1×2×3×4\n3 3 8 8；8÷（3－8÷3）",
    ],
)
def test_the_other_columns_of_a_table_are_no_cards(text):
    assert read_chosen(text, STANDARD).chosen == TWO


@pytest.mark.parametrize("gap", ["\t", " "])
def test_one_hand_may_have_its_answer_beside_it(gap):
    text = "A B C D Answer\n1 2 3 4 1*2*3*4".replace(" ", gap)
    assert read_chosen(text, STANDARD).chosen == TWO[:1]


def test_figures_beside_the_hands_are_no_hands():
    rows = [f"{rank}\t1 2 3 {rank % 13 + 1}\t4.4\t99.2%\t4.67\t1" for rank in range(1, 24)]
    assert len(read_chosen("\n".join(rows), STANDARD).chosen) == 23


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Cards Points\n1 2 3 4 5\n3 3 8 8 10", "Line 2: 1 2 3 4 5 has a fifth number"),
        ("A\tB\tC\tD\tAnswer", "put the hands on the lines below it"),
        ("1O 1O 4 4\n1 2 3 4", "1O 1O 4 4"),
        ("1 2 3 4\n" * 6 + "9 1 5 1", "Line 7: 9 1 5 1"),
    ],
)
async def test_a_refusal_gives_the_line_as_it_was_typed(caller, text, said):
    body = {"nonce": "0123456789abcdef", "hands": text}
    status, refusal = await caller(ADMIN).send("POST", "sets", body)
    assert status == 422
    assert said in refusal["message"]


@pytest.mark.parametrize(
    "text",
    [
        "Ann Li\nBo",
        "\ufeffName\r\n\r\n Ann  Li \r\nBo\r\n",
        "Ann Li, Bo",
        "Pupils: Ann Li; Bo",
        "1. Ann Li\n2. Bo",
        "5B Maths\n- Ann Li\n- Bo\nTotal: 2",
        "Class 5B\nTeacher: Ms Wu\nName\nAnn Li\nBo",
        "No\tFirst name\tSurname\tClass\n1\tAnn\tLi\t3B\n2\tBo\t\t3B",
        "| # | Student's name |\n|---|---|\n| 1 | Ann Li |\n| 2 | Bo |",
        "Student list,,\n1,Ann Li,5B\n2,Bo,5B",
        "Name\tScore\nAnn Li\t9\nBo\t8\nTotal\t17",
        "No,Name,No,Name\n1,Ann Li,2,Bo",
        "Name\tClass\nAnn Li\t5B\n\nClass 5C\nName\tClass\nBo\t5C",
        'Name,Notes\nAnn Li,"Sits at the front,\nby Cy"\nBo,',
        "Parent's name;Child;Teacher name\nCy Li;Ann Li;Ms Wu\nDi Ray;Bo;Ms Wu",
        "Ann Li,ann@school.example\nBo,bo@school.example",
        "Ann Li <ann@school.example>, Bo <bo@school.example>",
        "Ann Li\t5B\tF\nBo\t5B\tM",
        "Year 4\tAnn Li\nYear 4\tBo",
        "Ann Li\tStudent\nBo\tStudent",
    ],
)
def test_names_are_read_however_they_are_pasted(text):
    assert read_roster(text).names == ["Ann Li", "Bo"]


CANVAS = """Student,ID,SIS User ID,SIS Login ID,Section,Quiz 1 (101),Current Score
,,,,,Manual Posting,
    Points Possible,,,,,10.00,(read only)
"Lee, Ann",1,s1,alee,5B,9.00,90.00
"Ray, Bob",2,s2,bray,5B,,
"Student, Test",3,,5f1c,5B,,
"""
MOODLE = """"First name","Last name","ID number",Institution,"Email address","Course total (Real)"
Ann,Lee,,,a@example.com,9.00
Bob,Ray,,,b@example.com,-
"""
CLASSROOM = """Last Name,First Name,Email Address,Fractions
Date,,,4 Mar 2026
Points,,,100
Class average,,,90
Lee,Ann,a@example.com,90
Ray,Bob,b@example.com,
"""


@pytest.mark.parametrize(
    "text",
    [
        CANVAS,
        MOODLE,
        CLASSROOM,
        "firstname,lastname\nAnn,Lee\nBob,Ray",
        "Surname\tForename\nLee\tAnn\nRay\tBob",
        "username,firstname,lastname,email\nalee,Ann,Lee,a@x.example\nbray,Bob,Ray,b@x.example",
        "alee,Ann,Lee,a@x.example\nbray,Bob,Ray,b@x.example",
        "Pupil name\tGender\nAnn Lee\tF\nBob Ray\tM",
        "Name\tSurname\nAnn\tLee\nBob\tRay",
        "Name\tSurname\nAnn Lee\tLee\nBob Ray\tRay",
        "STUDENT_LAST_NAME;STUDENT_FIRST_NAME\nLee;Ann\nRay;Bob",
        "Student\nLee, Ann\nRay, Bob",
        "Student,ID\nLee, Ann,1\nRay, Bob,2",
        "Lee, Ann\nRay, Bob",
        "Lee, Ann\t5B\nRay, Bob\t5B",
        "Ann\tLee\nBob\tRay",
        "Vorname,Nachname,E-Mail\nAnn,Lee,a@x.example\nBob,Ray,b@x.example",
    ],
)
def test_an_export_gives_each_pupils_whole_name(text):
    assert read_roster(text).names == ["Ann Lee", "Bob Ray"]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Apellido(s);Nombre;Dirección de correo\nLópez;Ana;a@x.example", "Ana López"),
        ("Primer apellido\tSegundo apellido\tNombre\nLópez\tGil\tAna", "Ana López Gil"),
        ("N.º\tApellidos y nombre\tSexo\n1\tLópez Gil, Ana\tM", "Ana López Gil"),
        ("Turma 5B\nNº;Nome do(a) aluno(a);Sexo\n1;João Silva;M", "João Silva"),
        ("Nombre,Primer apellido,Segundo apellido\nAna,Gil,Gil", "Ana Gil Gil"),
        ("Sobrenome,Nome\nSilva,João", "João Silva"),
        ("No\tNISN\tNama Peserta Didik\tL/P\n1\t0123\tSiti Aminah\tP", "Siti Aminah"),
        ("Nama akhir,Nama depan\nAminah,Siti", "Siti Aminah"),
        ("№;Ф.И.О. учащегося;Класс\n1;Иванова Анна;5Б", "Иванова Анна"),
        ("Фамилия\tИмя\tОтчество\nИванова\tАнна\tПетровна", "Анна Петровна Иванова"),
        ("ردیف\tنام خانوادگی\tنام\tنام پدر\n۱\tاحمدی\tمریم\tعلی", "مریم احمدی"),
        ("نام و نام‌خانوادگی،کلاس\nمریم احمدی،۵", "مریم احمدی"),
        ("五年级二班名单\n序号 姓名 性别\n1 王小明 男", "王小明"),
        ("名,姓氏,电子邮件地址\n小明,王,w@x.example", "王小明"),
        ("座號\t學生姓名 Name\t性別\n1\t陳小安\t女", "陳小安"),
    ],
)
def test_headings_are_known_in_every_language(text, name):
    assert read_roster(text).names == [name]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Ama, Bo, Cy\nDi, Ed", "Ama|Bo|Cy|Di|Ed"),
        ("Ann Lee, Bob Ray\nCy Fox, Di Wu", "Ann Lee|Bob Ray|Cy Fox|Di Wu"),
        ("Ama\tBo\tCy", "Ama|Bo|Cy"),
        ("Ama\t5B\tF", "Ama"),
        ("王小明 李小华 陈小安", "王小明|李小华|陈小安"),
        ("王小明　王　芳　李小华\n陈小安 张伟", "王小明|王芳|李小华|陈小安|张伟"),
        ("欧阳 娜娜\n王小明\n王 芳", "欧阳娜娜|王小明|王芳"),
        ("1、王小明\n2、张伟", "王小明|张伟"),
        ("1 王小明 男\n2 张伟 女", "王小明|张伟"),
        ("María Fernanda López García", "María Fernanda López García"),
        ("Ann\tL\nAnn\tR", "Ann L|Ann R"),
        ("Ama\tRed\nBo\tRed\nCy\tRed", "Ama|Bo|Cy"),
        ("Ann Lee\nMartin King, Jr.", "Ann Lee|Martin King Jr."),
        ('Ann\n"Bo\nCy', 'Ann|"Bo|Cy'),
        ("Guru\nПол\nGiven\nDan", "Guru|Пол|Given|Dan"),
        ("Student 1\nStudent 2", "Student 1|Student 2"),
        ("1001\tAma\n998\tBo\n999\tCy", "Ama|Bo|Cy"),
        ("班小松\n王芳\n张伟", "班小松|王芳|张伟"),
        ("101\n102", "101|102"),
    ],
)
def test_a_list_with_no_heading_is_read_by_what_it_holds(text, names):
    assert read_roster(text).names == names.split("|")


def test_the_lines_with_no_pupil_are_accounted_for():
    assert read_roster("Class 5B\nName,ID\nPoints Possible,\nAnn,1\n,2").left_out == [
        "Class 5B",
        "Points Possible",
        "2",
    ]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "1 to {most} pupils"),
        ("Ann\n" * 61, "1 to {most} pupils"),
        ("Ann\n" + "x" * 65, "too long for a name"),
        ("Name\n", "no pupil's name"),
        ("username,firstname,lastname,email", "no pupil's name"),
        ("ID,Section\n1,Maths\n2,Art", "no pupil's name"),
        ("Student,ID\nPoints Possible,", "no pupil's name"),
    ],
)
def test_a_list_past_its_limits_is_refused(text, said):
    with pytest.raises(Refused) as raised:
        read_roster(text)
    assert said in raised.value.text


ROSTER_PIECES = ["Name", "Surname", "Class", "Ann", "王", "5B", "a@b.c", *' ,;|\t\n\r".:']


@given(st.lists(st.sampled_from(ROSTER_PIECES) | st.text(max_size=3), max_size=14).map("".join))
def test_any_list_gives_names_or_is_refused(text):
    with suppress(Refused):
        assert all(read_roster(text).names)


@pytest.mark.parametrize(
    ("pasted", "names"),
    [
        ("Student\tName\n1041\tAnn Lee\n1042\tBob Ray", ["Ann Lee", "Bob Ray"]),
        ("Teacher:\tMs Li\nAnn Lee\t5B\nBob Ray\t5B", ["Ann Lee", "Bob Ray"]),
        ("Name,Class\nAnn Lee,Oak,late\nBob Ray,Elm", ["Ann Lee", "Bob Ray"]),
        ("Pupil 1: Ann Lee\nPupil 2: Bob Ray", ["Ann Lee", "Bob Ray"]),
    ],
)
def test_what_stands_beside_a_name_is_no_part_of_it(pasted, names):
    assert read_roster(pasted).names == names
