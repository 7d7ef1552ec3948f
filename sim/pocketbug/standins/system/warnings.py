"""`warnings`: one action for all, and no `stacklevel`. Desktop engine only."""

_action = "always"


def warn(message: str, category: type = Warning) -> None:
    if not (isinstance(category, type) and issubclass(category, Warning)):
        raise TypeError("category must be a subclass of Warning")
    if not isinstance(message, str):
        raise TypeError(f"can't convert '{type(message).__name__}' object to str implicitly")
    if _action == "error":
        raise category(message)
    if _action == "always":
        print(f"{category.__name__}: {message}")


def simplefilter(action: str) -> None:
    global _action
    if action not in ("always", "error", "ignore"):
        raise ValueError
    _action = action
