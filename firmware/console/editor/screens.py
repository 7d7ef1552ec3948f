"""Opens the screen that a draft asks for, and loads only that one's code."""

from __future__ import annotations

from micropython import const

from console.editor.draft import CANVAS, COPYING, MENU, NAMING
from console.engine import loop
from console.level import Level

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from console.editor.draft import Draft
    from console.engine.host import Stage
    from console.level import Format

_NAME_LENGTH = const(20)


def _level_of(draft: Draft, form: Format) -> Level:
    level = Level(form)
    level.keys, level.cells = draft.keys, draft.cells
    return level


def show(draft: Draft, game_id: str, form: Format) -> None:
    screen, draft.next = draft.next, MENU if draft.next == NAMING else CANVAS
    if screen == CANVAS:
        from console.editor.canvas import Editor

        loop.push(Editor(game_id, draft, _level_of(draft, form)))
    elif screen == MENU:
        from console.editor.tools import Tools

        loop.push(Tools(draft, _level_of(draft, form)))
    elif screen == COPYING:
        from console.editor.copier import Copier

        loop.push(Copier(game_id, draft, form))
    else:
        from console.pages.keyboard import ask

        name = "" if draft.keys["name"].startswith("My level ") else draft.keys["name"]
        ask("The level's name", name, lambda typed: _rename(draft, typed), _NAME_LENGTH)


def _rename(draft: Draft, name: str) -> None:
    while "//" in name:  # In a level's file it would start a comment.
        name = name.replace("//", "/")
    draft.keys["name"] = name.strip(" ,;") or draft.keys["name"]


def trial_of(draft: Draft, form: Format, mode: str) -> Stage:
    from console.levels.own_stage import OwnStage

    level, draft.next = _level_of(draft, form).copy(), CANVAS
    return OwnStage(draft.keys, level.cells, form.mode_of(level, mode))
