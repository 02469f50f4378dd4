"""The yardstick for `bench_load`: a bare python-telegram-bot bot that stores nothing."""

import os

from telegram import Update
from telegram.ext import Application, MessageHandler, filters


async def echo(update: Update, _: object) -> None:
    assert update.message
    await update.message.chat.send_message(update.message.text or "")


def main() -> None:
    builder = Application.builder().token(os.environ["TELEGRAM_BOT_TOKEN"]).concurrent_updates(16)
    application = builder.base_url(f"{os.environ['TELEGRAM_API_URL']}/bot").build()
    application.add_handler(MessageHandler(filters.TEXT, echo))
    application.run_polling()


if __name__ == "__main__":
    main()
