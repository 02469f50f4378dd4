"""`make24 run`."""

import asyncio
import logging
from random import SystemRandom

from bot.cli.serving import tune_for_serving, until_signalled
from bot.clock import Clock
from bot.errors import OperatorError
from bot.logs import configure_logs, redact
from bot.service import serving
from bot.settings import Settings

_log = logging.getLogger(__name__)


def run() -> int:
    settings = Settings.load()
    configure_logs(settings.secrets)
    try:
        asyncio.run(until_signalled(_serve(settings)))
    except OperatorError as error:
        raise OperatorError(redact(str(error), settings.secrets)) from None
    except Exception:  # Python's own traceback might show the token
        _log.exception("Stopped by a fault")
        return 1
    _log.info("Stopped")
    return 0


async def _serve(settings: Settings) -> None:
    async with serving(settings, Clock(), SystemRandom()) as service:
        tune_for_serving()
        await service.wait()
