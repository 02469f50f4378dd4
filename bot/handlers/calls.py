"""From a message or a press to the handler that it calls for."""

import re
from dataclasses import dataclass

import telegram
from telegram import Chat, Update

from bot.game.listening import might_be_move
from bot.handlers import routes
from bot.handlers.messages import invocation_in, is_first_hand, typed_text
from bot.handlers.request import Request
from bot.handlers.routes import Access, Route
from bot.views import notices


@dataclass(frozen=True, slots=True)
class Call:
    route: Route
    arguments: tuple[str, ...] = ()

    async def make(self, request: Request) -> None:
        route, context = self.route, request.context
        if not (route.is_play or request.is_press or request.has_allowance):
            return
        if request.player and route is not routes.PLAIN_TEXT:  # an attempt notes the name itself
            await context.store.players.rename(request.player)
        if route.access is Access.GROUP_ADMIN and context.chat.is_private:
            await request.tell(notices.GROUPS_ONLY)
        elif route.is_for_admins and request.is_admin is None:
            await request.tell(notices.RIGHTS_UNKNOWN)
        elif route.is_for_admins and not request.is_admin:
            await request.tell(notices.ADMINS_ONLY)
        else:
            await route.handler(request, *self.arguments)


def call_in(update: Update, bot_name: str) -> Call | None:
    """`None` for ordinary chat, and for whatever else is none of the bot's business."""
    if update.callback_query:
        return _button_call(update.callback_query.data or "")
    if update.message and update.message.text and is_first_hand(update.message):
        return _text_call(update.message, bot_name)
    return None


def _button_call(data: str) -> Call:
    for pattern, route in routes.BUTTONS.items():
        if found := re.fullmatch(pattern, data, re.ASCII):
            return Call(route, found.groups())
    return Call(routes.UNKNOWN_BUTTON)


def _text_call(message: telegram.Message, bot_name: str) -> Call | None:
    text = typed_text(message)
    command = invocation_in(text)
    if command is None:
        text = re.sub(rf"@{bot_name}\b", "", text, flags=re.IGNORECASE)
        return Call(routes.PLAIN_TEXT, (text,)) if might_be_move(text) else None
    if command.bot_name and command.bot_name.lower() != bot_name.lower():
        return None
    if command.name in routes.COMMANDS:
        return Call(routes.COMMANDS[command.name], (command.argument,))
    is_surely_ours = command.bot_name or message.chat.type == Chat.PRIVATE
    return Call(routes.UNKNOWN_COMMAND) if is_surely_ours else None
