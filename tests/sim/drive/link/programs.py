"""Small programs in the firmware's shape, and ways to run them as source and as linked."""

import subprocess
import sys
import textwrap

from pocketbug.drive.build import layout
from pocketbug.drive.link import bytecode, inputs, linker, program
from pocketbug.drive.link.passes import qualify, strip, write
from pocketbug.engines.micropython.program import find_micropython

CODE = b"from console.system import main\nmain.start()\n"


def drive(**modules):
    """`main` is the core's top. Another key is a module of the console, with __ for a slash."""
    files = {"code.py": CODE, "console/__init__.py": b"", "console/system/__init__.py": b""}
    for name, text in modules.items():
        path = "system/main" if name == "main" else name.replace("__", "/")
        files[f"console/{path}.py"] = textwrap.dedent(text).lstrip("\n").encode()
    return files


def stripped(**modules):
    found = program.read(inputs.gather(drive(**modules)).linked)
    for module in found.values():
        strip.strip(module, found)
    return found


def qualified(**modules):
    found = stripped(**modules)
    return found, qualify.qualify(found)


def text(module):
    """Symbols are shown without the `console.` of their modules."""
    return write.unparse(module.tree).replace("console.system.", "").replace("console.", "")


def linked(files):
    return linker.link(inputs.gather(files))


def run_source(files, folder):
    return _run([sys.executable, "-S", "-B"], files, folder / "source")


def run_linked(files, folder):
    texts = {path: text.encode() for path, text in linked(files).texts.items()}
    others = {name: data for name, data in files.items() if not inputs.is_linked(name)}
    return _run([sys.executable, "-S", "-B"], others | texts, folder / "linked")


def run_bytecode(files, folder):
    compiled = bytecode.for_micropython(bytecode.compiled(files))
    return _run([find_micropython()], compiled, folder / "bytecode")


def _run(command, files, folder):
    layout.write(files, folder)
    ran = subprocess.run([*command, "code.py"], cwd=folder, capture_output=True, encoding="utf-8")
    return ran.stdout + ran.stderr
