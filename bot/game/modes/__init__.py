"""The ways to play. A new one is a file here and a name in `AnyMode`."""

from bot.game.modes.daily import Daily
from bot.game.modes.hunt import Hunt
from bot.game.modes.match import Match
from bot.game.modes.single import Single

AnyMode = Single | Match | Hunt | Daily
