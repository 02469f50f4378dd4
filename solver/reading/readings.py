"""All that a message may mean, where a mark has two meanings or words stand around."""

import re
from collections.abc import Iterator
from itertools import chain

from solver.limits import MAX_CARDS, Extra
from solver.reading.fractions import with_plain_fractions
from solver.reading.marks import EMPHASIS, plain_characters, plain_marks
from solver.reading.spelling import spell_out
from solver.reading.verdict import MAX_LENGTH

# Meanings multiply, so these keep any text quick.
_MOST_CHARACTERS_IN_READINGS = 10 * MAX_LENGTH
_MOST_CHARACTERS_IN_VERSIONS = 4 * MAX_LENGTH

_NUMBERED_LINE = re.compile(r"^\d[)、]", re.MULTILINE)
_BULLET = re.compile(r"^ *(?:[-–—*] +|[•·・] *)", re.MULTILINE)
_FRACTION_AS_RESULT = re.compile(r"= ?(\d+/\d+)")
_FACTORIAL = re.compile(r"(= ?\d+!(?! ?[-+*/x]))|(?<=[\d)])!")  # after a result, it is a cheer
_BARE_ARITHMETIC = re.compile(r"(?!.*\d \d)[-+*/()=\d ]+")
_SECOND_MEANINGS = {
    re.compile(r"(?<=\d)[,،](?=\d)"): ".",
    re.compile("、"): ":",  # the slash key, on a Chinese keyboard
    re.compile("・"): ":",  # and on a Japanese one
    re.compile("—"): "--",  # what some keyboards make of two hyphens
    re.compile(r",(?= ?(?:times|multiplied|divided|[乘除*×/÷]))"): " then ",
    EMPHASIS: r"\2",
}


def versions_of(text: str) -> list[str]:
    """The text in plain marks, usual meanings first. Each gives a mark one meaning throughout."""
    return [it for meant in with_plain_fractions(text) for it in _versions_of(meant)]


def _versions_of(text: str) -> list[str]:
    plain = plain_characters(text)
    if re.match(r"1[)、].*\n2[)、]", plain):
        plain = _NUMBERED_LINE.sub("", plain)
    versions = [plain]
    if len(_BULLET.findall(plain)) > 1:  # a single dash is a minus
        versions.append(_BULLET.sub("", plain))
    for mark, meaning in _SECOND_MEANINGS.items():
        versions += [mark.sub(meaning, version) for version in versions if mark.search(version)]
    most = 1 + _MOST_CHARACTERS_IN_VERSIONS // (1 + len(plain))
    return [plain_marks(version) for version in versions[:most]]


def usual_reading(version: str) -> str:
    """The one to explain if none is right."""
    spelled = spell_out(version)
    is_cheer = re.search(r"= ?\d+!$", spelled)
    return spelled.removesuffix("!") if is_cheer else spelled


def readings_of(versions: list[str], extras: frozenset[Extra] = frozenset()) -> Iterator[str]:
    """Each once, likeliest first."""
    if Extra.FACTORIALS in extras:  # a `$` is not taken for punctuation, and no version has one
        versions = [_FACTORIAL.sub(lambda it: it[1] or "$", version) for version in versions]
    seen, length = set(), 0
    for spelled in chain.from_iterable(map(_arithmetic_in, versions)):
        for reading in _with_fractions_as_results(spelled.removesuffix("!").replace("$", "!")):
            if reading not in seen:
                seen.add(reading)
                length += len(reading)
                yield reading
            if length > _MOST_CHARACTERS_IN_READINGS:
                return


def _arithmetic_in(version: str) -> Iterator[str]:
    if _BARE_ARITHMETIC.fullmatch(version):
        return iter([spell_out(version)])
    # Its patterns take longer to compile than all the rest of `make24 check` takes to run.
    from solver.reading.prose import arithmetic_in

    return arithmetic_in(version)


def _with_fractions_as_results(spelled: str) -> Iterator[str]:
    """After `3-8/3=1/3`, `8/1/3` may divide by the third."""
    yield spelled
    for fraction in _FRACTION_AS_RESULT.findall(spelled)[:MAX_CARDS]:
        yield re.sub(rf"/ ?{fraction}(?!\d)", f"/({fraction})", spelled)
