"""Any order of moves, in any mode, keeps the table's promises."""

from collections import Counter
from dataclasses import replace

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

import solver
from bot.features.modes.kinds import Hunt, Match, Single
from bot.game import moves
from bot.game.chat import Room
from bot.game.facts import Attempted, Dealt, Ending, GameOver, HandOver
from bot.game.hand import Hand
from bot.game.people import Contender, Ineligible
from bot.game.table import Table, end_hand, show, start, stop, tick
from bot.storage.games import games

HANDS = [Hand.of(cards) for cards in ((1, 2, 3, 4), (1, 2, 6, 10), (3, 3, 5, 10))]
GAMES = [
    (Single(), HANDS[:1]),
    (Single(is_real_deck=True), [Hand.of((1, 1, 1, 1))]),
    (Single(is_real_deck=True), HANDS[:1]),
    (Match(3), HANDS),
    (Hunt(), HANDS[1:2]),
]
USERS = st.sampled_from([7001, 7002, 7003])
CONTENDERS = st.builds(
    Contender,
    USERS,
    st.sampled_from([None, None, None, Ineligible.PEEKED]),
)


def has_hand(machine):
    return machine.table.round is not None


class Play(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.table, self.now, self.games = Table(Room(-1)), 0.0, 0
        self.seen = Counter()
        self.ideas_scored = set()

    def take(self, turn):
        round_, self.table = self.table.round, turn.table
        for fact in turn.facts:
            self.seen[type(fact)] += 1
            if isinstance(fact, Attempted) and fact.score and fact.score.points >= 0:
                self.check_score(round_, fact.score)

    def check_score(self, round_, score):
        hand = round_.hand
        assert 0 <= score.seconds <= round_.time_limit
        assert score.person_id not in round_.benched
        assert solver.check(score.expression, hand.cards) if score.expression else not hand.level
        idea = tuple(hand.is_same_idea(each, score.expression) for each in hand.solutions)
        assert (round_.id, idea) not in self.ideas_scored
        self.ideas_scored.add((round_.id, idea))

    @precondition(lambda self: not self.table.is_busy)
    @rule(game=st.sampled_from(GAMES), starter=USERS)
    def begin(self, game, starter):
        self.games += 1
        ids = {"starter": starter, "first_round_id": 100 * self.games}
        self.take(start(self.table, *game, time_limit=30, now=self.now, **ids))

    @precondition(has_hand)
    @rule()
    def deal_arrives(self):
        deadline = self.table.round.deadline
        self.take(show(self.table, self.table.round.id, 1, self.now))
        assert self.table.round.deadline == (deadline or self.now + 30)

    @rule(seconds=st.sampled_from([1, 4, 29, 60]))
    def time_passes(self, seconds):
        self.now += seconds
        self.take(tick(self.table, self.now))
        assert self.table.due_at is None or self.table.due_at > self.now

    @precondition(has_hand)
    @rule(who=CONTENDERS, choice=st.integers(0, 5))
    def answer(self, who, choice):
        hand, before = self.table.round.hand, self.table
        texts = [*hand.solutions, "-".join(map(str, hand.cards))]
        verdict = solver.check(texts[choice % len(texts)], hand.cards)
        self.take(moves.answer(self.table, who, verdict, self.now))
        assert not who.ineligible or self.table == before

    @precondition(lambda self: has_hand(self) and self.table.mode.takes_claims)
    @rule(who=CONTENDERS)
    def claim(self, who):
        self.take(moves.claim_no_solution(self.table, who, self.now))

    @precondition(lambda self: has_hand(self) and not self.table.mode.takes_claims)
    @rule(user=USERS, key=st.sampled_from("(-+<"))
    def hint_and_tap(self, user, key):
        self.take(moves.take_hint(self.table, user))
        self.table = replace(self.table, round=self.table.round.after_key(user, key)[0])

    @precondition(has_hand)
    @rule()
    def skip(self):
        self.take(end_hand(self.table, Ending.SKIPPED, self.now))

    @rule()
    def stop(self):
        self.take(stop(self.table, self.now))
        assert not self.table.is_busy

    @rule(user=USERS)
    def forget(self, user):
        assert (str(user) in self.stored()) == (user in self.table.person_ids)
        self.table = self.table.without(user)
        assert str(user) not in self.stored()

    def stored(self):
        return games.c.state.type.process_bind_param(self.table, None)

    @invariant()
    def every_deal_and_every_game_ends_once(self):
        assert self.seen[Dealt] == self.seen[HandOver] + has_hand(self)
        assert self.games == self.seen[GameOver] + self.table.is_busy

    @invariant()
    def a_game_waits_only_for_a_timer_or_for_its_deal(self):
        is_dealing = has_hand(self) and self.table.round.shown_at is None
        assert is_dealing or (self.table.due_at is not None) == self.table.is_busy

    @invariant()
    def it_is_read_back_as_it_was(self):
        assert games.c.state.type.process_result_value(self.stored(), None) == self.table


TestPlay = Play.TestCase
TestPlay.settings = settings(max_examples=40, stateful_step_count=40)
