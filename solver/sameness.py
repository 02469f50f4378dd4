"""When two solutions are one idea.

Two links join solutions, and so does any chain of them:

1. They are rearrangements of each other: their `form` is the same.
2. They are rearrangements once the idle parts (`*1`, `/1`, `+0`, `-0`) are dropped.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations

from solver.arranging import arranged_part
from solver.forms import SUM, Form
from solver.ratio import ONE, ZERO, Operator, calculate
from solver.ways import Way

Idea = dict[Form, list[float]]
"""The forms of one idea, each with the efforts of its trees."""


def group_by_idea(ways: Iterable[Way]) -> list[Idea]:
    """Union-find over all of a hand's solutions, which links need because they chain."""
    parent: dict[Form, Form] = {}

    def root(node: Form) -> Form:
        while node in parent:
            node = parent[node]
        return node

    rearrangements: dict[Form, list[float]] = {}
    for own, busy, effort, _, _, _, _ in ways:
        rearrangements.setdefault(own, []).append(effort)
        if busy is not own and (first := root(own)) != (second := root(busy)):
            parent[first] = second
    ideas: dict[Form, Idea] = {}
    for own, alike in rearrangements.items():
        ideas.setdefault(root(own), {})[own] = alike
    return list(ideas.values())


@lru_cache(maxsize=1024)
def stands_alone(solution: Form) -> bool:
    """Whether no rearrangement has an idle part, so that nothing links it to another form.

    An idle part is some of a sum's terms that come to 0, or of a product's factors that come to 1.
    """
    kind, plain, inverted = solution
    operators: tuple[Operator, Operator] = ("+", "-") if kind == SUM else ("*", "/")
    terms = [(operators[0], part) for part in plain] + [(operators[1], part) for part in inverted]
    idle = ZERO if kind == SUM else ONE
    for size in range(1, len(terms)):
        for some in combinations(terms, size):
            value = idle
            for operator, part in some:
                value = calculate(value, operator, arranged_part(part).value)
            if value == idle:
                return False
    return all(map(stands_alone, plain + inverted))
