"""Each language has every message, with its parameters, variants and forms."""

import json
import re
from itertools import product

import pytest
from babel import Locale
from fluent.runtime import FluentResource
from fluent.syntax import ast as ftl

from redpeg.bots.levels import OPPONENTS
from redpeg.messages import Message, Wording, best_language, languages
from redpeg.messages.catalogue import locale_of, source_text
from redpeg.messages.export import exported
from tests.messages.reading import entries_of, from_node, nodes_of, parameters_of

ENGLISH = entries_of("en")
NUMBERS = [0, 1, 2, 5, 21, 1234]
FRACTIONS = [0.125, 0.25, 2.5, 12.38, 99.96]
PLURAL_FORMS = {"zero", "one", "two", "few", "many", "other"}
SHIPS = ["Carrier", "Patrol boat", "Cruiser 2", "Submarine", "<Zoë & {Bo}>"]

each_language = pytest.mark.parametrize("language", languages())


def label_of(variant):
    return variant.key.name if isinstance(variant.key, ftl.Identifier) else int(variant.key.value)


def selects_of(key, language):
    """The labels of each choice that is made by a parameter."""
    for select in nodes_of(key, ftl.SelectExpression, language):
        if isinstance(select.selector, ftl.VariableReference) and select.selector.id.name != "form":
            yield select.selector.id.name, [label_of(variant) for variant in select.variants]


def forms_of(key, language):
    selects = nodes_of(key, ftl.SelectExpression, language)
    return {label_of(variant) for select in selects for variant in select.variants}


def examples_of(key, language):
    """Parameters that reach each variant and plural form, with text, numbers and lists."""
    names = parameters_of(key, language)
    values = {"ship": SHIPS, "other_ship": SHIPS[:2], "bot": ["cadet", "nemesis"]}
    values = {name: given for name, given in values.items() if name in names}
    for call in nodes_of(key, ftl.FunctionReference, language):
        given = call.arguments.positional[0]
        if call.id.name in ("OR", "NUMBER") and isinstance(given, ftl.VariableReference):
            lists = [["A"], ["A", "B"], ["A", "B", "O-1"]]
            values[given.id.name] = lists if call.id.name == "OR" else NUMBERS + FRACTIONS
        elif call.id.name == "FORM" and given.id.name == "ships":
            values["ships"] = [SHIPS[:1], SHIPS]
    for name, labels in selects_of(key, language):
        more = [it for label in labels for it in (NUMBERS if label in PLURAL_FORMS else [label])]
        values[name] = list(dict.fromkeys([*values.get(name, []), *more]))
    plain = ("D-4", "<Zoë & {Bo}>", 1234, 12345, ["A", "B", "I-5"])
    for index, chosen in enumerate(product(*values.values())):
        for text in plain if index == 0 else plain[:1]:
            yield dict.fromkeys(names, text) | dict(zip(values, chosen, strict=True))


@each_language
def test_a_catalogue_has_every_message_once(language):
    whole = FluentResource(source_text(language)).body
    assert [entry.content for entry in whole if isinstance(entry, ftl.Junk)] == []
    keys = [entry.id.name for entry in whole if isinstance(entry, ftl.Message)]
    assert set(keys) ^ ENGLISH.keys() == set()
    assert len(keys) == len(ENGLISH)


@each_language
def test_a_message_has_the_parameters_and_variants_of_the_english(language):
    def outline(key, language):
        choices = selects_of(key, language)
        named = {(name, it) for name, labels in choices for it in labels if isinstance(it, str)}
        return parameters_of(key, language), {it for it in named if it[1] not in PLURAL_FORMS}

    keys = ENGLISH.keys() & entries_of(language).keys()
    assert [key for key in keys if outline(key, language) != outline(key, "en")] == []


@each_language
def test_a_plural_has_every_form_and_shows_a_number_that_may_not_be_one(language):
    form_of = Locale.parse(locale_of(language), sep="-").plural_form
    needed, faults = set(map(form_of, range(200))), []
    for key in entries_of(language):
        for select in nodes_of(key, ftl.SelectExpression, language):
            variants = {label_of(variant): variant for variant in select.variants}
            if not variants.keys() & (PLURAL_FORMS - {"other"}):
                continue
            # The default may stand for one form, such as Russian's `many`.
            if len(needed - variants.keys()) > ("other" in variants and "other" not in needed):
                faults.append(f"{key} lacks {needed - variants.keys()}")
            if form_of(21) == "one" and "one" in variants:
                words = [it for it in variants["one"].value.elements if hasattr(it, "value")]
                if any(re.search(r"(?<![\w-])1 ", it.value) for it in words):
                    faults.append(f"{key} says 1 for 21")
    assert faults == []


@each_language
def test_every_form_that_is_asked_for_is_given_by_every_name(language):
    ships = [key for key in ENGLISH if key.startswith("ship-")] + ["own-ship"]
    bots, faults = [f"bot-{bot}" for bot in OPPONENTS], set()
    for key in entries_of(language):
        for call in nodes_of(key, ftl.FunctionReference, language):
            if call.id.name == "FORM":
                given, form = call.arguments.positional
                names = bots if given.id.name == "bot" else ships
                faults |= {
                    (it, form.value) for it in names if form.value not in forms_of(it, language)
                }
    assert faults == set()


@each_language
def test_no_two_ships_or_rows_are_called_alike(language):
    wording = Wording(language, language)
    ships = [wording.words(Message(key)) for key in ENGLISH if key.startswith("ship-")]
    assert len(set(ships)) == len(ships)
    assert len(set(wording.row_letters)) == len(wording.row_letters) == 26


@each_language
def test_the_page_and_python_make_the_same_words_of_every_message(language):
    wording = Wording(language, language)
    messages = [(key, it) for key in entries_of(language) for it in examples_of(key, language)]
    catalogue = json.loads(exported(language)) | {"letters": wording.row_letters}
    said = from_node("page-words.js", given={"catalogue": catalogue, "messages": messages})
    for (key, params), words in zip(messages, said, strict=True):
        # Python's and Node's editions of the CLDR differ on grouping four digits.
        ours = wording.words(Message(key, **params))
        assert re.sub(r"1\D234", "1234", words) == re.sub(r"1\D234", "1234", ours), (key, params)


def test_a_ship_that_a_player_named_keeps_its_name():
    for name in ("carrier", "Own", "Black Pearl", "Carrier  2", "Boat 2b"):
        assert {Wording(language).ship(name) for language in languages()} == {name}


def test_a_language_without_a_catalogue_is_passed_over():
    assert best_language(["tlh", "../en", "", "C.UTF-8"]) == "en"
