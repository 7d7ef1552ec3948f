"""Undoes what word processors and some systems do to text, so that the font can show it."""

from micropython import const

# Each character that a word processor puts in is followed by the one that was typed.
_TYPOGRAPHY = const("‘'’'‚'“\"”\"„\"‐-‑-–-—-")
# Some systems store an accent after its letter. Each line is an accent, and then its letters in
# pairs, without it and with it.
_ACCENTED = (
    "\u0300AÀEÈIÌOÒUÙaàeèiìoòuù",
    "\u0301AÁEÉIÍOÓUÚYÝaáeéiíoóuúyý",
    "\u0302AÂEÊIÎOÔUÛaâeêiîoôuû",
    "\u0303AÃNÑOÕaãnñoõ",
    "\u0308AÄEËIÏOÖUÜaäeëiïoöuüyÿ",
    "\u030aAÅaå",
    "\u0327CÇcç",
)


def as_typed(text: str) -> str:
    """With straight quotes, plain dashes, and each accent joined to its letter."""
    if len(text) == len(text.encode()):
        return text
    for at in range(0, len(_TYPOGRAPHY), 2):
        text = text.replace(_TYPOGRAPHY[at : at + 1], _TYPOGRAPHY[at + 1])
    for letters in _ACCENTED:
        for at in range(1, len(letters) if letters[:1] in text else 0, 2):
            text = text.replace(letters[at] + letters[:1], letters[at + 1])
    return text
