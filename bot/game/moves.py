"""What a player can do about the live hand. Every function here needs a table that has one."""

from dataclasses import replace

import solver
from bot.game import keypad
from bot.game.outcomes import Attempted, Drafted, Ending, Hinted, Repeated
from bot.game.players import Contender, Ineligible
from bot.game.round import Round, omit
from bot.game.scoring import CLAIM_POINTS, MAX_HINTS, Feat, Score
from bot.game.table import Table, Turn, end_hand
from solver import Verdict

EXPLANATIONS_FOR_A_PLAYER = 3
EXPLANATIONS_FOR_A_HAND = 6


def answer(table: Table, who: Contender, verdict: Verdict, now: float) -> Turn:
    if ineligible := _ineligibility(table, who):
        return Turn(table, feedback=ineligible)
    table = _tried(table, who)
    solution = verdict.expression
    if solution is None:
        return Turn(table, (Attempted(table.mode, who.player),), verdict)
    if earlier := table.mode.earlier_score(solution):
        return Turn(table, feedback=Repeated(earlier))
    round_ = _live(table)
    seconds = round_.seconds_at(now)
    points = table.mode.worth(solution, seconds, round_.hints.get(who.player.id, 0))
    score = Score(who.player, Feat.ANSWER, round_.cards, str(solution), seconds, points)
    return _win(table, who, score, now)


def claim_no_solution(table: Table, who: Contender, now: float) -> Turn:
    if ineligible := _ineligibility(table, who):
        return Turn(table, feedback=ineligible)
    table = _tried(table, who)
    round_ = _live(table)
    score = Score(who.player, Feat.CLAIM, round_.cards, None, round_.seconds_at(now), CLAIM_POINTS)
    if solver.solve_one(round_.cards) is None:
        return _win(table, who, score, now)
    penalty = replace(score, feat=Feat.FALSE_CLAIM, points=-CLAIM_POINTS)
    table = replace(table, round=replace(round_, benched=round_.benched | {who.player.id}))
    return Turn(table, (Attempted(table.mode, who.player, penalty),), penalty)


def tap(table: Table, user_id: int, key: str) -> tuple[Turn, Verdict | None]:
    """One key. The verdict comes when that completes the draft, which is then cleared."""
    round_ = _live(table)
    before = round_.drafts.get(user_id, ())
    draft = keypad.tap(before, key, round_.cards)
    if draft is None:
        return Turn(table, feedback=Drafted(before, key_fitted=False)), None
    is_complete = keypad.is_complete(draft, round_.cards)
    drafts = omit(round_.drafts, user_id) | ({} if is_complete else {user_id: draft})
    table = replace(table, round=replace(round_, drafts=drafts))
    verdict = solver.check("".join(draft), round_.cards) if is_complete else None
    return Turn(table, feedback=Drafted(draft, key_fitted=True)), verdict


def take_hint(table: Table, user_id: int) -> Turn:
    round_ = _live(table)
    taken = min(round_.hints.get(user_id, 0) + 1, MAX_HINTS)
    table = replace(table, round=replace(round_, hints=round_.hints | {user_id: taken}))
    solution = table.mode.hinted_solution(round_.cards)
    return Turn(table, feedback=Hinted(solution, taken, costs_points=table.mode.counts))


def ration_explanation(turn: Turn, user_id: int) -> Turn:
    """Spend one of the hand's explanations on a refusal, or drop it if none is left."""
    if not isinstance(turn.feedback, Verdict | Ineligible):
        return turn
    round_ = _live(turn.table)
    given = round_.explanations
    own = given.get(user_id, 0)
    is_owed = (
        isinstance(turn.feedback, Ineligible) and not own
    )  # or a right answer would meet silence
    is_spent = own >= EXPLANATIONS_FOR_A_PLAYER or sum(given.values()) >= EXPLANATIONS_FOR_A_HAND
    if is_spent and not is_owed:
        return replace(turn, feedback=None)
    round_ = replace(round_, explanations=given | {user_id: own + 1})
    return replace(turn, table=replace(turn.table, round=round_))


def _win(table: Table, who: Contender, score: Score, now: float) -> Turn:
    if not table.mode.counts:
        score = replace(score, points=0)
    elif who.is_capped:
        score = replace(score, points=0, is_capped=True)
    table = replace(table, mode=table.mode.after_score(score, now))
    is_over = table.mode.is_hand_over(score.cards)
    turn = end_hand(table, Ending.WON, now, score) if is_over else Turn(table)
    return Turn(turn.table, (Attempted(table.mode, who.player, score), *turn.outcomes), score)


def _ineligibility(table: Table, who: Contender) -> Ineligible | None:
    if who.player.id in _live(table).benched:
        return Ineligible.BENCHED
    # A chosen hand counts for nothing, so even its chooser may solve it.
    return who.ineligible if table.mode.counts else None


def _tried(table: Table, who: Contender) -> Table:
    round_ = replace(_live(table), was_tried=True)
    return replace(table, round=round_, mode=table.mode.after_attempt(who.player))


def _live(table: Table) -> Round:
    assert table.round
    return table.round
