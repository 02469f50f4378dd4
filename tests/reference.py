"""Other people's data, read from the folder that MAKE24_REFERENCE_DIR names."""

import csv
import os
from pathlib import Path

import pytest


def reference_path(name):
    folder = os.environ.get("MAKE24_REFERENCE_DIR")
    return Path(folder, name) if folder else None


def reference_rows(name):
    path = reference_path(name)
    if path is None:
        pytest.skip(f"set MAKE24_REFERENCE_DIR to a folder that holds {name}")
    with path.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t" if path.suffix == ".tsv" else ","))
    return [row | {"hand": tuple(map(int, row["hand"].split()))} for row in rows]
