"""The sheets of restoring a backup: a preview of what it would add, and a report afterwards."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import NamedTuple

from game.app.dialogs import names_of_parts
from game.features.history.actions import Action
from game.features.history.views import name_of, portrait_of
from game.i18n.texts import Sentence, Texts, sentence
from game.storage.backup.histories import Ambiguity
from game.storage.backup.people import PeopleMatch
from game.storage.backup.reading import Backup
from game.storage.backup.restoring import Plan
from game.storage.ledger.balances import Balance
from game.storage.ledger.people import Person
from game.ui.actions import PageAction
from game.ui.art import icon
from game.ui.markup import Element, h
from game.ui.sheets import sheet
from game.ui.widgets import actions, button


class Choices(NamedTuple):
    takes_settings: bool | None = None  # None if the file's are no different
    sources: Mapping[str, str] = {}  # the lineage that each doubtful history is said to have
    must_answer: bool = False


def waiting(t: Texts, key: str) -> Element:
    return sheet(t, t("backup.restore"), h.p(t(key), role="status"), h.progress(aria_label=t(key)))


def preview(t: Texts, backup: Backup, plan: Plan, choices: Choices) -> Element:
    added = [h.li(t(it)) for it in additions(plan)]
    ambiguities = plan.histories.ambiguities
    return sheet(
        t,
        t("restore.preview"),
        h.p(t("restore.salvaged"), cls="problem") if backup.is_salvaged else None,
        h.p(t("restore.adds" if added else "restore.nothing")),
        h.ul(*added, cls="additions") if added else None,
        h.p(t("restore.ended", count=plan.ended)) if plan.ended else None,
        *(source_question(t, ambiguities, ambiguity, choices) for ambiguity in ambiguities),
        *people(t, plan.people),
        None if choices.takes_settings is None else settings_switch(t, on=choices.takes_settings),
        foot=actions(
            button(t("cancel"), PageAction.CLOSE),
            button(t("backup.restore"), PageAction.CONFIRM, cls="button primary"),
        ),
    )


def additions(plan: Plan) -> Iterator[Sentence]:
    counts = {
        "count.games": plan.new_games,
        "count.unfinished": plan.unfinished,
        "count.people": len(plan.people.new) + len(plan.people.returning),
        "count.levels": plan.better_levels,
        "count.puzzles": plan.new_puzzles,
        "count.bots": plan.new_bots,
    }
    yield from (sentence(key, count=count) for key, count in counts.items() if count)
    if plan.has_older_totals:
        yield sentence("restore.older_totals")


def people(t: Texts, match: PeopleMatch) -> Iterator[Element | None]:
    def alone(persons: Iterable[Person]) -> list[Element]:
        return [h.li(chip(t, it)) for it in persons]

    pairs = {(theirs.name, ours.id): (theirs, ours) for theirs, ours in match.same}.values()
    spelt_apart = {ours.id for theirs, ours in pairs if theirs.name != ours.name}
    same = [
        *(h.li(chip(t, one), "=", chip(t, ours)) for one, ours in pairs if one.name != ours.name),
        *alone(ours for _, ours in pairs if ours.id not in spelt_apart),
    ]
    changed = (
        h.li(chip(t, before), icon("forward"), chip(t, after)) for before, after in match.changed
    )
    groups = {
        "returning": alone(match.returning),
        "changed": list(changed),
        "same": same,
        "new": alone(match.new),
    }
    for name, items in groups.items():
        group = h.section(h.b(t(f"restore.{name}")), h.ul(*items, cls="chips"), key=name)
        yield group if items else None


def chip(t: Texts, person: Person) -> Element:
    return h.span(portrait_of(person), h.span(t(name_of(person))), cls="chip")


def source_question(
    t: Texts, ambiguities: list[Ambiguity], ambiguity: Ambiguity, choices: Choices
) -> Element:
    """Ask whether an old file is of this same history. Each is named by its size and last day."""
    theirs, number = ambiguity.theirs.lineage, ambiguities.index(ambiguity)
    is_missing = choices.must_answer and theirs not in choices.sources

    def option(value: str, lineage: str, which: Balance | None = None) -> Element:
        key = f"restore.source.{value.partition('-')[0]}"
        field = h.input(
            type="radio",
            name=numbered("source", number),
            value=value,
            checked=choices.sources.get(theirs) == lineage,
            data_change=Action.SOURCE,
            data_theirs=theirs,
            data_lineage=lineage,
        )
        about = h.small(told_apart(t, which)) if which else None
        return h.label(field, h.span(h.b(t(key)), about, h.small(t(f"{key}.why"))))

    has_several = len(ambiguity.candidates) > 1
    return h.fieldset(
        h.legend(t("restore.source")),
        h.p(told_apart(t, ambiguity.theirs)) if len(ambiguities) > 1 else None,
        h.p(t("restore.source.missing") if is_missing else "", role="alert", cls="problem"),
        *(
            option(numbered("same", index), it.lineage, it if has_several else None)
            for index, it in enumerate(ambiguity.candidates)
        ),
        option("other", theirs),
        cls="source",
        tabindex=-1,
        data_focus=is_missing,
        key=theirs,
    )


def numbered(name: str, index: int) -> str:
    return f"{name}-{index + 1}" if index else name


def told_apart(t: Texts, history: Balance) -> str:
    return t("restore.source.which", count=history.games, day=history.last_day or "?")


def settings_switch(t: Texts, *, on: bool) -> Element:
    return h.label(
        h.span(h.b(t("restore.settings")), h.small(t("restore.settings.why"))),
        h.input(type="checkbox", checked=on, data_change=Action.TAKE_SETTINGS),
        cls="setting",
    )


def restored(t: Texts, plan: Plan, unsaved: Collection[str]) -> Element:
    added = [h.li(t(it)) for it in additions(plan)]
    return sheet(
        t,
        t("restored.partly" if unsaved else "restored"),
        h.p(t("restored.added" if added else "restore.nothing")),
        h.ul(*added, cls="additions") if added else None,
        h.p(t("restored.unsaved", parts=names_of_parts(unsaved)), cls="problem")
        if unsaved
        else None,
        actions(
            button(t("history"), PageAction.HISTORY, sign="history"),
            button(t("close"), PageAction.CLOSE, cls="button primary", data_focus=True),
        ),
    )
