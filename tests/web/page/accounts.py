"""Guests' tokens, and the page's list of the people who share a browser."""

from playwright.async_api import expect

NONCE = "0123456789abcdef"
KEY_FIELD = "The key on your card, or your link"


def token_of(guest):
    return guest.credential.removeprefix("Bearer ")


async def link_token(guest):
    return (await guest.post("me/devices"))["token"]


async def lists(table, *names):
    await expect(table.page.locator(".names button")).to_have_text(list(names))


async def is_at_home(table, name):
    await expect(table.page.locator(".home .who")).to_contain_text(f"You are {name}")


async def goes_to_the_list(table, name):
    await is_at_home(table, name)
    await table.press("Not you?")
