"""The little English grammar that the wording needs: agreement, negation, articles and lists."""

from __future__ import annotations

import re
from collections.abc import Container, Iterable

from rulerun.ruleset import messages

_BASE = {"is": "be", "has": "have", "does": "do", "goes": "go", "dies": "die", "lies": "lie", "ties": "tie"}
_THIRD = {base: third for third, base in _BASE.items()}
_SINGULARS = {"dice": "die", "lives": "life", "heroes": "hero", "knives": "knife", "wolves": "wolf"}
_MODAL = ("can", "may", "must", "will")


def spoken(name: str) -> str:
    return name.replace("_", " ").strip()


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentence(text: str) -> str:
    return capital(text) + ("" if text.endswith((".", "!", "?")) else ".") if text else ""


def listed(items: Iterable[str], joiner: str = "and") -> str:
    return messages.listed(items, joiner)


def times(number: str) -> str:
    return {"1": "once", "2": "twice"}.get(number, f"{number} times")


def is_plural(words: str) -> bool:
    return bool(re.search(r"[^su'\W]s$", words.partition(" of ")[0]))


def singular(noun: str, known: Container[str] = ()) -> str:
    """Spelling cannot tell "cookies" from "berries", so a `known` word is preferred."""
    if noun in _SINGULARS or not is_plural(noun):
        return _SINGULARS.get(noun, noun)
    return noun[:-1] if noun[:-1] in known else base_form(noun)


def counted(number: str, noun: str, known: Container[str] = ()) -> str:
    return f"{number} {singular(noun, known) if number == '1' else noun}"


def plural(noun: str) -> str:
    return noun if is_plural(noun) else "dice" if noun == "die" else third_person(noun)


def indefinite(noun: str) -> str:
    return noun if is_plural(noun) else f"an {noun}" if re.match(r"(?i)[aeio]|u(?!ni|s)", noun) else f"a {noun}"


def definite(noun: str) -> str:
    return noun if noun.lower().startswith("the ") else f"the {noun}"


def possessive(owner: str) -> str:
    return "your" if owner == "you" else f"{owner}'" if is_plural(owner) else f"{owner}'s"


def belonging(owner: str, what: str) -> str:
    """An owner of many words goes last, where it cannot be taken for the last of them."""
    simple = len(owner.split()) < 3 or re.match(r"(\w+ )?\w+'s? \w+$|your \w+$", owner)
    return f"{possessive(owner)} {what}" if simple else f"the {what} of {owner}"


def is_participle(name: str) -> bool:
    """Whether a name describes, as "locked" does, and does not name a thing."""
    return name.endswith(("ed", "en", "ing")) or is_verb(spoken(name).partition(" ")[0])


def third_person(verb: str) -> str:
    if verb in _THIRD:
        return _THIRD[verb]
    if re.search(r"[^aeiou]y$", verb):
        return f"{verb[:-1]}ies"
    return f"{verb}es" if re.search(r"(s|sh|ch|x|z)$", verb) else f"{verb}s"


def is_verb(word: str) -> bool:
    """Whether it has the form that follows "she"."""
    return word in _BASE or word in _MODAL or is_plural(word)


def base_form(verb: str) -> str:
    if verb in _BASE:
        return _BASE[verb]
    return re.sub(r"(?<=ss|sh|ch)es$|(?<=x)es$|s$", "", re.sub(r"ies$", "y", verb))


def agreeing(words: str) -> str:
    """Mends a verb that follows "you" within a noun, as in "the place that you is in"."""

    def mend(found: re.Match[str]) -> str:
        return found[1] + clause("you", found[2]) if is_verb(found[2]) else found[0]

    return re.sub(r"\b((?:that|what|when|where) )you (\w+)", mend, words)


def clause(subject: str, predicate: str, negated: bool = False, many: bool = False, modal: str = "") -> str:
    """`predicate` is written for one subject, as in "is out" or "gains 1 life". `modal` is such as "would"."""
    verb, _, rest = predicate.partition(" ")
    many = many or subject == "you"
    if subject == "you":
        rest = re.sub(r"\btheir\b", "your", rest)
    if verb in _MODAL:
        verb = ("cannot" if verb == "can" else f"{verb} not") if negated else verb
    elif modal:
        verb = f"{modal} {base_form(verb)}"
    elif verb == "is":
        verb = ("are" if many else "is") + " not" * negated
    elif negated and verb == "has" and re.match(r"\w+e[dn]\b", rest):
        verb = "have not" if many else "has not"
    elif negated:
        verb = f"{'do' if many else 'does'} not {base_form(verb)}"
    elif many:
        verb = base_form(verb)
    return f"{subject} {verb} {rest}".strip()
