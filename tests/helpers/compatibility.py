"""Finds the CSS features and browser APIs that the oldest supported browsers lack.

The browsers are `browserslist` in package.json, and the facts are MDN's compatibility data.
"""

import json
import re
from functools import cache
from itertools import pairwise

import tinycss2

from game.tools.paths import NODE_MODULES, ROOT

OLDEST_VERSIONS = dict(
    entry.replace("ios_saf", "safari_ios").split(" >= ")
    for entry in json.loads((ROOT / "package.json").read_bytes())["browserslist"]
)


@cache
def mdn_data():
    return json.loads((NODE_MODULES / "@mdn/browser-compat-data/data.json").read_bytes())


def version(text):
    """Return MDN's version as a tuple of numbers. Anything that is no version counts as never."""
    found = re.fullmatch(r"≤?([\d.]+)", str(text))
    return tuple(map(int, found[1].split("."))) if found else (9999,)


def too_new(feature):
    """Return True if one of the oldest browsers lacks the feature, or needs a prefix or a flag."""
    if "__compat" not in feature:
        return False

    def has(browser):
        support = feature["__compat"]["support"][browser]
        return any(
            version(way["version_added"]) <= version(OLDEST_VERSIONS[browser])
            and version(way.get("version_removed")) > version(OLDEST_VERSIONS[browser])
            and way.keys().isdisjoint({"prefix", "alternative_name", "flags"})
            for way in (support if isinstance(support, list) else [support])
        )

    return not all(map(has, OLDEST_VERSIONS))


def children(feature):
    return {name: child for name, child in feature.items() if name != "__compat"}


# Style sheets


@cache
def css_functions():
    """Return the entries of CSS functions by name. MDN files them one or two levels deep."""
    found = {}
    for kind in mdn_data()["css"]["types"].values():
        found |= children(kind)
    return found | mdn_data()["css"]["types"]


def flattened(tokens):
    """Yield the tokens, and all the tokens nested inside them."""
    for token in tokens:
        yield token
        yield from flattened(getattr(token, "arguments", None) or getattr(token, "content", ()))


def css_features(rules, nested=False):
    """Yield the name and MDN's entry of each feature that the CSS rules use."""
    css = mdn_data()["css"]
    for rule in tinycss2.parse_blocks_contents(rules, skip_comments=True, skip_whitespace=True):
        if rule.type == "declaration":
            yield from declared_features(rule)
            continue
        assert rule.type != "error", rule
        tokens = list(flattened(rule.prelude))
        if rule.type == "at-rule":
            entry = css["at-rules"][rule.at_keyword]
            yield f"@{rule.at_keyword}", entry
            yield from ((t.value, entry.get(t.value, {})) for t in tokens if t.type == "ident")
        else:
            if nested:
                yield "nesting", css["selectors"]["nesting"]
            for colon, token in pairwise(tokens):
                if colon == ":" and token != ":":
                    name = token.name if token.type == "function" else token.value
                    yield f":{name}", {} if name.startswith("-webkit-") else css["selectors"][name]
        yield from css_features(rule.content or (), nested or rule.type != "at-rule")


def declared_features(declaration):
    css, name = mdn_data()["css"], declaration.name
    entry = {} if name.startswith("--") else css["properties"].get(name, {})
    yield name, entry
    for token in flattened(declaration.value):
        if token.type == "ident":
            yield f"{name}: {token.value}", entry.get(token.value, {})
        elif token.type == "function":
            yield f"{token.name}()", css_functions().get(token.name, {})
        elif token.type == "dimension":
            yield token.unit, css["types"]["length"].get(token.unit, {})
        elif token == "/" and name == "content":
            yield "content with alternative text", entry["alt_text"]


def too_new_in_css(text):
    """Return the names of the features in a style sheet that an oldest browser lacks."""
    return {name for name, feature in css_features(text) if too_new(feature)}


# Scripts


@cache
def interfaces():
    return (
        mdn_data()["api"]
        | mdn_data()["javascript"]["builtins"]
        | {"WebAssembly": mdn_data()["webassembly"]["api"]}
    )


@cache
def too_new_apis():
    """Return the APIs that an oldest browser lacks, each as `Interface` or `Interface.member`."""
    paths = set()
    for name, interface in interfaces().items():
        if too_new(interface):
            paths.add(name)
        for member, feature in children(interface).items():
            if too_new(feature) and member != name:
                paths.add(f"{name}.{member.removesuffix('_static')}")
    return {path for path in paths if re.fullmatch(r"[A-Za-z0-9.]+", path)}


@cache
def names_of_new_members_only():
    """Return the member names that are too new on every interface that has them.

    A script does not say what kind of object it holds, so no other name can be judged.
    """
    old, new = set(), set()
    for interface in interfaces().values():
        for member, feature in children(interface).items():
            (new if too_new(feature) else old).add(member.removesuffix("_static"))
    return new - old


def too_new_in_script(text):
    """Return the names in JavaScript or Python source that look like APIs that are too new."""
    named = set(re.findall(r"\bnew ([A-Z]\w+)", text))
    named |= set(re.findall(r"(?=\b([A-Z]\w+\.\w+))", text))
    named |= set(re.findall(r"\bwindow\.([A-Z]\w+)", text))
    ours = set(re.findall(r"(?:\bdef |\bfunction |\bself\.|\bconst )(\w+)", text))
    members = set(re.findall(r"\.(\w+)", text)) - ours
    return (named & too_new_apis()) | (members & names_of_new_members_only())
