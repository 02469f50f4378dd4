"""How a single hand, a match and a hunt look in their chat: deals, results and endings."""

from collections.abc import Sequence

from bot.chat import views
from bot.chat.outgoing.messages import Again, Message
from bot.features.modes.play import Hunt, Match, OpenMatch, Single
from bot.game.facts import Dealt, Ending, GameOver, HandOver, ScoresGathered
from bot.game.hand import Hand, Rules
from bot.game.mode import Mode
from bot.game.people import Names
from bot.game.scoring import Milestone, Score
from bot.text.feedback import cap_note, no_solution
from bot.text.language import Language, translatable
from bot.text.markup import (
    arithmetic,
    at_most,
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

_PODIUM_SHOWN = 10
_RUNNERS_UP_SHOWN = 10  # a caption holds 1,024 characters
_WAYS_SHOWN = 3
_WAYS_SHOWN_ABOVE_A_DEAL = 2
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
    terms = [*_terms(_, mode, round_.hand), _stakes(_, mode), seconds(_, round_.time_limit)]
    notes = [] if hears_everything else [_("<i>Reply to this message, or tap the keys.</i>")]
    if isinstance(mode, OpenMatch):
        notes += [_("<i>Tap your answer on the keys. It stays hidden, so everyone can score.</i>")]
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


def _stakes(_: Language, mode: Mode) -> str:
    """Say why a game does not count. For one that counts, the text is empty."""
    if mode.is_chosen:
        return _("Chosen hand, no points")
    if mode.counts:
        return ""
    if mode.outcome:
        return _("Other rules, no points for the board")
    return _("Other rules, no points")


def scores(_: Language, gathered: ScoresGathered, names: Names) -> Message:
    """Announce scores that did not end the hand: a hunt's finds, or an open match's first win."""
    mode = gathered.mode
    if isinstance(mode, Hunt):  # as a reply, which may expire, since the result lists every find
        left = len(mode.missing(gathered.round.hand))
        still = _.plural("🔎 {n} solution left", "🔎 {n} solutions left", left)
        return Message(lines(*_finds(_, mode, gathered.scores, names), still))
    assert isinstance(mode, OpenMatch)
    (first,) = gathered.scores
    if mode.shown:
        rest = _("For {count} s more, a different solution scores half.", count=mode.seconds_open)
    else:
        rest = _("For {count} s more, any right answer scores half.", count=mode.seconds_open)
    return views.result(lines(_headline(_, mode, first, names), _milestone(_, first), rest))


def result(_: Language, over: HandOver, names: Names) -> Message:
    mode, rules = over.mode, over.round.hand.rules
    match mode:
        case Single():
            again = Again("24", _words_to_repeat(mode, rules)).button(_("Next"))
            return views.result(outcome(_, over, names), again)
        case OpenMatch():
            return views.result(_open_outcome(_, mode, over, names))
        case Match():
            return views.result(lines(outcome(_, over, names), _leader(_, mode, names)))
        case Hunt():
            again = Again("hunt", _words_to_repeat(mode, rules)).button(_("Another hunt"))
            return views.result(_hunt_outcome(_, mode, over, names), again)
    return views.result(outcome(_, over, names))


def ending(_: Language, over: GameOver, names: Names) -> Message | None:
    """A match ends with a podium. Other games end with their last result."""
    mode = over.mode
    if not isinstance(mode, Match):
        return None
    if mode.is_abandoned and mode.played < mode.length:
        title = _("🏁 <b>Match over</b>: nobody tried the last two hands")
    else:
        title = _("🏁 <b>Match stopped</b>") if over.was_stopped else _("🏁 <b>Match over</b>")
    rows = at_most(_, views.podium(_, mode.standings(names), over.ratings), _PODIUM_SHOWN)
    kind = "" if isinstance(mode, OpenMatch) or over.room.is_private else "first"
    words = f"{mode.length} {kind} {_words_to_repeat(mode, mode.rules)}"
    again = Again("match", " ".join(words.split())).button(_("Another match"))
    return views.result(lines(title, *rows), again)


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


def _open_outcome(_: Language, mode: OpenMatch, over: HandOver, names: Names) -> str:
    """This goes above the next deal, so it uses no <code>, which there marks the new hand."""
    hand, first = over.round.hand, mode.first_score
    ways = list(hand.solutions)
    if first and first.expression:
        ways = [first.expression, *_other_ways(hand, first.expression)]
    runners_up = [
        f"{name(_, names.get(score.person_id))} {signed(score.points)}" for score in mode.scores[1:]
    ]
    return lines(
        _headline(_, mode, first, names) if first else _unsolved(_, over),
        _milestone(_, first) if first and over.round.closes_at is None else None,
        f"✅ {dotted(*at_most(_, runners_up, _RUNNERS_UP_SHOWN))}" if runners_up else None,
        *(f"{arithmetic(way)} = {hand.rules.target}" for way in ways[:_WAYS_SHOWN_ABOVE_A_DEAL]),
        cap_note(_, mode.scores),
        _leader(_, mode, names),
    )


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


def _leader(_: Language, mode: Match, names: Names) -> str | None:
    places = mode.standings(names)
    if len(places) < 2 or mode.played == mode.length or places[1].number == 1:
        return None
    line = places[0].line
    points = _.plural("{n} point", "{n} points", line.points)
    return dotted(_("In the lead: {name}", name=name(_, line.name)), points)


def _finds(_: Language, hunt: Hunt, finds: Sequence[Score], names: Names) -> list[str | None]:
    rows = (
        f"✅ <code>{arithmetic(find.expression)}</code> {name(_, names.get(find.person_id))}"
        + (f" {signed(find.points)}" if hunt.gives_points else "")
        for find in finds
    )
    return [*rows, cap_note(_, finds)]


def _words_to_repeat(mode: Single | Match | Hunt, rules: Rules) -> str:
    return words_for(rules if mode.has_other_rules else None, mode.asked_level)
