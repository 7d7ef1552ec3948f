"""Whether a draft has changed, and so whether its par and its hint still hold."""

from __future__ import annotations

from binascii import crc32

from micropython import const

from console import TYPE_CHECKING

if TYPE_CHECKING:
    from console.editor.draft import Draft
    from console.level import Level

# These keys are true of one puzzle only. An edit drops them, and undoing the edit restores them.
_PROOF = const(("par", "hint", "tip"))
_NOT_PUZZLE = ("name",) + _PROOF


def mark_of(level: Level, without: tuple[str, ...] = ()) -> int:
    """A checksum, to tell whether a level is as it once was."""
    form, keys = level.format, level.keys
    values = [keys[name] for name in sorted(keys) if name not in without and name != "game"]
    cells = memoryview(level.cells)[: form.size**2 * form.faces(level)]
    return crc32(cells, crc32("\n".join(values).encode())) & 0xFFFFFFF


def _proof_in(level: Level) -> dict[str, str]:
    return {name: level.keys[name] for name in _PROOF if level.keys.get(name)}


def vouch_for(draft: Draft, level: Level) -> None:
    """Note that the level's par, or the one that a test will give it, holds for it as it is now."""
    draft.proof, draft.proof_mark = _proof_in(level), mark_of(level, _NOT_PUZZLE)


def start_from(draft: Draft, level: Level) -> None:
    size = level.format.size
    draft.keys, draft.cells, draft.tested_par = level.keys, level.cells, level.keys.get("par", "")
    draft.cursor, draft.face, draft.history = (size + 1) * size // 2, 0, b""
    vouch_for(draft, level)


def settle_proof(draft: Draft, level: Level) -> None:
    draft.proof = _proof_in(level) or draft.proof
    holds = mark_of(level, _NOT_PUZZLE) == draft.proof_mark
    for key in level.format.keys:
        if key.name in _PROOF and not key.choices:
            level.keys[key.name] = draft.proof.get(key.name, key.default) if holds else key.default
