"""/settings and its buttons."""

from bot.chat.playing import starting
from bot.chat.playing.request import Request
from bot.chat.views import notices
from bot.features.settings import choices, views
from bot.features.settings.buttons import Choose
from bot.game.dealing import Order
from bot.text.rule_words import read_asked


async def settings(request: Request, argument: str) -> None:
    """Words after it set the chat's rules, for which the panel has only the usual choices."""
    context = request.context
    if argument:
        asked = read_asked(argument, context.chat.rules)
        asked.refuse_rest()
        if not await starting.draw(request, Order(asked.rules)):
            return
        await context.change_chat(rules=asked.rules, level=asked.level or context.chat.level)
    await show_panel(request)


async def show_panel(request: Request, pressed: object = None) -> None:
    context = request.context
    if request.player is None and not context.chat.bot_is_admin:
        # A press names the real user, whose hidden rights Telegram shows only to an admin.
        await request.tell(
            "I can't check an anonymous admin's taps. Make me an admin, or send this as yourself."
        )
        return
    forum_topic = context.topic if request.is_in_forum else None
    await request.show(
        views.panel(request.language, context.chat, context.services.languages, forum_topic)
    )


async def show_languages(request: Request, pressed: object) -> None:
    context = request.context
    await request.show(
        views.language_choice(request.language, context.chat, context.services.languages)
    )


async def choose(request: Request, pressed: Choose) -> None:
    if pressed.setting == "language":
        await _choose_language(request, pressed)
        return
    context, setting = request.context, pressed.setting
    offered = choices.offered(request).get(setting, ())
    values = {Choose.of(setting, value): value for value in offered}
    if pressed not in values:
        await request.tell(notices.STALE_BUTTON)
        return
    if not choices.is_chosen(context.chat, setting, values[pressed]):
        await context.change_chat(**choices.changes_for(context.chat, setting, values[pressed]))
        await show_panel(request)
    await request.tell(notices.SAVED)


async def _choose_language(request: Request, pressed: Choose) -> None:
    context, languages = request.context, request.context.services.languages
    if pressed.choice in languages:
        await context.set_language(pressed.choice, is_chosen=True)
    elif context.chat.is_private and pressed == Choose.of("language", None):
        await context.set_language(languages.closest(request.language_code).code, is_chosen=False)
    else:
        await request.tell(notices.STALE_BUTTON)
        return
    await show_panel(request)
    await request.tell(notices.SAVED)
