"""OLD FORM: delete this file once bot/service.py no longer imports it."""

from bot.chat.incoming.intake import RETRY_SOON, Webhook

__all__ = ["RETRY_SOON", "Webhook"]
