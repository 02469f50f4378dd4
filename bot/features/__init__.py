"""Every feature, in the order of its commands in the menus. None imports another."""

from bot.chat.feature import Features
from bot.features import (
    boards,
    daily,
    help,
    hunt,
    match,
    privacy,
    schedule,
    settings,
    single,
    solving,
    stats,
    table,
)

FEATURES = Features(
    [
        single.FEATURE,
        table.FEATURE,
        match.FEATURE,
        hunt.FEATURE,
        daily.FEATURE,
        solving.FEATURE,
        boards.FEATURE,
        stats.FEATURE,
        settings.FEATURE,
        schedule.FEATURE,
        privacy.FEATURE,
        help.FEATURE,
    ]
)
