"""No text is missing in any language, and a translator's slip is named."""

import io
import re
import shutil
from pathlib import Path

import pytest
from babel.messages import Message
from babel.messages.pofile import read_po, write_po

from game import catalog
from game.core.fields import KINDS
from game.features.menu.views import rules
from game.features.start import page
from game.i18n import texts as texts_module
from game.i18n.po_compiler import TranslationError, blanks, compile_catalogues
from game.i18n.texts import LANGUAGES, Texts, compiled_json, percent, seat_named, texts
from game.seats import FACES, Player
from game.tools import translations
from game.tools.completeness import keys_in_code
from game.tools.files import write_files
from game.tools.paths import COMMAND_TEXTS
from game.ui.markup import h

PACKAGE = Path(__file__).parent.parent / "game"
SPANISH = texts("es").forms
COMMITTED_FOR_REPLAY = COMMAND_TEXTS.read_text("utf-8")  # read before any test's build updates it

SEAT_NAMES = "".join(f'msgid "seat.{seat}"\nmsgstr "{seat}"\n\n' for seat in range(6))
SAMPLE = rf"""msgid ""
msgstr "Plural-Forms: nplurals=2; plural=(n != 1);\n"

msgid "menu"
msgstr "Menu"

msgid "turn"
msgstr "{{name}}’s turn"

msgid "score"
msgid_plural "score"
msgstr[0] "{{name}}: one point."
msgstr[1] "{{name}}: {{count}} points."

{SEAT_NAMES}"""


def compiled(folder, files, languages=("es", "en")):
    """Compile a package that holds the sample in Spanish and English, and then these files."""
    files = {"i18n/es.po": SAMPLE, "i18n/en.po": SAMPLE} | files
    write_files({name: text.encode() for name, text in files.items()}, folder)
    return compile_catalogues(languages, folder)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_compiles_and_has_every_key(language):
    assert (texts(language).language, texts(language).forms.keys()) == (language, SPANISH.keys())


def test_each_file_is_a_language_on_offer():
    files = [*PACKAGE.glob("i18n/*.po"), *PACKAGE.glob("**/texts/*.po")]
    assert {path.stem for path in files} == LANGUAGES.keys()


def test_the_texts_that_replay_carries_are_up_to_date():
    assert translations.command_texts() == COMMITTED_FOR_REPLAY, "Build the site, which updates it."


@pytest.mark.parametrize(
    ("right", "wrong", "fault"),
    [
        ('msgid "menu"\nmsgstr "Menu"', "", '"menu" is in es.po, but missing from en.po.'),
        (
            '"Menu"',
            '"Menu"\n\nmsgid "new"\nmsgstr "x"',
            '"new" is in en.po, but missing from es.po.',
        ),
        ('msgstr "Menu"', 'msgstr ""', 'en.po: "menu" is not translated.'),
        ('msgid "menu"', '#, fuzzy\nmsgid "menu"', '"menu" is not translated.'),
        ("{name}’s", "{nome}’s", '"turn" has other blanks in en.po than in es.po.'),
        ("{name}’s", "{name’s", '"turn" has a brace that is not part of a blank.'),
        ("{name}: one", "one", '"score" has other blanks in en.po than in es.po.'),
        ('msgstr[1] "{name}: {count} points."', "", '"score" is not translated.'),
        ('msgstr "Menu"', 'msgid_plural "menu"\nmsgstr[0] "a"\nmsgstr[1] "b"', "only one of"),
        ("(n != 1)", "(n > 1)", "en.po: Plural-Forms is not the rule of this language."),
        ("(n != 1)", "(n !! 1)", "en.po: Plural-Forms is not the rule of this language."),
        ('msgstr "Menu"', 'mgstr "Menu"', "en.po: line 5 is not valid."),
    ],
)
def test_a_translator_s_slip_is_named_in_one_sentence(tmp_path, right, wrong, fault):
    with pytest.raises(TranslationError, match=re.escape(fault)) as caught:
        compiled(tmp_path, {"i18n/en.po": SAMPLE.replace(right, wrong)})
    assert len(str(caught.value).splitlines()) == 1


def test_a_file_that_is_missing_or_not_utf_8_or_of_no_language_is_named(tmp_path):
    with pytest.raises(TranslationError, match=r"fr\.po cannot be read"):
        compiled(tmp_path, {}, ("es", "fr"))
    (tmp_path / "i18n/fr.po").write_text(SAMPLE, "cp1252")
    with pytest.raises(TranslationError, match=r"fr\.po cannot be read"):
        compiled(tmp_path, {}, ("es", "fr"))
    with pytest.raises(TranslationError, match='"xx" is not the code of a language'):
        compiled(tmp_path, {"i18n/xx.po": SAMPLE}, ("es", "xx"))


def test_a_game_s_own_texts_join_the_language_s_catalogue(tmp_path):
    own = 'msgid "pig.rolls"\nmsgid_plural "pig.rolls"\nmsgstr[0] "a"\nmsgstr[1] "{count} LANG"'
    files = {f"pig/texts/{code}.po": own.replace("LANG", code) for code in ("es", "en")}
    t = Texts(compiled(tmp_path, files)["en"])
    assert (t("menu"), t("pig.rolls", count=2)) == ("Menu", "2 en")


@pytest.mark.parametrize(
    ("key", "fault"),
    [("pig.title", "is in es.po, but missing from en.po"), ("menu", "is already in another file")],
)
def test_a_game_s_text_that_a_language_lacks_or_has_twice_is_named(tmp_path, key, fault):
    with pytest.raises(TranslationError, match=f'"{key}" {fault}'):
        compiled(tmp_path, {"pig/texts/es.po": f'msgid "{key}"\nmsgstr "Cerdo"'})


def test_a_file_that_a_translator_s_tool_has_rewritten_reads_the_same(tmp_path):
    shutil.copytree(PACKAGE, tmp_path, dirs_exist_ok=True)
    file, written = tmp_path / "i18n/de.po", io.BytesIO()
    catalogue = read_po(io.BytesIO(file.read_bytes()))
    catalogue.obsolete["old"] = Message("old", "alt")
    write_po(written, catalogue, width=30)
    file.write_bytes(written.getvalue().decode().replace("\n", "\r\n").encode("utf-8-sig"))
    assert compile_catalogues(("de",), tmp_path)["de"].forms == texts("de").forms


def test_a_language_with_three_plural_forms_picks_among_them(tmp_path):
    rule = "nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2)"
    polish = SAMPLE.replace("nplurals=2; plural=(n != 1)", rule).replace(
        ' points."', ' punkty."\nmsgstr[2] "{name}: {count} \\"punktów\\"."'
    )
    t = Texts(compiled(tmp_path, {"i18n/pl.po": polish}, ("es", "pl"))["pl"])
    scores = [t("score", name="A", count=count) for count in (1, 3, 12, 22)]
    assert scores == ["A: one point.", "A: 3 punkty.", 'A: 12 "punktów".', "A: 22 punkty."]


def test_a_page_with_one_catalogue_uses_it_for_any_language_and_knows_all_seat_names(monkeypatch):
    monkeypatch.setattr(texts_module, "_loaded", {})
    monkeypatch.setattr(texts_module, "_json_for", lambda _: compiled_json("en"))
    assert texts("de").language == "en"
    assert [seat_named(name) for name in ("sol", "Sun", "SONNE", "Bea")] == [0, 0, 0, None]
    monkeypatch.setattr(texts_module, "_json_for", compiled_json)
    assert texts("de").language == "de"


def test_every_key_in_the_code_has_a_text_and_its_blanks_are_filled():
    used = list(keys_in_code(PACKAGE))
    assert 40 < sum(key.startswith("refusal.") for key, _ in used) < len(used) - 300
    for key, details in used:
        assert blanks(SPANISH[key]) <= set(details), key


def test_a_key_that_has_no_text_is_named():
    with pytest.raises(KeyError, match=r'no text "pig\.oink" in de\.po'):
        texts("de")("pig.oink")


def test_keys_that_are_put_together_have_texts():
    wanted = {
        *(f"face.{face}" for face in FACES),
        *(f"refusal.not_{kind}" for kind in KINDS.values()),
        *(f"refusal.must_{duty}" for duty in ("enter", "clear_start", "capture")),
        *(f"review.{kind}" for kind in ("capture", "goal", "roll", "mistake")),
    }
    assert wanted <= SPANISH.keys()


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("game", "rulings"), [("race", 4), ("trail", 14), ("journey", 0)])
def test_the_rules_page_has_pictures_and_every_ruling(game, rulings, language):
    html = str(rules(texts(language), game))
    assert html.count('class="ruling"') == rulings
    assert html.count("<figure>") >= 5
    assert set(catalog.whole(game).input.KEYS.values()) <= texts(language).forms.keys()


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
