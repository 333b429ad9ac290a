"""Reads the .po files with Babel, checks them, and merges them into one catalogue a language.

It runs on CPython, for the build and the tests, and does not ship to the page.
"""

import gettext
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path
from string import Formatter

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog
from babel.messages.pofile import PoFileError, read_po

from game.core.names import folded
from game.i18n.catalogue import Catalogue
from game.seats import SEATS

PACKAGE = Path(__file__).parent.parent
COUNTS = range(200)  # enough to tell any two plural rules apart


class TranslationError(Exception):
    """A .po file is broken or incomplete. The message has one sentence for each fault."""


@cache
def compile_catalogues(languages: Sequence[str], package: Path = PACKAGE) -> dict[str, Catalogue]:
    """Return each language's catalogue. The first language is the reference for the others."""
    catalogues = [_read_language(language, package) for language in languages]
    if faults := [fault for it in catalogues[1:] for fault in _differences(it, catalogues[0])]:
        raise TranslationError("\n".join(faults))
    seats = {folded(it.forms[f"seat.{seat}"][0]): seat for it in catalogues for seat in SEATS}
    return {it.language: it._replace(seats_by_name=seats) for it in catalogues}


def _read_language(language: str, package: Path) -> Catalogue:
    """Merge the language's main file with those in the `texts` folders of the package."""
    main = package / "i18n" / f"{language}.po"
    paths = main, *sorted(package.glob(f"**/texts/{language}.po"))
    files = {path: _read_file(path) for path in paths}
    if not _has_unicode_plural_rule(files[main], language):
        raise TranslationError(f"{main}: Plural-Forms is not the rule of this language.")
    forms: dict[str, list[str]] = {}
    faults = []
    for path, messages in files.items():
        for message in filter(lambda it: it.id, messages):  # the header has no id
            key = message.id if isinstance(message.id, str) else message.id[0]
            texts = [message.string] if isinstance(message.string, str) else message.string or ()
            if key in forms:
                faults.append(f'{path}: "{key}" is already in another file.')
            elif message.fuzzy or not all(texts):
                faults.append(f'{path}: "{key}" is not translated.')
            elif message.pluralizable and len(texts) != files[main].num_plurals:
                faults.append(f'{path}: "{key}" needs the Plural-Forms header of {main.name}.')
            elif not _has_whole_blanks(texts):
                faults.append(f'{path}: "{key}" has a brace that is not part of a blank.')
            forms[key] = list(texts)
    if faults:
        raise TranslationError("\n".join(faults))
    return Catalogue(language, files[main].plural_expr, forms, seats_by_name={})


def _read_file(path: Path) -> Catalog:
    try:
        with path.open(encoding="utf-8-sig") as file:
            return read_po(file, abort_invalid=True)
    except OSError as error:
        raise TranslationError(f"{path} cannot be read: {error.strerror}.") from error
    except PoFileError as error:
        raise TranslationError(f"{path}: line {error.lineno + 1} is not valid.") from error
    except ValueError as error:  # another encoding, or a broken header
        raise TranslationError(f"{path} cannot be read: {error}.") from error


def _has_unicode_plural_rule(messages: Catalog, language: str) -> bool:
    """Return True if the file's rule groups the counts as Unicode's rule for the language does."""
    try:
        ours, unicode = gettext.c2py(messages.plural_expr), Locale.parse(language).plural_form
    except UnknownLocaleError as error:
        raise TranslationError(f'"{language}" is not the code of a language.') from error
    except ValueError:
        return False
    pairs = {(ours(count), unicode(count)) for count in COUNTS}
    indexes = sorted(index for index, _ in pairs)
    return indexes == [*range(messages.num_plurals)] and len(pairs) == len({*map(unicode, COUNTS)})


def _differences(catalogue: Catalogue, reference: Catalogue) -> Iterator[str]:
    """Yield a sentence for each text that does not match the reference language's."""
    ours, theirs = f"{catalogue.language}.po", f"{reference.language}.po"
    for key in reference.forms | catalogue.forms:
        forms, model = catalogue.forms.get(key), reference.forms.get(key)
        if forms is None:
            yield f'The text "{key}" is in {theirs}, but missing from {ours}.'
        elif model is None:
            yield f'The text "{key}" is in {ours}, but missing from {theirs}.'
        elif len(forms) != (_plural_count(catalogue) if len(model) > 1 else 1):
            yield f'The text "{key}" has plural forms in only one of {ours} and {theirs}.'
        elif blanks(forms) != blanks(model) or any(
            blanks([form]) | {"count"} != blanks(model) | {"count"} for form in forms
        ):
            yield f'The text "{key}" has other blanks in {ours} than in {theirs}.'


def _plural_count(catalogue: Catalogue) -> int:
    return len({*map(gettext.c2py(catalogue.plural_rule), COUNTS)})


def blanks(forms: Iterable[str]) -> set[str]:
    """Return the names that stand in braces in these texts."""
    return {name for form in forms for _, name, _, _ in Formatter().parse(form) if name is not None}


def _has_whole_blanks(forms: Iterable[str]) -> bool:
    try:
        blanks(forms)
    except ValueError:
        return False
    return True
