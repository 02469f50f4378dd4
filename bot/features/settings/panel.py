"""/settings and its buttons."""

from bot.chat.playing.request import Request
from bot.chat.views import notices
from bot.features.settings import choices, views
from bot.features.settings.views import Choose
from bot.play.profiles import choose_rules
from bot.play.refusals import Refused
from bot.text.language import load_languages
from bot.text.rule_words import read_rule_words


async def settings(request: Request, argument: str) -> None:
    """Show the panel. Words after the command set rules that the panel has no button for."""
    context = request.context
    if argument:
        asked = read_rule_words(argument, context.profile.rules)
        asked.refuse_rest()
        context.profile = await choose_rules(context, context.chat.id, asked.rules)
        await context.change_chat(level=asked.level or context.chat.level)
    await show_panel(request)


async def show_panel(request: Request, pressed: object = None) -> None:
    context = request.context
    if request.person is None and not context.chat.bot_is_admin:
        # A press names the real user, whose hidden rights Telegram shows only to an admin.
        raise Refused(
            "I can't check an anonymous admin's taps. Make me an admin, or send this as yourself."
        )
    await request.show(views.panel(request.language, context.chat, context.profile))


async def show_section(request: Request, pressed: views.ShowSection) -> None:
    context, _ = request.context, request.language
    topic = context.room.topic if request.is_in_forum else None
    await request.show(views.choices(_, context.chat, context.profile, pressed.section, topic))


async def show_languages(request: Request, pressed: object) -> None:
    context = request.context
    await request.show(views.language_choice(request.language, context.chat, context.profile))


async def choose(request: Request, pressed: Choose) -> None:
    if pressed.setting == "language":
        await _choose_language(request, pressed)
        return
    context, setting = request.context, pressed.setting
    offered = choices.offered(request).get(setting, ())
    values = {Choose.of(setting, value): value for value in offered}
    if pressed not in values:
        raise Refused(notices.STALE_BUTTON)
    value, rules = values[pressed], context.profile.rules
    if not choices.is_chosen(context.chat, rules, setting, value):
        if setting in choices.RULES:
            await context.change_profile(rules=choices.rules_with(rules, setting, value))
        else:
            await context.change_chat(**{setting: value})
        await show_section(request, views.ShowSection(views.section_with(setting)))
    await request.tell(notices.SAVED)


async def _choose_language(request: Request, pressed: Choose) -> None:
    context, languages = request.context, load_languages()
    if pressed.choice in languages:
        await context.set_language(pressed.choice, is_chosen=True)
    elif context.chat.is_private and pressed == Choose.of("language", None):
        await context.set_language(languages.closest(request.language_code).code, is_chosen=False)
    else:
        raise Refused(notices.STALE_BUTTON)
    await show_panel(request)
    await request.tell(notices.SAVED)
