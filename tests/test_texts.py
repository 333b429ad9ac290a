"""No text is missing, in any language."""

import ast
import gettext
import io
import re
from pathlib import Path
from string import Formatter

import pytest
from babel import Locale
from babel.messages import Message
from babel.messages.pofile import read_po, write_po

from game import catalog
from game.app.screens import dialogs, page
from game.core.fields import KINDS
from game.i18n import po
from game.i18n.texts import LANGUAGES, Texts, percent, texts
from game.seats import FACES, Player
from game.ui.markup import h

PACKAGE = Path(__file__).parent.parent / "game"
SPANISH = texts("es").forms


def blanks(*forms):
    return {name for form in forms for _, name, _, _ in Formatter().parse(form) if name}


def faults(source, language):
    """As Babel reads it, and against the plural rules of Unicode's CLDR."""
    catalogue = read_po(io.StringIO(source), abort_invalid=True)
    entries = {it.id[0] if it.pluralizable else it.id: it for it in catalogue if it.id}
    found = [f"{key}: missing" for key in SPANISH if key not in entries]
    found += [f"{key}: unknown" for key in entries if key not in SPANISH]
    ours, rule = po.read(source), Locale.parse(language).plural_form
    if len({(ours.form_for(n), rule(n)) for n in range(200)}) > catalogue.num_plurals or (
        len({rule(n) for n in range(200)}) != catalogue.num_plurals
    ):
        found.append("Plural-Forms: not this language's rule")
    for key in entries.keys() & SPANISH.keys():
        entry = entries[key]
        forms = list(entry.string) if entry.pluralizable else [entry.string]
        if entry.fuzzy or not all(forms):
            found.append(f"{key}: not translated")
        elif len(ours.forms[key]) != (catalogue.num_plurals if len(SPANISH[key]) > 1 else 1):
            found.append(f"{key}: plural forms")
        elif any(
            blanks(form) | {"count"} != blanks(*SPANISH[key]) | {"count"} for form in forms
        ) or (blanks(*forms) != blanks(*SPANISH[key])):
            found.append(f"{key}: blanks")
        else:
            assert ours.forms[key] == forms, "the page reads it differently"
    return found


def source_of(language):
    return (PACKAGE / "i18n" / f"{language}.po").read_text("utf-8-sig")


def constants(node):
    """The texts that an argument can be: `"a"`, or `"a" if … else "b"`."""
    if isinstance(node, ast.IfExp):
        return constants(node.body) + constants(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) else []


def calls(*names):
    for path in PACKAGE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            called = isinstance(node, ast.Call) and ast.unparse(node.func).split(".")[-1]
            if called in names and node.args:
                yield node


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_has_every_key_with_its_blanks_and_plural_forms(language):
    assert faults(source_of(language), language) == []


def test_each_file_is_a_language_on_offer():
    assert {path.stem for path in PACKAGE.glob("i18n/*.po")} == LANGUAGES.keys()


@pytest.mark.parametrize(
    ("right", "wrong", "fault"),
    [
        ('msgid "menu"\nmsgstr "Menu"', "", "menu: missing"),
        ('msgid "menu"', 'msgid "carte"\nmsgstr "x"\n\nmsgid "menu"', "carte: unknown"),
        ('msgstr "Menu"', 'msgstr ""', "menu: not translated"),
        ('msgid "menu"', '#, fuzzy\nmsgid "menu"', "menu: not translated"),
        ("{name}’s turn", "{nome}’s turn", "turn: blanks"),
        ("{name}: {count} point.", "{count} point.", "trail.score: blanks"),
        ('msgstr[1] "{name}: {count} points."', "", "trail.score: not translated"),
        ("(n != 1)", "(n > 1)", "Plural-Forms: not this language's rule"),
    ],
)
def test_a_translator_s_slip_is_named(right, wrong, fault):
    assert faults(source_of("en").replace(right, wrong), "en") == [fault]


def test_a_file_that_a_translator_s_tool_has_rewritten_reads_the_same():
    catalogue, written = read_po(io.StringIO(source_of("de"))), io.BytesIO()
    catalogue.obsolete["old"] = Message("old", "alt")
    write_po(written, catalogue, width=30)
    assert po.read(written.getvalue().decode().replace("\n", "\r\n")).forms == texts("de").forms


def test_a_language_with_three_plural_forms_picks_among_them():
    t = Texts(
        "pl",
        r"""
msgid ""
msgstr "Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && "
"(n%100<12 || n%100>14) ? 1 : 2);\n"

msgid "cards"
msgid_plural "cards"
msgstr[0] "karta"
msgstr[1] "karty"
msgstr[2] "\"kart\""
""",
    )
    assert [t("cards", count=n) for n in (1, 3, 12, 22)] == ["karta", "karty", '"kart"', "karty"]


@pytest.mark.parametrize(
    ("function", "prefix"), [("t", ""), ("sentence", ""), ("Refusal", "refusal.")]
)
def test_every_key_in_the_code_has_a_text_and_its_blanks_are_filled(function, prefix):
    used = [(prefix + key, call) for call in calls(function) for key in constants(call.args[0])]
    assert len(used) > 40
    for key, call in used:
        assert blanks(*SPANISH[key]) <= {keyword.arg for keyword in call.keywords}, key


def test_keys_that_are_put_together_have_texts():
    wanted = {
        *(f"face.{face}" for face in FACES),
        *(f"refusal.not_{kind}" for kind in KINDS.values()),
        *(f"refusal.must_{duty}" for duty in ("enter", "clear_start", "capture")),
        *(f"review.{kind}" for kind in ("capture", "goal", "roll", "mistake")),
    }
    assert wanted <= SPANISH.keys()


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("game", "rulings"), [("race", 4), ("trail", 14)])
def test_the_rules_page_has_pictures_and_every_ruling(game, rulings, language):
    html = str(dialogs.rules(texts(language), game))
    assert html.count('class="ruling"') == rulings
    assert html.count("<figure>") >= 5
    assert set(catalog.GAMES[game].keys.values()) <= texts(language).forms.keys()


def test_the_settings_have_their_spanish_names():
    labels = re.findall(r'<b id="setup-\w+">([^<]+)', page.body())
    assert set(labels) >= {
        "Salida obligatoria",
        "Captura obligatoria",
        "Única jugada automática",
        "Seguir jugando por los puestos",
        "Sin saltar en la meta",
    }


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("José {0}", "José {0}"),
        ("  ", "Sol"),
        ("a\nb\x1b", "a b"),
        ("مرحبا", "\u2068مرحبا\u2069"),
        ("a\u2069\u202eb", "a  b"),
        ("a\ufdd1b\ufdd0", "ab"),
    ],
)
def test_a_name_cannot_disturb_its_sentence(name, shown):
    sentence = texts("es")("turn", name=texts("es").name(Player(0, name)))
    assert str(h.p(sentence, title=sentence)) == (
        f'<p title="Turno de {shown}">Turno de <bdi translate="no">{shown}</bdi></p>'
    )


@pytest.mark.parametrize(
    ("share", "shown"), [(0, "0%"), (0.001, "1%"), (0.999, "99%"), (1, "100%")]
)
def test_only_what_is_sure_is_0_or_100_percent(share, shown):
    assert texts("en")(percent(share)) == shown


@pytest.mark.parametrize(
    "rule", ["(n != 1)", "n != 1", "(n > 1)", "0", "(n==1) ? 0 : (n<5 ? 1 : 2)"]
)
def test_a_plural_rule_means_what_it_means_to_gettext(rule):
    assert [*map(po.plural_rule(rule), range(9))] == [*map(gettext.c2py(rule), range(9))]
