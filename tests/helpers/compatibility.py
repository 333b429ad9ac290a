"""What the oldest supported browsers lack, from MDN's compatibility data.

The browsers are `browserslist` in package.json.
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
def data():
    return json.loads((NODE_MODULES / "@mdn/browser-compat-data/data.json").read_bytes())


def version(text):
    found = re.fullmatch(r"≤?([\d.]+)", str(text))
    return tuple(map(int, found[1].split("."))) if found else (9999,)


def too_new(feature):
    """Whether any browser at the floor lacks it, under this name and with no flag."""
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
    """They are filed under their types, a level or two deep."""
    found = {}
    for kind in data()["css"]["types"].values():
        found |= children(kind)
    return found | data()["css"]["types"]


def flattened(tokens):
    for token in tokens:
        yield token
        yield from flattened(getattr(token, "arguments", None) or getattr(token, "content", ()))


def css_features(rules, nested=False):
    """The name of each feature in use, with its entry."""
    css = data()["css"]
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
    css, name = data()["css"], declaration.name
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
    return {name for name, feature in css_features(text) if too_new(feature)}


# Scripts


@cache
def interfaces():
    return (
        data()["api"]
        | data()["javascript"]["builtins"]
        | {"WebAssembly": data()["webassembly"]["api"]}
    )


@cache
def too_new_apis():
    """Each as a path from `window`, with or without the `prototype` between its two parts."""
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
    """A script does not say what kind of object it holds, so a name counts if it is always new."""
    old, new = set(), set()
    for interface in interfaces().values():
        for member, feature in children(interface).items():
            (new if too_new(feature) else old).add(member.removesuffix("_static"))
    return new - old


def too_new_in_script(text):
    """For Python too, which reaches the same objects by the same names."""
    named = set(re.findall(r"\bnew ([A-Z]\w+)", text))
    named |= set(re.findall(r"(?=\b([A-Z]\w+\.\w+))", text))
    named |= set(re.findall(r"\bwindow\.([A-Z]\w+)", text))
    ours = set(re.findall(r"(?:\bdef |\bfunction |\bself\.|\bconst )(\w+)", text))
    members = set(re.findall(r"\.(\w+)", text)) - ours
    return (named & too_new_apis()) | (members & names_of_new_members_only())
