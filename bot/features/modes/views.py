"""How a hand that a table shares looks in its chat: its deal, its result, and the game's end."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat import views
from bot.chat.outgoing.messages import Again, Message
from bot.features.modes import match_views
from bot.features.modes.kinds import Hunt, Match, Single
from bot.game.facts import Dealt, Ending, GameOver, HandOver, ScoresGathered
from bot.game.hand import Hand, Rules
from bot.game.mode import Mode
from bot.game.people import Names
from bot.game.scoring import Milestone, Score
from bot.text.feedback import cap_note
from bot.text.language import Language, translatable
from bot.text.markup import (
    arithmetic,
    cards_text,
    dotted,
    equation,
    level_name,
    lines,
    more,
    name,
    seconds,
    signed,
)
from bot.text.reading.rules import words_for
from bot.text.verdicts import no_solution

_WAYS_SHOWN = 3
_UNSOLVED = {
    Ending.TIMED_OUT: translatable("⌛ Time's up for <b>{hand}</b>"),
    Ending.SKIPPED: translatable("⏭ Skipped <b>{hand}</b>"),
    Ending.STOPPED: translatable("⏹ Stopped at <b>{hand}</b>"),
}
_MILESTONES = {
    Milestone.FIRST_WIN: translatable("🌟 A first win here!"),
    Milestone.TOP_OF_THE_WEEK: translatable("🔝 That takes the top of the week!"),
    Milestone.PERSONAL_BEST: translatable("⚡ A personal best!"),
}


def deal(_: Language, dealt: Dealt, *, with_picture: bool, hears_everything: bool) -> Message:
    mode, round_ = dealt.mode, dealt.round
    terms = [*_terms(_, mode, round_.hand), views.stakes(_, mode), seconds(_, round_.time_limit)]
    how = _("Reply to this message, or tap the keys.")
    notes = [] if hears_everything else [f"<i>{how}</i>"]
    keys = views.keypad(_, round_, takes_claims=mode.takes_claims)
    return views.deal(_, round_, terms, notes, keys, with_picture=with_picture)


def _terms(_: Language, mode: Mode, hand: Hand) -> list[str]:
    level = level_name(_, hand.level) if hand.level else ""
    match mode:
        case Single(is_real_deck=True):
            return [_("Real deck: there may be no solution")]
        case Match():
            return [_("Hand {number} of {count}", number=mode.played + 1, count=mode.length), level]
        case Hunt():
            return [_("Hunt: find all {count} solutions", count=hand.solution_count)]
    return [level]


def finds(_: Language, gathered: ScoresGathered, names: Names) -> Message:
    """Announce a hunt's finds. It is a reply, which may expire, since the result lists them all."""
    hunt = gathered.mode
    assert isinstance(hunt, Hunt)
    left = len(hunt.missing(gathered.round.hand))
    still = _.plural("🔎 {n} solution left", "🔎 {n} solutions left", left)
    return Message(lines(*_finds(_, hunt, gathered.scores, names), still))


def result(_: Language, over: HandOver, names: Names) -> Message:
    mode, rules = over.mode, over.round.hand.rules
    match mode:
        case Single():
            again = Again("24", _words_to_repeat(mode, rules)).button(_("Next"))
            return views.result(outcome(_, over, names), again)
        case Match():
            return views.result(lines(outcome(_, over, names), match_views.leader(_, mode, names)))
        case Hunt():
            again = Again("hunt", _words_to_repeat(mode, rules)).button(_("Another hunt"))
            return views.result(_hunt_outcome(_, mode, over, names), again)
    return views.result(outcome(_, over, names))


def ending(_: Language, over: GameOver, names: Names) -> list[Message]:
    """A match ends with its standings. Other games end with their last result."""
    if not isinstance(mode := over.mode, Match):
        return []
    return match_views.ending(_, mode, over, names, _words_to_repeat(mode, mode.rules))


def with_offer_of_a_match(_: Language, result: Message) -> Message:
    """Next stays the last button, which is the one that /again repeats."""
    offer = _("Three in a row! In a match, everyone gets a hand of their own, to suit their skill.")
    keyboard = ((Again("match").button(_("Play a match")),), *result.keyboard)
    return replace(result, html=lines(result.html, "", offer), keyboard=keyboard)


def outcome(_: Language, over: HandOver, names: Names) -> str:
    """Name the winner and show the other solutions, or show the solutions if nobody won."""
    hand, score = over.round.hand, over.score
    if score is None:
        ways = _ways(_, hand, hand.solutions, hand.solution_count)
        return lines(_unsolved(_, over), *ways or [_("It has no solution.")])
    if score.expression is None:
        body = [no_solution(_, hand.cards, hand.rules)]
    else:
        others = _other_ways(hand, score.expression)
        body = [
            equation(score.expression, hand.rules.target),
            _("Other ways:") if others else _("That's the only way."),
            *_ways(_, hand, others, hand.solution_count - 1),
        ]
    practice = _("practice") if over.room.is_private else None
    title = dotted(_headline(_, over.mode, score, names), practice)
    return lines(title, _milestone(_, score), *body, cap_note(_, [score]))


def _hunt_outcome(_: Language, hunt: Hunt, over: HandOver, names: Names) -> str:
    hand = over.round.hand
    finds = _finds(_, hunt, hunt.finds, names)
    if missed := [equation(way, hand.rules.target) for way in hunt.missing(hand)]:
        return lines(_unsolved(_, over), *finds, _("Missed:"), *missed)
    title = _("🎯 Every solution of <b>{hand}</b> is found!", hand=cards_text(hand.cards))
    return lines(title, *finds)


def _headline(_: Language, mode: Mode, score: Score, names: Names) -> str:
    winner = name(_, names.get(score.person_id))
    return dotted(
        _("🏆 {name} got it in {time}", name=winner, time=seconds(_, score.seconds)),
        signed(score.points) if mode.gives_points else None,
        _("no points") if mode.has_other_rules and not mode.gives_points else None,
    )


def _milestone(_: Language, score: Score) -> str | None:
    return _(_MILESTONES[score.milestone]) if score.milestone else None


def _unsolved(_: Language, over: HandOver) -> str:
    return _(_UNSOLVED[over.ending], hand=cards_text(over.round.hand.cards))


def _other_ways(hand: Hand, found: str) -> list[str]:
    own = next((way for way in hand.solutions if hand.is_same_idea(way, found)), None)
    return [way for way in hand.solutions if way != own]


def _ways(_: Language, hand: Hand, solutions: Sequence[str], count: int) -> list[str]:
    shown = [equation(solution, hand.rules.target) for solution in solutions[:_WAYS_SHOWN]]
    return [*shown, more(_, count - len(shown))] if count > len(shown) else shown


def _finds(_: Language, hunt: Hunt, finds: Sequence[Score], names: Names) -> list[str | None]:
    rows = (
        f"✅ <code>{arithmetic(find.expression)}</code> {name(_, names.get(find.person_id))}"
        + (f" {signed(find.points)}" if hunt.gives_points else "")
        for find in finds
    )
    return [*rows, cap_note(_, finds)]


def _words_to_repeat(mode: Single | Match | Hunt, rules: Rules) -> str:
    return words_for(rules if mode.has_other_rules else None, mode.asked_level)
