"""Names for the files of a set or a class."""

import re


def named(title: str, untitled: str, suffix: str) -> str:
    """A name with nothing in it that a file system objects to."""
    words = " ".join(re.sub(r"[^\w\u200c()-]", " ", title).split())
    return f"{words or f'make24-{untitled}'}.{suffix}"
