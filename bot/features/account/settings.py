"""/settings and its buttons, with what admins can do about the board."""

from bot.chat.outgoing.messages import Message, is_fresh
from bot.chat.playing import notices
from bot.chat.playing.request import Request
from bot.features.account import panel
from bot.features.account.panel import Choose, Exclude, Reset
from bot.features.boards import play as boards
from bot.features.boards.totals import Boards
from bot.play.people import choose_rules, set_excluded
from bot.play.refusals import Refused
from bot.text.language import load_languages
from bot.text.markup import name
from bot.text.reading.rules import read_rule_words

_EXCLUSIONS_SHOWN = 40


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
    await request.show(panel.panel(request.language, context.chat, context.profile))


async def show_section(request: Request, pressed: panel.ShowSection) -> None:
    context, _ = request.context, request.language
    topic = context.room.topic if request.is_in_forum else None
    await request.show(panel.choices(_, context.chat, context.profile, pressed.section, topic))


async def show_languages(request: Request, pressed: object) -> None:
    context = request.context
    await request.show(panel.language_choice(request.language, context.chat, context.profile))


async def choose(request: Request, pressed: Choose) -> None:
    if pressed.setting == "language":
        await _choose_language(request, pressed)
        return
    context, setting = request.context, pressed.setting
    offered = panel.offered(request).get(setting, ())
    values = {Choose.of(setting, value): value for value in offered}
    if pressed not in values:
        raise Refused(notices.STALE_BUTTON)
    value, rules = values[pressed], context.profile.rules
    if not panel.is_chosen(context.chat, rules, setting, value):
        if setting in panel.RULES:
            await context.change_profile(rules=panel.rules_with(rules, setting, value))
        else:
            await context.change_chat(**{setting: value})
        await show_section(request, panel.ShowSection(panel.section_with(setting)))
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


async def exclude(request: Request, argument: str) -> None:
    await _set_for_quoted_person(request, is_excluded=True)


async def include(request: Request, argument: str) -> None:
    await _set_for_quoted_person(request, is_excluded=False)


async def show_exclusions(request: Request, pressed: object = None) -> None:
    context = request.context
    excluded = (await context.store.members.excluded(context.chat.id))[:_EXCLUSIONS_SHOWN]
    names = await context.store.people.names(excluded)
    board = await Boards(context.store).of_chat(context.chat.id, None, None)
    await request.show(panel.exclusions(request.language, excluded, names, board))


async def choose_exclusion(request: Request, pressed: Exclude) -> None:
    context, is_excluded = request.context, pressed.choice == "yes"
    # The list shows names, so a forged id would give away that of a stranger.
    records = await context.store.scores.records_of(pressed.person_id)
    if is_excluded and context.chat.id not in records:
        raise Refused(notices.STALE_BUTTON)
    await set_excluded(context, context.chat.id, pressed.person_id, is_excluded=is_excluded)
    await show_exclusions(request)
    await request.tell(notices.SAVED)


async def ask_about_reset(request: Request, pressed: object) -> None:
    await request.show(panel.reset_question(request.language, request.context.now))


async def reset(request: Request, pressed: Reset) -> None:
    context, _ = request.context, request.language
    if not is_fresh(pressed.asked_at, context.now):
        raise Refused(notices.STALE_BUTTON)
    await boards.reset(context, context.chat.id)
    await request.show(Message(_("The board starts afresh.")))


async def _set_for_quoted_person(request: Request, *, is_excluded: bool) -> None:
    context, person = request.context, request.quoted_person
    if person is None:
        raise Refused("Send it as a reply to one of that player's messages.")
    await set_excluded(context, context.chat.id, person.id, is_excluded=is_excluded)
    named = name(request.language, person.name)
    if is_excluded:
        await request.tell("{name} can no longer score here. /include undoes that.", name=named)
    else:
        await request.tell("{name} can score here again.", name=named)
