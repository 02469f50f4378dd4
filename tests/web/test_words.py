import re
from importlib.resources import files

from bot.web.files import texts_in


def test_babel_finds_every_text_that_the_page_asks_for():
    """It passes over a call inside a template string, which would then stay in English."""
    modules = [path.read_bytes() for path in files("bot").rglob("*.js")]
    calls = (re.findall(r'\b(?:_|plural)\(\s*"(.*?)"', module.decode()) for module in modules)
    found = {text if isinstance(text, str) else text[0] for text in texts_in(*modules)}
    assert {text for of_module in calls for text in of_module} == found
