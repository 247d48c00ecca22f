"""A script with all that it imports, or several stylesheets, as one file.

On a slow link each request costs a round trip, and a browser makes only six at once.
"""

import posixpath
import re
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

import tinycss2
import tree_sitter_javascript
from tree_sitter import Language, Node, Parser

_JAVASCRIPT = Language(tree_sitter_javascript.language())
_SEPARATORS = frozenset([*"(){}[],;:=", "=>", "===", "&&", "||"])
"""Tokens that can't run together with a neighbour."""
_LAZY_IMPORT = re.compile(r'(\bimport\("[\w./-]+\.js)"\)')


class _Module(NamedTuple):
    imports: list[str]
    exports: str
    body: str
    """A function's body, which reads its imports from `$modules` and returns its exports."""


def script(folder: Path, entry: str, beside: str | None = None) -> str:
    """The module `entry` and its imports, less those that the page already has from the module `beside`.

    Modules go into a registry that a page's bundles share, so each runs once. Only an entry can use
    top-level `await`. Imports and exports are named, and are never renamed or reassigned.
    """
    loaded = _in_order(folder, beside) if beside else []
    imported = [name for name in _in_order(folder, entry)[:-1] if name not in loaded]
    own = _module(folder, entry)
    lines = [
        "globalThis.$modules??={};",
        *(f'$modules["{name}"]??=(()=>{{{_module(folder, name).body}}})();' for name in imported),
        f'export const{{{own.exports}}}=$modules["{entry}"]??=await(async()=>{{{own.body}}})();',
    ]
    return _LAZY_IMPORT.sub(rf'\1?beside={entry}")', "\n".join(lines))


def stylesheet(files: Iterable[Path]) -> str:
    return "\n".join(map(_stylesheet, files))


def _stripped(node: Node, source: bytes) -> str:
    """Without comments and spare spaces, a fifth of the weight. Biome has put in every semicolon."""
    pieces: list[bytes] = []
    position, previous = node.start_byte, ";"
    for token in _tokens(node):
        needs_space = position < token.start_byte and _SEPARATORS.isdisjoint((previous, token.type))
        pieces += b" " * needs_space, source[token.start_byte : token.end_byte]
        position, previous = token.end_byte, token.type
    return b"".join(pieces).decode()


def _tokens(node: Node) -> Iterator[Node]:
    for child in node.children:
        if child.child_count:
            yield from _tokens(child)
        elif child.type != "comment":
            yield child


@cache
def _in_order(folder: Path, name: str) -> list[str]:
    """As a browser would run them, ending with this one."""
    before = (each for imported in _module(folder, name).imports for each in _in_order(folder, imported))
    return [*dict.fromkeys(before), name]


@cache
def _module(folder: Path, name: str) -> _Module:
    source = (folder / name).read_bytes()
    imports, exports, body = [], [], []
    for node in Parser(_JAVASCRIPT).parse(source).root_node.children:
        if origin := node.child_by_field_name("source"):
            path = posixpath.normpath(f"{name}/../{_stripped(origin, source)[1:-1]}")
            names = "".join(re.findall(r"\{(.*?),?\}", _stripped(node, source)))
            imports.append(path)
            exports += [names] if node.type == "export_statement" else []
            body += [f'const{{{names}}}=$modules["{path}"];'] if names else []
        elif declaration := node.child_by_field_name("declaration"):
            named = (each.child_by_field_name("name") for each in (declaration, *declaration.children))
            exports += [source[each.start_byte : each.end_byte].decode() for each in named if each]
            body.append(_stripped(declaration, source))
        else:
            body.append(_stripped(node, source))
    return _Module(imports, ",".join(exports), f"{''.join(body)}return{{{','.join(exports)}}}")


@cache
def _stylesheet(file: Path) -> str:
    """On one line and without comments."""
    tokens = tinycss2.parse_component_value_list(file.read_text("utf-8"), skip_comments=True)
    return " ".join(filter(None, map(str.strip, tinycss2.serialize(tokens).splitlines())))
