"""Families of classes whose instances are stored with the name of their class."""

from typing import ClassVar, Self


class Tagged:
    name: ClassVar[str]
    """What the class is stored as. Unless it sets one, that is its own name in lower case."""

    def __init_subclass__(cls) -> None:
        cls.name = vars(cls).get("name", cls.__name__.lower())

    @classmethod
    def family(cls) -> dict[str, type[Self]]:
        """This class and all that descend from it, by name."""
        heirs = (heir.family().items() for heir in cls.__subclasses__())
        return {name: kind for family in heirs for name, kind in family} | {cls.name: cls}
