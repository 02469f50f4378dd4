"""Days in a row on which someone has solved a daily hand."""

from dataclasses import dataclass

from bot.game.calendar import day_in


@dataclass(frozen=True, slots=True)
class Streak:
    length: int = 0
    last_day: int = 0
    begun_at: float = 0
    """When the try at `last_day` began. In another time zone, that may be on another date."""
    time_zone: str = "UTC"
    """The zone of that try."""

    def length_at(self, now: float, time_zone: str) -> int:
        """It lasts until the end of the next day, by the later of the old zone and the new."""
        is_alive = any(
            day_in(now, zone) <= max(self.last_day, day_in(self.begun_at, zone)) + 1
            for zone in (self.time_zone, time_zone)
        )
        return self.length if is_alive else 0

    def after(self, day: int, begun_at: float, time_zone: str) -> "Streak":
        """The streak once a hand is solved in the try at this day."""
        if day <= self.last_day:
            return self
        return Streak(self.length_at(begun_at, time_zone) + 1, day, begun_at, time_zone)
