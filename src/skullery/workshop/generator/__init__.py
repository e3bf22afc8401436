"""Makes a new quest, and tunes it by letting bots play."""

from skullery.workshop.generator.order import Difficulty, Made, Order, first_line, generate

__all__ = ["Difficulty", "Made", "Order", "first_line", "generate"]
