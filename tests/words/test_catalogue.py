import ast
import pickle
from string import Formatter

import pytest

from game.message import later
from game.words.catalogue import say, say_as, say_count
from tools.harness.pseudo_locale import accented, has_english, pseudo_locale
from tools.messages import TEMPLATE, extract, read_catalog
from tools.project import ROOT

LITERALS = {"say": 1, "later": 1, "say_count": 2, "say_as": 2}


def calls_in(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call) and getattr(node.func, "id", None) in LITERALS:
            yield node


def is_literal(node):
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def could_be_a_message(node):
    if isinstance(node, ast.IfExp):
        return could_be_a_message(node.body) and could_be_a_message(node.orelse)
    if isinstance(node, ast.Call):
        return not is_literal(getattr(node.func, "value", None))
    return isinstance(node, ast.Name | ast.Attribute | ast.Subscript)


def fault_in(call, in_words=False):
    """In game.words, a table may leave all of a text's fields for `say` to fill."""
    kind = call.func.id
    texts = call.args[: LITERALS[kind]]
    if not all(map(is_literal, texts)):
        return None if kind == "say" and could_be_a_message(texts[0]) else "not a literal"
    given = {keyword.arg for keyword in call.keywords}
    open_ended = None in given or (in_words and kind == "later" and not given)
    optional = {"count"} if kind == "say_count" else set()
    for text in texts[kind == "say_as" :]:
        fields = {field for _, field, _, _ in Formatter().parse(text.value) if field is not None}
        if given - {None} - fields or (fields - optional - given and not open_ended):
            return "fields differ"
    return None


@pytest.fixture(scope="module")
def calls():
    files = (ROOT / "game").rglob("*.py")
    return {path: list(calls_in(path.read_bytes())) for path in files}


@pytest.fixture(scope="module")
def template(tmp_path_factory):
    path = tmp_path_factory.mktemp("messages") / "fresh.pot"
    extract(path)
    return path


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        ('say("{name} won", name=name)', None),
        ("say(NAMES[kind])", None),
        ('say_count("One card", "{count} cards", n)', None),
        ('say(f"{name} won")', "not a literal"),
        ('say("You " + verb)', "not a literal"),
        ('say("{} won".format(name))', "not a literal"),
        ('say("Won" if won else "Lost")', "not a literal"),
        ("later(text)", "not a literal"),
        ('say("{name} won")', "fields differ"),
        ('later("{name} won")', "fields differ"),
        ('say("{name} won", who=name, **more)', "fields differ"),
        ('say_as("verb", "Drop", cost=20)', "fields differ"),
        ('say_count("{count} of {all}", "{count}", n, all=9)', "fields differ"),
    ],
)
def test_the_check_of_a_call(source, fault):
    assert fault_in(next(calls_in(source))) == fault


def test_every_text_is_a_literal_whose_fields_are_its_arguments(calls):
    faults = [
        f"{path.name}:{call.lineno}: {fault}"
        for path, found in calls.items()
        for call in found
        if (fault := fault_in(call, "words" in path.parts))
    ]
    assert not faults


def test_babel_finds_every_text_and_nothing_else(calls, template):
    written = {
        tuple(text.value for text in call.args[: LITERALS[call.func.id]])
        for path in calls
        if "cli" not in path.parts
        for call in calls[path]
        if is_literal(call.args[0])
    }
    found = {
        tuple(text.id) if text.pluralizable else tuple(filter(None, (text.context, text.id)))
        for text in read_catalog(template)
        if text.id
    }
    assert found == written


def test_the_template_is_up_to_date(template):
    fresh = template.read_bytes().splitlines() == TEMPLATE.read_bytes().splitlines()
    assert fresh, "run python -m tools.messages"


def test_a_message_is_put_into_the_language_in_use_when_it_is_shown():
    cause = later("it is not a plain file")
    message = pickle.loads(pickle.dumps(later("Cannot be read: {cause}", cause=cause)))
    with pseudo_locale():
        assert say(message) == accented("Cannot be read: it is not a plain file")
        assert say_count("{count} deal", "{count} deals", 2) == accented("2 deals")
        assert say_as("a row of tabs", "Show") == accented("Show")
        assert str(message) == "Cannot be read: it is not a plain file"
    assert say(message) == str(message)


def test_what_a_player_typed_stays_as_it_is():
    with pseudo_locale():
        for name in ("{0} {name}", "You"):
            assert say("{name} won", name=name) == f"{name} {accented('won')}"


def test_english_is_told_from_the_made_up_language():
    assert not has_english(accented("{} took the 10♥, ") + "Q♠ JK Ada ~/games/rummy", ["Ada"])
    for line in ("Ada took", accented("2 card") + "s", "OK", "Ctrl/Alt"):
        assert has_english(line, ["Ada"])
