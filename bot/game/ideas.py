"""The idea behind a solution, as a teacher would name it: "make 3 and 8", or "25 − 1"."""

from solver import Expression

FRACTION = "fraction"


def idea_of(solution: Expression) -> str:
    """The idea is `FRACTION`, or else the last step that changes anything, such as `25-1`."""
    if any(step.result.denominator > 1 for step in solution.steps):
        return FRACTION
    made = (step for step in reversed(solution.steps) if step.result == solution.value)
    step = next((it for it in made if it.result not in (it.left, it.right)), solution.steps[-1])
    left, right = step.left, step.right
    if step.operator in "+*":  # one idea, whichever way round it is written
        left, right = sorted((left, right), reverse=step.operator == "+")
    return f"{left}{step.operator}{right}"
