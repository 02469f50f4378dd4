"""How a match looks in its chat: its standings, and the rounds of one with a hand each."""

from dataclasses import dataclass, replace

from bot.chat import views
from bot.chat.outgoing.messages import Again, Button, ButtonData, Key, Kind, Message
from bot.features.modes.fitted import FittedMatch
from bot.features.modes.kinds import Match
from bot.features.modes.picture import MOST_ROWS, RoundPicture
from bot.game.facts import Ending, GameOver, HandOver
from bot.game.people import Names
from bot.game.round import Round
from bot.text.feedback import cap_note
from bot.text.language import Language
from bot.text.markup import (
    LONGEST_CAPTION,
    LONGEST_MESSAGE,
    at_most,
    cards_text,
    count_that_fit,
    dotted,
    equation,
    left_to_right,
    level_name,
    lines,
    name,
    seconds,
    signed,
    steps_text,
)

_PODIUM_SHOWN = 10
_RANKS_IN_A_ROW = 7
_ROOM_FOR_MORE = 30  # for the line that says how many did not fit


@dataclass(frozen=True)
class DealMeIn(ButtonData):
    prefix = "join"


def deal_me_in(_: Language) -> Button:
    return DealMeIn().button(_("🙋 Deal me in"))


def deal(
    _: Language,
    mode: FittedMatch,
    round_: Round,
    names: Names,
    *,
    with_picture: bool,
    hears_everything: bool,
) -> Message:
    """The deal has a line for each player, with a mark once they have finished."""
    rules = mode.rules
    title = _round_title(_, mode, mode.played + 1)
    task = _("Make {target} from your own cards", target=rules.target)
    level = level_name(_, mode.level) if mode.level else None
    terms = dotted(
        task, level, views.stakes(_, mode), seconds(_, round_.time_limit), steps_text(_, rules)
    )
    how = (
        _("Type your answer, or tap the keys.")
        if hears_everything
        else _("Reply to this message, or tap the keys.")
    )
    invitation = _("Tap Deal me in to join, or to see which cards are yours.")
    advice = f"<i>{how} {invitation}</i>"
    heading = f"🃏 <b>{title}</b>\n{terms}"
    rows = [_player_row(_, round_, person_id, names) for person_id in round_.own_hands]
    # A picture cannot follow those who join, and most do so in a first round with one player.
    is_drawn = with_picture and (1 if mode.played else 2) <= len(rows) <= MOST_ROWS
    if round_.is_photo:
        parts = [left_to_right(part) for part in (lines(heading, "", "", advice), *rows)]
        rows = at_most(_, rows, count_that_fit(parts, LONGEST_CAPTION - _ROOM_FOR_MORE) - 1)
    hands = tuple(
        (names.get(person_id) or _("A player"), own.hand.cards)
        for person_id, own in round_.own_hands.items()
    )
    picture = RoundPicture(title, task, hands, language=_.code) if is_drawn else None
    ranks = [Key(round_.id, rank).button(rank) for rank in map(str, rules.ranks)]
    _cards, *signs = views.keypad(_, round_, may_pass=True)
    keys = (*views.in_rows(ranks, _RANKS_IN_A_ROW), *signs, (deal_me_in(_),))
    html = lines(heading, "", *rows, "" if rows else None, advice)
    return Message(html, Kind.DEAL, keys, picture)


def progress(
    _: Language, mode: FittedMatch, round_: Round, names: Names, *, hears_everything: bool
) -> Message:
    """Rewrite the deal."""
    message = deal(_, mode, round_, names, with_picture=False, hears_everything=hears_everything)
    return replace(
        message, kind=Kind.PROGRESS, edits=round_.message_id, edits_caption=round_.is_photo
    )


def result(_: Language, mode: FittedMatch, over: HandOver, names: Names) -> Message | None:
    """The last round's result comes with the standings, and a round without players has none."""
    is_last = over.ending is Ending.STOPPED or mode.played == mode.length or mode.is_abandoned
    if is_last or not over.round.own_hands:
        return None
    sits_out = over.round.own_hands.keys() - mode.players
    html = lines(
        _outcome(_, mode, over.round, names, sits_out),
        _("<i>💤 marks who now sits out. To play again, tap Deal me in.</i>") if sits_out else None,
        leader(_, mode, names),
    )
    return views.result(html, deal_me_in(_))


def ending(_: Language, mode: Match, over: GameOver, names: Names, words: str) -> list[Message]:
    """A match ends with its standings. Those of a crowd may need a message of their own."""
    if mode.is_abandoned and mode.played < mode.length:
        title = _("🏁 <b>Match over</b>: nobody tried the last two hands")
    else:
        title = _("🏁 <b>Match stopped</b>") if over.was_stopped else _("🏁 <b>Match over</b>")
    is_fitted = isinstance(mode, FittedMatch)
    rows = views.podium(_, mode.standings(names), over.ratings, counts_solved=is_fitted)
    kind = "" if is_fitted or over.room.is_private else "first"
    again = Again("match", " ".join(f"{mode.length} {kind} {words}".split()))
    html = lines(title, *(rows if is_fitted else at_most(_, rows, _PODIUM_SHOWN)))
    standings = views.result(html, again.button(_("Another match")))
    if not (isinstance(mode, FittedMatch) and over.after and over.after.round.own_hands):
        return [standings]
    last = _outcome(_, mode, over.after.round, names, set())
    both = lines(last, "", html)
    if count_that_fit([left_to_right(both)], LONGEST_MESSAGE):
        return [replace(standings, html=both)]
    return [views.result(last), standings]


def leader(_: Language, mode: Match, names: Names) -> str | None:
    places = mode.standings(names)
    if len(places) < 2 or mode.played == mode.length or places[1].number == 1:
        return None
    line = places[0].line
    points = _.plural("{n} point", "{n} points", line.points)
    return dotted(_("In the lead: {name}", name=name(_, line.name)), points)


def _round_title(_: Language, mode: Match, number: int) -> str:
    return _("Round {number} of {count}", number=number, count=mode.length)


def _player_row(_: Language, round_: Round, person_id: int, names: Names) -> str:
    mark = " ✅" if person_id in round_.solved_in else " ⏭" if person_id in round_.benched else ""
    cards = cards_text(round_.own_hands[person_id].hand.cards)
    return f"{name(_, names.get(person_id))}  <code>{cards}</code>{mark}"


def _outcome(
    _: Language, mode: FittedMatch, round_: Round, names: Names, sits_out: set[int]
) -> str:
    rows = []
    for person_id, own in round_.own_hands.items():
        player = name(_, names.get(person_id))
        if score := mode.scores.get(person_id):
            rows.append(dotted(f"✅ {player}", seconds(_, score.seconds), signed(score.points)))
        else:
            sign = "💤" if person_id in sits_out else "💡"
            way = equation(own.hand.solutions[0], mode.rules.target)
            rows.append(f"{sign} " + _("For {name}: {solution}", name=player, solution=way))
    title = _("<b>Round {number} is over</b>", number=mode.played)
    return lines(title, *rows, cap_note(_, [*mode.scores.values()]))
