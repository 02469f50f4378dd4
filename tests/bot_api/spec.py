"""Checks against `bot-api.json`. Without the reference data, they pass."""

import json
from functools import cache

from tests.bot_api.refusals import Violation
from tests.reference import reference_path

_SCALARS = {"Integer": int, "Float": float, "String": str, "Boolean": bool, "InputFile": bytes}
# This came with Bot API 10.5, which is newer than the file.
_SET_MY_SETTINGS = {
    "returns": ["Boolean"],
    "fields": [
        {"name": "can_read_all_group_messages", "types": ["Boolean"], "required": False},
        {"name": "supports_inline_queries", "types": ["Boolean"], "required": False},
        {"name": "inline_query_placeholder", "types": ["String"], "required": False},
    ],
}


@cache
def _spec():
    if not (path := reference_path("bot-api.json")):
        return None
    spec = json.loads(path.read_bytes())
    spec["methods"]["setMySettings"] = _SET_MY_SETTINGS
    return spec


def check_call(method, parameters):
    if _spec() and (fault := _fault_in_fields(parameters, _spec()["methods"][method])):
        raise Violation(f"{method}: {fault}")


def check_result(method, result):
    """The server's own answers must be true to the API too."""
    if _spec():
        fault = _fault(result, _spec()["methods"][method]["returns"])
        assert fault is None, f"the test server's answer to {method}: {fault}"


def _fault_in_fields(given, definition):
    fields = {field["name"]: field for field in definition.get("fields", ())}
    if unknown := given.keys() - fields.keys():
        return f"unknown fields {sorted(unknown)}"
    for name, field in fields.items():
        if name not in given:
            if field["required"]:
                return f"{name} is required"
        elif fault := _fault(given[name], field["types"]):
            return f"{name}: {fault}"
    return None


def _fault(value, types):
    faults = [_fault_as(value, name) for name in types]
    return None if None in faults else faults[0]


def _fault_as(value, name):
    if name.startswith("Array of "):
        if not isinstance(value, list):
            return f"{value!r} is no array"
        faults = (_fault_as(item, name.removeprefix("Array of ")) for item in value)
        return next(filter(None, faults), None)
    if name in _SCALARS:
        return None if type(value) is _SCALARS[name] else f"{value!r} is no {name}"
    definition = _spec()["types"][name]
    if "subtypes" in definition:
        return _fault(value, definition["subtypes"])
    return _fault_in_fields(value, definition) if isinstance(value, dict) else f"no {name}"
