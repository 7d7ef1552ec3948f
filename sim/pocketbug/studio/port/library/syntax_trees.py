"""`ast`. The parser is in JavaScript: see js/builder/syntax.js."""

from pocketbug.studio.port.library import host

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_MOST_TREES = 32
_trees: "dict[bytes, Any]" = {}  # Several rules parse each file, and most files have not changed.
_FIELDS, _EXPRESSIONS, _STATEMENTS = host.ask("grammar")


class AST:
    _fields: "Any" = ()
    _children: "Any" = ()
    _all: "Any" = None  # A module has a list of its nodes.

    def __init__(self, *values: object) -> None:
        for name, value in zip(self._fields, values):
            setattr(self, name, value)


class expr(AST):
    pass


class stmt(AST):
    pass


_KINDS: "dict[str, Any]" = {}
for _name, _names in _FIELDS.items():
    _base = expr if _name in _EXPRESSIONS else stmt if _name in _STATEMENTS else AST
    _KINDS[_name] = type(_name, (_base,), {"_fields": tuple(_names)})
globals().update(_KINDS)
_MARKS = {name: kind() for name, kind in _KINDS.items() if not kind._fields}  # As Load and Add.
_CONSTANTS: "dict[str, Any]" = {"int": int, "float": float, "bytes": str.encode}


def parse(source: bytes, name: str = "") -> "Any":
    if source not in _trees:
        if len(_trees) == _MOST_TREES:
            _trees.clear()
        text = source.decode(errors="replace")
        number, found = host.ask("parse", text)
        if isinstance(found, dict):
            raise SyntaxError(found["cause"], (name, found["line"], 0, ""))
        _trees[source] = _built(found, [number, text])
    return _trees[source]


def _built(rows: "list[Any]", origin: "list[Any]") -> object:
    """A node's row comes after its children's."""
    nodes: list[Any] = []
    for kind, plain, links, marks in rows:
        node = _KINDS[kind]()
        node._origin = origin
        for name in plain:
            setattr(node, name, plain[name])
        for name in marks:
            mark = marks[name]
            setattr(node, name, [_MARKS[m] for m in mark] if name == "ops" else _MARKS[mark])
        if links:
            children = node._children = []
            for name, link in links:
                if isinstance(link, int):
                    children.append(nodes[link])
                    setattr(node, name, nodes[link])
                else:
                    items = [None if at is None else nodes[at] for at in link]
                    children.extend(filter(None, items))
                    setattr(node, name, items)
        elif "_type" in plain:
            node.value = _CONSTANTS[node._type](node.value)
        nodes.append(node)
    return nodes[-1]


def iter_child_nodes(node: AST) -> "Any":
    return node._children


def walk(node: AST) -> "Any":
    found = node._all
    if not found:
        found = [node]
        for each in found:
            found.extend(each._children)
        if isinstance(node, _KINDS["Module"]):
            node._all = found
    return iter(found)


def unparse(node: "Any") -> str:
    """Names need no call to JavaScript, and an import may have been made here."""
    kind = type(node).__name__
    if kind == "Name":
        return str(node.id)
    if kind == "Attribute" and type(node.value).__name__ in ("Name", "Attribute"):
        return f"{unparse(node.value)}.{node.attr}"
    if kind == "alias":
        return f"{node.name} as {node.asname}" if node.asname else node.name
    if kind == "ImportFrom":
        names = ", ".join(map(unparse, node.names))
        return f"from {'.' * node.level}{node.module or ''} import {names}"
    origin = node._origin
    if (text := host.ask("unparse", origin[0], node._key)) is None:  # It has forgotten that tree.
        origin[0] = host.ask("parse", origin[1])[0]
        text = host.ask("unparse", origin[0], node._key)
    return str(text)
