"""Comparing typed words with text, whatever their case and accents."""

import unicodedata

# Apostrophes are dropped. The letters are those that have no decomposed form.
SEARCH_SUBSTITUTES = str.maketrans(
    {"'": "", "’": "", "ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"}
)


def fold_for_search(text: str) -> str:
    """Remove the differences of case, accents and apostrophes from `text`."""
    decomposed = unicodedata.normalize("NFKD", text.casefold()).translate(SEARCH_SUBSTITUTES)
    if decomposed.isascii():
        return decomposed
    for mark in filter(unicodedata.combining, set(decomposed)):
        decomposed = decomposed.replace(mark, "")
    return decomposed
