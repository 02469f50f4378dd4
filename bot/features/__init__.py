"""Every feature, in the order of its commands in the menus. None imports another."""

from bot.chat.playing.feature import Features
from bot.features import (
    boards,
    daily,
    help,
    hunt,
    match,
    moves,
    practice,
    privacy,
    race,
    schedule,
    sets,
    settings,
    single,
    solving,
    stats,
)

FEATURES = Features(
    [
        single.FEATURE,
        race.FEATURE,
        practice.FEATURE,
        daily.FEATURE,
        match.FEATURE,
        hunt.FEATURE,
        sets.FEATURE,
        moves.FEATURE,
        solving.FEATURE,
        boards.FEATURE,
        stats.FEATURE,
        settings.FEATURE,
        schedule.FEATURE,
        privacy.FEATURE,
        help.FEATURE,
    ]
)
