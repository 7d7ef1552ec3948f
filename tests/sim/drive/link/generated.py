"""Random programs that print all that they compute.

They draw their names from a handful, so that globals, locals, members, built-ins and the linker's
own new names keep meeting.
"""

import random

NAMES = ("a", "b", "_c", "size", "key", "total", "cos", "Q", "min", "ms")
TEMPLATES = (
    "def {f}({p}, {q}=3):\n    return {p} * {q} + {local}",
    "def {f}({p}, {q}=1):\n    global {state}\n    {state} += {p} - {q}\n    return {state}",
    "def {f}({p}, {q}=2):\n    def {f}():\n        nonlocal {p}\n        {p} += {q} + {local}\n"
    "    {f}()\n    return {p}",
    "def {f}({p}, {q}=2):\n    return sum([{p} + {q} + {local} for {q} in range(3)]) + {q}",
    "def {f}({p}, {q}=0):\n    return sorted((1, -5, {p}), key=lambda {q}: -{q})[0] + {local}",
    "def {f}({p}, {q}=0):\n    {p}, {q} = {q}, {p}\n    return len(f'{{{p}:>4}}{{{{{{{local}}}')",
    "def {f}({p}, {q}=0):\n    try:\n        raise KeyError({p})\n    except KeyError as {q}:\n"
    "        return {q}.args[0] + {local}",
    "class K{f}:\n    {q} = {top}\n    def __init__(self, {p}):\n        self.{p} = {p} + {local}\n"
    "    @property\n    def {f}(self):\n        return self.{p} - self.{q}\n"
    "def {f}({p}, {q}=0):\n    return K{f}({p}={p}).{f} + {q}",
)
# These have no state, so a module that asks for one file gets copies.
TOOLS = (
    "STEPS = (1, 2)\nclass Tool:\n    def __init__(self, size):\n        self.size = size\n"
    "    def grown(self):\n        return self.size + STEPS[1]\n",
    "from console.left import tools1\nclass Tool(tools1.Tool):\n    def grown(self):\n"
    "        return super().grown() * len(tools1.STEPS)\n",
)


class _Module:
    def __init__(self, name, chance, earlier):
        self.name, self.chance = name, chance
        self.free = chance.sample(NAMES, len(NAMES))
        self.lines = ["from micropython import const", f"print('loading {name}')"]
        self.values = ["7"]  # Expressions that give a number.
        self.exported = []
        self.calls = []
        self.state = self._define("0")
        self.function = None
        if chance.random() < 0.5:
            self.lines.append("ONE_FILE = True")
        tools = chance.choice((0, 1, 2))
        if tools and not name.endswith("main"):  # What the core has is never copied.
            self.lines.append(f"from console.left.tools{tools} import Tool")
            self.values.append(f"Tool({tools}).grown()")
        for other in chance.sample(earlier, min(len(earlier), chance.randrange(3))):
            self._import(other)
        self._define(f"const({chance.randrange(-9, 9)})")
        self._define(f"{self.number()} * 2 - {self.number()} ** 2 % 5")
        self._add_function(chance.choice(earlier) if earlier else None)

    def number(self, without=()):
        return self.chance.choice([v for v in self.values if v.split(".")[0] not in without])

    def _define(self, value):
        name = self.free.pop()
        self.lines.append(f"{name} = {value}")
        self.values.append(name)
        if not (name.startswith("_") and "const" in value):  # A board would keep no such global.
            self.exported.append(name)
        return name

    def _import(self, other):
        name, wanted = self.free.pop(), self.chance.choice(other.exported)
        package, _, child = other.name.rpartition(".")
        if self.chance.random() < 0.5:
            self.lines.append(f"from {other.name} import {wanted} as {name}")
            self.values.append(name)
            self.exported.append(name)
        else:
            self.lines.append(f"from {package} import {child} as {name}")
            self.values += [f"{name}.{wanted}", f"{name}.{other.state}"]
            self.calls.append(f"{name}.{other.state} += 1")
            self.calls.append(f"print({name}.{other.function}(2, {other.keyword}=5))")

    def _add_function(self, late):
        self.function = self.free.pop()
        p, q = self.chance.sample([n for n in NAMES if n not in (self.function, self.state)], 2)
        self.keyword = q
        names = {"f": self.function, "p": p, "q": q, "state": self.state}
        numbers = {"local": self.number(without=(p, q)), "top": self.number()}
        self.lines.append(self.chance.choice(TEMPLATES).format(**names, **numbers))
        steps = [*self.calls, f"print({self.function}({self.number()}), {', '.join(self.values)})"]
        if late:
            steps += [f"from {late.name} import visit", "visit()"]
        self.lines += ["def visit():", *("    " + step for step in steps)]


def generate(seed):
    """The files of a drive."""
    chance = random.Random(seed)
    modules = []
    for number in range(chance.randrange(3, 9)):
        name = f"console.{chance.choice(('', 'left.', 'right.'))}part{number}"
        modules.append(_Module(name, chance, modules))
    main = _Module("console.system.main", chance, modules)
    main.lines += ["def start():", "    visit()"]
    for module in chance.sample(modules, len(modules)):
        main.lines += [f"    from {module.name} import visit as late", "    late()"]
    files = {m.name.replace(".", "/") + ".py": "\n".join(m.lines) + "\n" for m in (*modules, main)}
    files |= {f"console{folder}/__init__.py": "" for folder in ("", "/left", "/right", "/system")}
    files |= {f"console/left/tools{number}.py": text for number, text in enumerate(TOOLS, 1)}
    files["micropython.py"] = "def const(value):\n    return value\n"
    files["code.py"] = "from console.system import main\nmain.start()\n"
    return {name: text.encode() for name, text in files.items()}
