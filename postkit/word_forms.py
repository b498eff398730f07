"""The other ways of writing one word of a name."""

from functools import lru_cache

_ENDINGS = [("", "s"), ("y", "ies"), ("man", "men"), ("f", "ves"), ("fe", "ves")]
_ENDINGS += [(end, f"{end}es") for end in ("s", "x", "z", "ch", "sh", "o")]
_ENDINGS_OF_LONG_WORDS = [
    ("", "ed"),
    ("or", "our"),
    ("ored", "oured"),
    ("ter", "tre"),
    ("ber", "bre"),
    ("ense", "ence"),
    ("ized", "ised"),
]
_LONG = 5
_DERIVED = ("", "e", "s", "es", "d", "ed", "er", "ers", "est", "ing", "ly", "y")
_ALIKE = (
    "adm admiral,bty battery,cant cannot,capt captain,cdr commander,cmdr commander,co company,col colonel,"
    "cpl corporal,cpt captain,dr doctor,ft fort,gen general,gray grey,lt lieutenant,maj major,mk mark,mt mount,"
    "n and,no number,plt platoon,pvt private,sgt sergeant,st saint,st street"
)
_PAIRS = [pair.split() for pair in _ALIKE.split(",")]
_ONES = "one two three four five six seven eight nine ten eleven twelve"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"

NUMBERS = {word: str(n) for n, word in enumerate(_ONES.split(), 1)}
NUMBERS |= {word: f"{n}0" for n, word in enumerate(_TENS.split(), 2)}


@lru_cache(maxsize=1 << 12)
def word_forms(word: str) -> frozenset[str]:
    """The word, with whatever could be its plural or singular, its abbreviation or its other spelling."""
    if word.isdigit():
        return frozenset((word,))
    alike = [other for pair in _PAIRS if word in pair for other in pair]
    endings = _ENDINGS * (len(word) > 1) + _ENDINGS_OF_LONG_WORDS * (len(word) >= _LONG)
    swaps = (swap for one, other in endings for swap in ((one, other), (other, one)))
    forms = (word.removesuffix(old) + new for old, new in swaps if word.endswith(old))
    return frozenset((word, *alike, *(form for form in forms if len(form) > 1)))


def is_derived(word: str, other: str) -> bool:
    """Whether they differ only in such an ending as `old` and `older` do, or `rivets` and `riveted`."""
    return any(
        other.removeprefix(stem) in _DERIVED
        for stem in (word.removesuffix(ending) for ending in _DERIVED)
        if len(stem) > 2 and other.startswith(stem)
    )
