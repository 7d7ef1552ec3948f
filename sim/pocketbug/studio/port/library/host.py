"""Calls js/builder/worker.js. Arguments and results travel as JSON, and bytes as base 64."""

import json
from binascii import a2b_base64, b2a_base64

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def ask(name: str, *arguments: object) -> "Any":
    return json.loads(__import__("_host").ask(name, json.dumps(arguments)))


def to_text(data: bytes) -> str:
    return b2a_base64(data).decode().strip()


def to_bytes(text: str) -> bytes:
    return a2b_base64(text)
