"""The words of the effect language, and what other languages call some of them."""

KEYWORDS = [
    "let",
    "as",
    "say",
    "tell",
    "stop",
    "if",
    "elif",
    "else",
    "for",
    "in",
    "while",
    "chooses",
    "may",
    "must",
    "choose",
    "from",
    "asking",
    "prefer",
    "passing",
    "race",
    "tries",
    "seconds",
    "try",
    "where",
    "by",
    "or",
    "and",
    "not",
    "is",
    "can",
    "true",
    "false",
    "none",
    "of",
]

# These may start a statement or a formula, so they cannot be names. Other keywords, and any added later, can.
RESERVED = frozenset(
    [
        "let",
        "say",
        "tell",
        "stop",
        "if",
        "elif",
        "else",
        "for",
        "while",
        "asking",
        "prefer",
        "passing",
        "race",
        "not",
        "can",
        "true",
        "false",
        "none",
    ]
)

# What other languages call our built-ins and keywords.
OTHER_WORDS = {
    "print": "say",
    "log": "say",
    "len": "count",
    "length": "count",
    "size": "count",
    "null": "none",
    "nil": "none",
    "return": "stop",
    "yes": "true",
    "no": "false",
}

# What speech puts before the name of an answer. The last is what "may chooses" leaves over.
ARTICLES = ("a", "an", "one", "the", "any", "s")
