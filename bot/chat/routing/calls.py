"""From a message or a press to the handler that it calls for."""

import json
import re
from dataclasses import dataclass, fields, replace

import telegram
from telegram import Chat, Update, User

from bot.chat.feature import ChatFeatures, Route
from bot.chat.incoming import reading
from bot.chat.incoming.reading import Invocation
from bot.chat.outgoing.messages import Again
from bot.chat.playing import notices
from bot.chat.playing.context import ChatContext
from bot.chat.playing.request import Request
from bot.chat.playing.runs import RunInChat
from bot.chat.routing import naming
from bot.game.moves import might_be_move
from bot.play import tables
from bot.play.context import NotReady
from bot.play.refusals import Refused
from bot.storage.documents import adapter_for
from bot.storage.events import Timer
from bot.text.language import translatable
from bot.text.markup import lines
from bot.text.reading.words import as_move
from bot.text.refusals import for_example

_POINTER = translatable("Try /practice, send me cards like <code>3 3 8 8</code>, or see /help.")
_POINTER_IN_A_GROUP = translatable(
    "I play the 24 game. /help explains it, and I can solve cards like <code>3 3 8 8</code>."
)
_MOST_SUGGESTED = 3

RETRY_TIMER = "retry"
_SECONDS_BEFORE_ASSUMING_A_CRASH = 10


@dataclass(frozen=True, slots=True)
class Call:
    """A route, with the argument that a message or a press gives it."""

    route: Route
    argument: object = None
    words: str = ""
    """The command or the button's data, from which a postponed call is found again."""
    is_surely_ours: bool = True

    @property
    def is_plain_text(self) -> bool:
        return self.route in (_PLAIN_TEXT, _SAID_TO_THE_BOT)

    async def make(self, request: Request) -> None:
        route = self.route
        context = request.context
        request.may_complain = self.is_surely_ours or not route.is_common
        request.is_addressed = self.is_surely_ours
        if not (route.is_play or request.is_press or request.has_allowance):
            return
        if context.chat.is_private or not self.is_plain_text:  # a group's win needs no more reads
            await request.find_language()
        await self._catch_up(request)
        try:
            async with context.all_or_nothing():
                _require_rights(request, route)
                await route.handler(request, self.argument)
        except Refused as refused:
            await request.explain(refused, route.example)
        except NotReady as wanted:
            postpone(request, self.words, wanted)

    async def _catch_up(self, request: Request) -> None:
        """Note the sender's name and presence and the time, even if the request is refused."""
        context, person = request.context, request.person
        if person:
            await context.store.people.rename(person)
        if person and self.route.deals and not request.in_private:
            context.store.members.note_sighting(context.chat.id, person.id, context.now)
        # A press has no date. After downtime, its time of receipt could end a hand that an answer
        # later in the backlog had won, so it moves no clock.
        if not request.is_press:
            await tables.tick(context, context.room, request.at)


def _require_rights(request: Request, route: Route) -> None:
    if route.needs_a_group and request.context.chat.is_private:
        raise Refused(notices.GROUPS_ONLY)
    if route.is_for_admins:
        require_admin(request)


def require_admin(request: Request) -> None:
    """Telegram is asked about rights only for a route whose access is not `Access.ANYONE`."""
    if request.is_admin is None:
        raise Refused("I couldn't check your rights just now. Please try again.")
    if not request.is_admin:
        raise Refused("Only an admin can do that.")


def call_in(update: Update, features: ChatFeatures, me: User) -> Call | None:
    """There is no call in ordinary chat, or in whatever else is none of the bot's business."""
    if update.callback_query:
        return button_call(update.callback_query.data or "", features)
    message = update.message
    if message and message.text and reading.is_first_hand(message):
        return _text_call(message, features, me)
    has_content = message and (message.text or message.effective_attachment)
    if message and has_content and message.chat.type == Chat.PRIVATE:
        return Call(_TELL, _POINTER)
    return None


def button_call(data: str, features: ChatFeatures) -> Call:
    for kind, route in features.buttons.items():
        if pressed := kind.read(data):
            return Call(route, pressed, data)
    again = Again.read(data)
    if (
        again
        and (command := features.commands.get(again.command))
        and (command.deals or command.is_offered)
    ):
        return Call(command, again.argument, data)
    return Call(_TELL, notices.STALE_BUTTON)


def _text_call(message: telegram.Message, features: ChatFeatures, me: User) -> Call | None:
    text = reading.typed_text(message)
    is_private = message.chat.type == Chat.PRIVATE
    command = reading.invocation_in(text)
    names = reading.usernames_of(me)
    if command is None:
        text, mentions = re.subn(rf"@(?:{'|'.join(names)})\b", "", text, flags=re.IGNORECASE)
        quoted = reading.quoted_in(message)
        is_reply = bool(quoted and quoted.from_user and quoted.from_user.id == me.id)
        return _words_call(
            text, features, is_for_the_bot=is_private or bool(mentions), is_reply=is_reply
        )
    if command.bot_name and command.bot_name.lower() not in names:
        return None
    is_surely_ours = is_private or bool(command.bot_name)
    if call := _command_call(command, features):
        return replace(call, is_surely_ours=is_surely_ours)
    if not is_surely_ours:
        return None
    meant = naming.command_in(command.name, features.commands)  # as for /scores
    call = meant and _command_call(meant._replace(argument=command.argument), features)
    return call or Call(_TELL, notices.UNKNOWN_COMMAND)


def _words_call(
    text: str, features: ChatFeatures, *, is_for_the_bot: bool, is_reply: bool
) -> Call | None:
    """A reply to the bot is often talk among players, so only a question is sure of an answer."""
    move, is_addressed = as_move(text), is_for_the_bot or is_reply
    is_move = might_be_move(move)
    if is_addressed and not is_move and (command := naming.command_in(text, features.commands)):
        return _command_call(command, features)
    if is_for_the_bot or (is_reply and naming.is_asking(text)):
        return Call(_SAID_TO_THE_BOT, move)
    tests = [each.may_be_question for each in features if each.may_be_question and is_reply]
    is_heard = is_move or any(test(move) for test in tests)
    return Call(_PLAIN_TEXT, move, is_surely_ours=is_reply) if is_heard else None


def _command_call(command: Invocation, features: ChatFeatures) -> Call | None:
    words = f"/{command.name} {command.argument}"
    name, _, rest = command.argument.partition("-")
    if command.name == "start" and name in features.links:  # as a link to the bot sends it
        return Call(features.links[name], rest, words)
    route = features.commands.get(command.name)
    return Call(route, command.argument, words) if route else None


async def _offer_text(request: Request, text: str) -> bool:
    for feature in request.context.bot.features:
        if feature.on_text and await feature.on_text(request, text):
            return True
    return False


async def _answer_text(request: Request, text: str) -> None:
    """Text that no feature uses gets the commands that it names, or else a pointer."""
    if await _offer_text(request, text):
        return
    await request.find_language()
    features, is_private = request.context.bot.features, request.context.chat.is_private
    if named := naming.commands_named_in(text, features.listed_commands(is_private=is_private)):
        rows = features.explained(request.language, named[:_MOST_SUGGESTED])
        example = features.commands[named[0]].example if len(named) == 1 else ""
        await request.say(lines(*rows, for_example(request.language, example) if example else None))
    elif await RunInChat.live(request):
        await request.tell("Your hand is waiting. Type an answer, or try /hint or /skip.")
    else:
        await request.tell(_POINTER if is_private else _POINTER_IN_A_GROUP)


_PLAIN_TEXT = Route(_offer_text, is_play=True)
_SAID_TO_THE_BOT = Route(_answer_text, is_play=True)
_TELL = Route(Request.tell)


# By the time of a retry it is too late for a toast, so a press is answered as a message is.
_NOT_KEPT = ("context", "own_language", "is_press")
_KEPT = {each.name: each.type for each in fields(Request) if each.name not in _NOT_KEPT}


def postpone(request: Request, words: str, wanted: NotReady) -> None:
    """Keep the whole request in a timer until its hands are drawn. A sender has one at a time."""
    context = request.context
    kept = {
        name: adapter_for(shape).dump_python(getattr(request, name), mode="json")
        for name, shape in _KEPT.items()
    }
    payload = json.dumps(kept | {"words": words}, ensure_ascii=False)
    timer = Timer.in_room(context.room, RETRY_TIMER, context.now + _SECONDS_BEFORE_ASSUMING_A_CRASH)
    subject = f"{timer.subject}:{request.sender_id}"
    fire_when_ready(context, replace(timer, subject=subject, payload=payload), wanted)


async def on_retry(context: ChatContext, timer: Timer) -> None:
    kept = json.loads(timer.payload or "")
    words = kept.pop("words")
    values = {
        name: adapter_for(_KEPT[name]).validate_python(kept[name])
        for name in kept.keys() & _KEPT.keys()
    }
    features = context.bot.features
    command = reading.invocation_in(words)
    if call := _command_call(command, features) if command else button_call(words, features):
        await call.make(Request(context, **values))


def fire_when_ready(context: ChatContext, timer: Timer, wanted: NotReady) -> None:
    context.store.timers.set(timer)
    context.store.after_commit(lambda: context.bot.fire_when_ready(timer, wanted))
