"""Lets a real keyboard type on a screen that asks for initials or a name."""

_send = __import__("_pipe").send
_where = __import__("_standins").where
_reported = ""


def _typeable() -> str:
    """An author's game is never asked: it may have a method of this name for its own ends."""
    _, screen, _, scene = _where()
    return scene.typeable() if screen != "play" and hasattr(scene, "typeable") else ""


def report() -> None:
    global _reported
    typeable = _typeable()
    if typeable != _reported:
        _reported = typeable
        _send("typeable", _reported)


def type_in(char: str) -> None:
    if char in _typeable():
        _where()[3].on_text(char)
