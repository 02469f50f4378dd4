"""Whether practice fits its players: the share that each solves after their first ten hands.

python -m tools.simulate_practice [SEED]

A simulated player solves a hand with a chance that falls with its difficulty. Players differ in
where it falls, and in how sharply, which the estimate does not know. They do not learn.
"""

import sys
from collections.abc import Iterator
from dataclasses import dataclass
from math import exp
from random import Random
from statistics import mean

import solver
from bot.features.practice.play import Plan
from bot.game.dealing import shuffled_hands
from bot.game.hand import STANDARD
from bot.game.history import PlayedHand, played_hand
from bot.game.round import Round

SETTLING_HANDS = 10
WANTED = (0.65, 0.90)
ABILITIES = (0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0, 1.1, 1.2, 1.4, 1.6)
SPREADS = (0.06, 0.12, 0.2)


@dataclass(frozen=True)
class Pupil:
    ability: float
    spread: float

    def chance(self, difficulty: float) -> float:
        return 1 / (1 + exp((difficulty - self.ability) / self.spread))

    def plays(self, round_: Round, rng: Random) -> Round:
        chance = self.chance(round_.hand.difficulty or 0)
        if rng.random() < (1 - chance) / 4:
            round_ = round_.after_hint(1)
        seconds = rng.lognormvariate(3, 0.5) * (1.5 - chance)
        return round_.after_solving(1, seconds) if rng.random() < chance else round_


def practise(pupil: Pupil, hands: int, rng: Random) -> Iterator[PlayedHand]:
    plan, history = Plan().knowing([]), []
    for played in range(hands):
        hand = plan.next_hand(played, rng)
        round_ = pupil.plays(Round(played, hand, 900, dealt_at=0), rng)
        history.append(played_hand(round_, 1, 1, "practice", now=60))
        plan = plan.after(hand, played + 1, history[-1])
        yield history[-1]


def share_solved(pupil: Pupil, rng: Random, sittings: int = 10, hands: int = 60) -> float:
    played = (list(practise(pupil, hands, rng))[SETTLING_HANDS:] for _ in range(sittings))
    return mean(it.is_solved for history in played for it in history)


def main() -> int:
    rng, failures = Random(int(sys.argv[1]) if sys.argv[1:] else 24), 0
    scores = sorted(filter(None, map(solver.difficulty, shuffled_hands(STANDARD, rng))))
    easiest, hardest = mean(scores[:50]), mean(scores[-50:])
    print(f"The deck's 50 easiest hands are at {easiest:.2f}, its 50 hardest at {hardest:.2f}.")
    print("ability", *(f"spread {spread:<4}" for spread in SPREADS), sep="  ")
    for ability in ABILITIES:
        cells = []
        for pupil in (Pupil(ability, spread) for spread in SPREADS):
            share = share_solved(pupil, rng)
            is_beyond_deck = pupil.chance(easiest) < 0.75 or pupil.chance(hardest) > 0.75
            is_fit = WANTED[0] <= share <= WANTED[1]
            failures += not (is_fit or is_beyond_deck)
            cells.append(
                f"{share:4.0%} {'' if is_fit else 'deck' if is_beyond_deck else 'UNFIT':6}"
            )
        print(f"{ability:7.1f}", *cells, sep="  ")
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main())
