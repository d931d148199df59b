"""What a typed position derives stays within the compiled subset, so that an engine outside Python can call it."""

import inspect

import pytest

from naval_env.compiler.translator import Program
from naval_env.engine.libraries import concrete_records, supplied_globals
from naval_env.rules.hybrid import RULESET, positions
from naval_env.rules.hybrid.sheet.models import ContactSheet, Sheet, ShipSheet
from naval_env.rules.hybrid.state import Contact, Ship, State
from naval_env.sheets.links import links_of


def functions_in(model, record):
    for link in links_of(model, record):
        yield from filter(callable, vars(link.kept).values())
        if link.table and link.places:
            yield from functions_in(link.table, link.places[0].kind)


OWN = [each for _, each in inspect.getmembers(positions, inspect.isfunction) if each.__module__ == positions.__name__]
DECLARED = [*functions_in(Sheet, State), *functions_in(ShipSheet, Ship), *functions_in(ContactSheet, Contact)]


@pytest.mark.parametrize("functions", [OWN, DECLARED], ids=["positions", "models"])
def test_what_a_position_derives_is_translated_to_c(functions):
    program = Program(concrete_records(RULESET), supplied_globals(RULESET))
    for function in functions:
        program.entry_point(function)
    assert functions
    assert program.source().count("EXPORTED") == len(functions)
