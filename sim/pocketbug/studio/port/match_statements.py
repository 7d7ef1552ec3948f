"""Writes a `match` statement as `if` and `elif`."""

import ast


def as_ifs(match: ast.Match) -> list[ast.stmt]:
    subject = f"_subject{match.lineno}"
    rest: list[ast.stmt] = []
    for case in reversed(match.cases):
        test = ast.parse(_test(case.pattern, subject), mode="eval").body
        test = ast.BoolOp(ast.And(), [test, case.guard]) if case.guard else test
        rest = [ast.If(test, case.body, rest)]
    return [ast.Assign([ast.Name(subject)], match.subject, lineno=0), *rest]


def _test(pattern: ast.pattern, value: str) -> str:
    """The source of a condition, which also binds the pattern's names."""
    match pattern:
        case ast.MatchValue(constant):
            return f"{value} == {ast.unparse(constant)}"
        case ast.MatchSingleton(single):
            return f"{value} is {single}"
        case ast.MatchOr(choices):
            return "(" + " or ".join(_test(choice, value) for choice in choices) + ")"
        case ast.MatchAs(inner, name):
            return _all(_test(inner, value) if inner else "", _binding(name, value))
        case ast.MatchClass(kind, parts, names, named):
            owner = ast.unparse(kind)
            places = [f"getattr({value}, {owner}._fields[{at}])" for at in range(len(parts))]
            places += [f"{value}.{name}" for name in names]
            return _all(f"isinstance({value}, {owner})", *map(_test, parts + named, places))
        case ast.MatchSequence([*first, ast.MatchStar(name)]):
            rest = _binding(name, f"list({value}[{len(first)}:])")
            return _all(_items(first, value, ">="), rest)
        case ast.MatchSequence(items):
            return _items(items, value, "==")
    raise NotImplementedError(f"the studio cannot run the pattern {ast.unparse(pattern)}")


def _items(items: list[ast.pattern], value: str, comparison: str) -> str:
    shape = f"isinstance({value}, (list, tuple)) and len({value}) {comparison} {len(items)}"
    return _all(shape, *(_test(item, f"{value}[{at}]") for at, item in enumerate(items)))


def _binding(name: str | None, value: str) -> str:
    return f"({name} := {value}) is {name}" if name else ""


def _all(*tests: str) -> str:
    return "(" + (" and ".join(filter(None, tests)) or "True") + ")"
