"""Where js/builder/worker.js comes in."""

import json

from pocketbug.errors import UserError
from pocketbug.studio.builder import substitutes
from pocketbug.studio.port.library import host

substitutes.install()


def answer() -> None:
    module, function, arguments = host.ask("request")
    found = __import__("pocketbug.studio.builder." + module, None, None, (function,))
    try:
        host.ask("answer", json.dumps({"value": getattr(found, function)(*arguments)}))
    except UserError as error:
        host.ask("answer", json.dumps({"failure": str(error)}))
