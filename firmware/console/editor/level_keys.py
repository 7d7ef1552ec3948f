"""Steps a key of the level through its choices."""

from __future__ import annotations

from console import TYPE_CHECKING

if TYPE_CHECKING:
    from console.editor.draft import Draft
    from console.level import Key, Level


def step_key(draft: Draft, level: Level, key: Key, step: int) -> None:
    """From a number that is none of the choices, go to the nearest in that direction."""
    choices, value = key.choices, level.keys[key.name]
    if value in choices:
        index = choices.index(value) + step
    else:
        numbers = [choice for choice in choices if choice.isdigit() and value.isdigit()]
        below = [choice for choice in numbers if int(choice) < int(value)]
        index = (choices.index(below[-1]) + 1 if below else 0) - (step < 0)
    level.keys[key.name] = choices[index % len(choices)]
    form = level.format
    # A side that is switched off stays here, in case it is switched on again.
    missing = form.size**2 * form.faces(level) - len(level.cells)
    level.cells.extend(form.cells[0].encode() * max(0, missing))
    draft.face = min(draft.face, form.faces(level) - 1)
