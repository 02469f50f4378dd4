"""/settings, and what else admins can do about a chat."""

from bot.chat.feature import Access, ChatFeature, Route
from bot.features.settings import moderation, panel, views
from bot.text.language import translatable

FEATURE = ChatFeature(
    commands={
        "settings": Route(
            panel.settings,
            translatable("language, level and more"),
            Access.ADMIN,
            example="/settings =48 whole 2-10",
        ),
        "exclude": Route(
            moderation.exclude, translatable("bar a player"), Access.GROUP_ADMIN, is_minor=True
        ),
        "include": Route(
            moderation.include, translatable("let a player back"), Access.GROUP_ADMIN, is_minor=True
        ),
    },
    buttons={
        views.ShowPanel: Route(panel.show_panel, access=Access.ADMIN),
        views.ShowSection: Route(panel.show_section, access=Access.ADMIN),
        views.ShowLanguages: Route(panel.show_languages, access=Access.ADMIN),
        views.Choose: Route(panel.choose, access=Access.ADMIN),
        views.ShowExclusions: Route(moderation.show_exclusions, access=Access.GROUP_ADMIN),
        views.Exclude: Route(moderation.choose_exclusion, access=Access.GROUP_ADMIN),
        views.AskAboutReset: Route(moderation.ask_about_reset, access=Access.GROUP_ADMIN),
        views.Reset: Route(moderation.reset, access=Access.GROUP_ADMIN),
    },
)
