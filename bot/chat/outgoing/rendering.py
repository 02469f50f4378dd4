"""OLD FORM: delete this file once bot/app.py no longer imports it."""


def Renderer(*given: object) -> object:  # noqa: N802
    return given
