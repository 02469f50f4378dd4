import pytest

from bot.text.pictures.drawing import Picture


@pytest.fixture
def no_pictures(monkeypatch):
    """As on a host with no fonts. Drawing costs more than most tests."""
    monkeypatch.setattr(Picture, "is_quick", True)
    monkeypatch.setattr(Picture, "png", lambda picture: None)
