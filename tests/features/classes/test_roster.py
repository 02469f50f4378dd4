from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.features.classes.roster import read_roster
from bot.play.refusals import Refused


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
        ("ann\tlee\nbob\tray", "ann lee|bob ray"),
        ("1 王小明\t男\n2 张伟\t女", "王小明|张伟"),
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
        ("Surname\tHouse\nLee\tOak\nRay\tElm", ["Lee", "Ray"]),
        ("Pupil 1: Ann Lee\nPupil 2: Bob Ray", ["Ann Lee", "Bob Ray"]),
    ],
)
def test_what_stands_beside_a_name_is_no_part_of_it(pasted, names):
    assert read_roster(pasted).names == names
