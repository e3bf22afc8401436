"""Reads other tools' decks. A format is told by its content, never by the file's name.

`containers/` give rows or lines, `tables/` and `typed/` make raw cards of them, `cards.py` cleans those,
and `sense.py` checks the reading against itself. `vocabulary.py` has every heading, label and level that is
known.
"""
