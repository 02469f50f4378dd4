"""The moves that every table and run shares: answers, keys, /skip, /stop and /again."""

from bot.chat.outgoing.backlog import DEAL_AND_RESULT
from bot.chat.outgoing.messages import Again, Key, Kind, Message
from bot.chat.playing import notices
from bot.chat.playing.request import Request
from bot.chat.playing.runs import RunInChat
from bot.chat.routing.calls import button_call
from bot.features.modes import match_moves
from bot.features.modes.fitted import FittedMatch
from bot.features.race import chat as race
from bot.game import round
from bot.game.hand import Hand
from bot.game.moves import Heard, hear, might_be_move
from bot.game.round import Round, is_key
from bot.game.scoring import Feat, Score
from bot.game.table import PastHand, Table, seconds_until_anyone_may_skip
from bot.play import tables
from bot.play.refusals import Refused
from bot.text.feedback import draft, feedback
from bot.text.markup import lines
from bot.text.reading.words import as_move
from solver import Verdict, read_answer

_JUST_TOO_LATE = "👏"
_ANONYMOUS_REMEMBERED = 20


async def on_text(request: Request, text: str, *, is_command: bool = False) -> bool:
    """Play the text if it is a move, and return whether it was one."""
    if playing := await RunInChat.current(request):
        if playing.is_live or playing.run.is_ahead_of_chat:
            return await playing.hear(text, is_command=is_command)
        is_move = is_command or might_be_move(text)
        if is_move and not playing.run.played:
            await playing.show_again()
            return True
        if is_command or (is_move and _uses_cards_of(playing.run.previous, text)):
            raise Refused(notices.HAND_IS_OVER)
        return False
    table = await request.context.table()
    # In private, every message counts as a reply to the deal.
    deal_id = table.round.message_id if table.round and request.context.chat.is_private else None
    replies_to = request.quoted_id or deal_id
    heard = hear(
        table, request.sender_id, text, request.at, is_command=is_command, replies_to=replies_to
    )
    match heard:
        case Verdict() if request.in_private:
            await _work_alone(request, table.live, text)
        case Verdict():
            await _play(request, heard)
        case Heard.CLAIM:
            await _play(request, None)
        case Heard.NOT_THEIRS:
            await request.react(match_moves.NOT_COUNTED, Kind.MARK)
        case PastHand():
            await _applaud(request, heard)
        case Heard.CHAT if _wants_to_join(request, table, text):
            raise match_moves.under_way(request)
        case Heard.CHAT if is_command:
            raise Refused(notices.HAND_IS_OVER if table.past else notices.NO_HAND)
    return heard is not Heard.CHAT


async def answer(request: Request, argument: str) -> None:
    if not argument:
        raise Refused("Put your answer after it, like this: <code>/a (1+2+3)*4</code>")
    await on_text(request, as_move(argument), is_command=True)


def _wants_to_join(request: Request, table: Table, text: str) -> bool:
    is_open = request.is_addressed and isinstance(table.mode, FittedMatch)
    return is_open and match_moves.asks_to_join(text)


def _uses_cards_of(hand: Hand | None, text: str) -> bool:
    return hand is not None and (read := read_answer(text)) is not None and read.cards == hand.cards


async def _work_alone(request: Request, round_: Round, text: str) -> None:
    context, judged = request.context, round.judge(round_, text)
    if isinstance(judged, Verdict):
        await _play(request, judged)
        return
    await tables.take_step(context, context.room, judged)
    await request.say(feedback(request.language, judged, round_.hand.rules.target))


async def _play(request: Request, verdict: Verdict | None) -> None:
    """Play an answer, or with no verdict, a claim that there is no solution."""
    context, person = request.context, request.person
    if person is None:
        await _explain_anonymity_once(request)
        return
    live = (await context.table()).live
    if verdict is None:
        turn = await tables.claim_no_solution(context, context.room, person, request.at)
    else:
        turn = await tables.answer(context, context.room, person, verdict, request.at)
    if verdict is not None and not live.is_shared:
        await match_moves.mark(request, turn, verdict)
        return
    if not context.chat.is_private:
        turn = await tables.ration_explanation(context, turn, person)
    is_announced = isinstance(turn.feedback, Score) and turn.feedback.feat is not Feat.FALSE_CLAIM
    if turn.feedback is not None and not is_announced:
        await request.find_language()
        html = feedback(request.language, turn.feedback, live.hand.rules.target)
        await request.reply(Message(html, Kind.FEEDBACK), tag=live.id)


async def _applaud(request: Request, past: PastHand) -> None:
    if person := request.person:
        await tables.credit_late_answer(
            request.context, request.context.room, person, past, request.at
        )
    await request.react(_JUST_TOO_LATE, Kind.APPLAUSE)


async def _explain_anonymity_once(request: Request) -> None:
    told = request.context.chat.told_anonymous
    if request.sender_id not in told and request.has_allowance:
        remembered = (*told, request.sender_id)[-_ANONYMOUS_REMEMBERED:]
        await request.context.change_chat(told_anonymous=remembered)
        await request.tell(notices.ANONYMOUS)


async def press(request: Request, pressed: Key) -> None:
    context, room, key = request.context, request.context.room, pressed.key
    if playing := await RunInChat.with_round(request, pressed.round_id):
        await playing.press(key)
        return
    if (playing := await RunInChat.current(request)) and playing.run.is_ahead_of_chat:
        await playing.catch_up()
        return
    table = await context.table()
    round_, person = table.round, request.person
    heading = None
    assert person
    if round_ is None or round_.id != pressed.round_id or round_.is_overdue(request.at):
        raise Refused(notices.HAND_IS_OVER)
    if not round_.is_shared:
        await match_moves.press(request, round_, key)
        return
    if key == Key.HINT and not table.mode.takes_claims:
        request.is_alert = True
        turn = await tables.hint(context, room, person)
    elif key == Key.CLAIM and table.mode.takes_claims:
        turn = await tables.claim_no_solution(context, room, person, request.at)
    elif is_key(key, round_.hand.cards):
        drafted, turn = await tables.press_key(context, room, person, key, request.at)
        heading = draft(request.language, drafted.draft) if drafted.is_complete else None
    else:
        raise Refused(notices.STALE_BUTTON)
    assert turn.feedback is not None
    text = feedback(request.language, turn.feedback, round_.hand.rules.target)
    await request.say(lines(heading, text))


async def skip(request: Request, argument: str) -> None:
    if playing := await RunInChat.for_a_move(request):
        await playing.pass_hand()
        return
    context = request.context
    table = await context.table()
    if table.round is None:
        raise Refused(notices.without_a_hand(table))
    if not table.round.is_shared:
        await match_moves.skip(request, table.round)
        return
    wait = seconds_until_anyone_may_skip(table.round, request.at)
    is_untried = not (table.round.was_tried or table.round.participants - {request.sender_id})
    if wait and not (_runs_games(request) or (is_untried and table.starter == request.sender_id)):
        raise Refused(
            "Anyone can skip it in {seconds} s. Until then, only an admin can.", seconds=wait
        )
    if not wait or _may_cut_short(request):
        await tables.skip(context, context.room, request.person)


async def stop(request: Request, argument: str) -> None:
    """Stop the game at the table, or else the player's run, or else the group's race."""
    context = request.context
    table = await context.table()
    if table.is_busy:
        if not (_runs_games(request) or table.starter == request.sender_id):
            raise Refused(notices.STOP_NOT_ALLOWED)
        if _may_cut_short(request):
            await tables.stop(context, context.room, request.person)
    elif playing := await RunInChat.live(request):
        await playing.pause()
    elif not await race.stop(request):
        raise Refused(notices.NO_HAND)


def _runs_games(request: Request) -> bool:
    """Admins and channels may skip and stop. A channel gets no more, as anyone can post as one."""
    return bool(request.is_admin) or request.person is None


def _may_cut_short(request: Request) -> bool:
    """Ending a hand early is charged, since doing so in a loop would spend the group's budget."""
    return bool(request.is_admin) or request.spend(DEAL_AND_RESULT)


async def next_hand(request: Request, argument: str) -> None:
    if request.may_complain or not argument:
        await again(request, argument)


async def again(request: Request, argument: str) -> None:
    """Do what the latest Next or Again button would."""
    context = request.context
    if playing := await RunInChat.live(request):
        await playing.show_again()
    else:
        call = button_call(context.chat.last_game or str(Again("24")), context.bot.features)
        await call.route.handler(request, call.argument)
