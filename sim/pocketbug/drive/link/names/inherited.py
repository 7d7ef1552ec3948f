"""The private names that an author's subclass inherits. They get names that no source can spell."""

import ast
from collections.abc import Iterator

from pocketbug.drive.link.editing import walk
from pocketbug.drive.link.names import stubs
from pocketbug.drive.link.program import Program, statements


def api_classes() -> dict[str, ast.ClassDef]:
    """A stub such as `_Timer` stands for the class `Timer`, which a game gets but cannot name."""
    nodes = (node for tree in stubs.api().values() for node in tree.body)
    return {node.name.lstrip("_"): node for node in nodes if isinstance(node, ast.ClassDef)}


def private_members(program: Program) -> dict[str, set[str]]:
    """For each class of the API, what it has that its stub does not show."""
    classes: dict[str, list[ast.ClassDef]] = {}
    for name, module in program.items():
        for node in module.tree.body if name.partition(".")[0] == "console" else ():
            if isinstance(node, ast.ClassDef):
                classes.setdefault(node.name, []).append(node)
    public = {name: [node] for name, node in api_classes().items()}
    return {
        name: {member for node in _with_bases(name, classes) for member in _members(node)}
        - {member for node in _with_bases(name, public) for member in stubs.declared(node)}
        for name in public
    }


def _with_bases(name: str, classes: dict[str, list[ast.ClassDef]]) -> Iterator[ast.ClassDef]:
    for node in classes.get(name) or classes.get(name.lstrip("_"), []):
        yield node
        for base in {ast.unparse(base).rpartition(".")[2] for base in node.bases} - {name}:
            yield from _with_bases(base, classes)


def _members(node: ast.ClassDef) -> Iterator[str]:
    names = [member.name for member in node.body if isinstance(member, ast.FunctionDef)]
    for member in statements(node):
        targets = getattr(member, "targets", [getattr(member, "target", ast.Pass())])
        for each in (each for target in targets for each in walk(target)):
            if isinstance(getattr(each, "ctx", None), ast.Store):
                if isinstance(each, ast.Name) and member in node.body:
                    names.append(each.id)
                elif isinstance(each, ast.Attribute) and getattr(each.value, "id", "") == "self":
                    names.append(each.attr)
    return (name for name in names if not name.endswith("__"))
