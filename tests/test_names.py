import ast
from collections import Counter
from pathlib import Path

import bot


def test_no_two_classes_share_a_name():
    trees = (ast.parse(path.read_bytes()) for path in Path(bot.__file__).parent.rglob("*.py"))
    names = Counter(it.name for tree in trees for it in tree.body if isinstance(it, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []
