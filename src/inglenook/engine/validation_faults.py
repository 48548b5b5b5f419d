"""Our own sentences for the faults that pydantic finds, since its own are in English only."""

from pydantic_core import ErrorDetails

from inglenook.messages import Message, _, listed, plural, verbatim

_WHOLE = _("This must be a whole number.")
_NUMBER = _("This must be a valid number.")
_YES_OR_NO = _("This must be true or false.")
_TEXT = _("This must be text.")
_LIST = _("This must be a valid list.")
_TABLE = _("This must be a table of keys and values.")

# By pydantic's name for the fault. The placeholders are the keys of its context.
_SENTENCES = {
    "missing": _("This is needed."),
    "int_type": _WHOLE,
    "int_parsing": _WHOLE,
    "int_parsing_size": _WHOLE,
    "int_from_float": _WHOLE,
    "float_type": _NUMBER,
    "float_parsing": _NUMBER,
    "finite_number": _("This must be a finite number."),
    "bool_type": _YES_OR_NO,
    "bool_parsing": _YES_OR_NO,
    "string_type": _TEXT,
    "string_unicode": _TEXT,
    "string_pattern_mismatch": _("This is not a valid id."),
    "list_type": _LIST,
    "tuple_type": _LIST,
    "dict_type": _TABLE,
    "model_type": _TABLE,
    "model_attributes_type": _TABLE,
    "extra_forbidden": _("There is no such key."),
    "greater_than": _("This must be greater than {gt}."),
    "greater_than_equal": _("This must be greater than or equal to {ge}."),
    "less_than": _("This must be less than {lt}."),
    "less_than_equal": _("This must be less than or equal to {le}."),
    "recursion_loop": _("This is nested too deeply."),
}


def in_words(fault: ErrorDetails) -> Message:
    context = fault.get("ctx", {})
    match fault["type"]:
        case "value_error":
            return verbatim(str(context["error"]))
        case "literal_error":
            return _("This must be {choices}.", choices=_choices(context["expected"]))
        case "too_short":
            least = context["min_length"]
            return plural("This needs at least {n} item.", "This needs at least {n} items.", least)
        case "too_long":
            most = context["max_length"]
            return plural(
                "This may hold at most {n:,} item.", "This may hold at most {n:,} items.", most
            )
        case kind if kind in _SENTENCES:
            numbers = {key: it for key, it in context.items() if isinstance(it, int | float)}
            return _SENTENCES[kind].with_values(**numbers)
    return _("This cannot be read.")


def _choices(expected: str) -> Message:
    """Pydantic gives them as one string: "'a', 'b' or 'c'"."""
    most, _or, last = expected.rpartition(" or ")
    return listed([*most.split(", "), last] if most else [last], "or")
