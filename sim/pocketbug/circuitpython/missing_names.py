"""The names that CPython has and CircuitPython lacks, on a PyBadge."""

# The desktop engine lacks these too, but for `breakpoint`.
REFUSED_BUILTINS = (
    "DeprecationWarning FileExistsError FileNotFoundError IsADirectoryError ModuleNotFoundError"
    " PermissionError RecursionError RuntimeWarning UnicodeDecodeError UserWarning ascii"
    " breakpoint vars"
).split()
_OTHER_BUILTINS = (
    "BufferError ConnectionAbortedError ConnectionRefusedError ConnectionResetError"
    " EnvironmentError FloatingPointError IOError InterruptedError NotADirectoryError SystemError"
    " UnboundLocalError UnicodeEncodeError aiter anext format"
).split()
BUILTINS = REFUSED_BUILTINS + _OTHER_BUILTINS
METHODS = (
    "_replace as_integer_ratio bit_count capitalize casefold expandtabs format_map frombytes"
    " fromlist is_integer isalnum isascii isdecimal isidentifier isnumeric isprintable istitle"
    " ljust maketrans removeprefix removesuffix rjust swapcase tobytes tolist translate zfill"
).split()
# These count only on objects of these types, since the names are too common elsewhere.
METHODS_OF = {
    "array": "count index insert itemsize pop remove reverse typecode".split(),
    "bytearray": "clear copy insert pop remove reverse".split(),
    "deque": "clear copy count extendleft index insert maxlen remove reverse rotate".split(),
}
MODULES = (
    "abc contextlib copy dataclasses enum functools heapq itertools operator pathlib string typing"
).split()

# What came after 9.0, by the version that brought it.
SINCE = {
    "bitmaptools.replace_color": "10.1",
    "storage.unsafe_disable_usb_drive": "10.3",
    "supervisor.get_setting": "10.2",
    "supervisor.runtime.display": "9.2.5",
    "tilepalettemapper": "9.2.5",
}
DEQUE_SINCE = "9.1"  # Before, it had only `append`, `popleft` and `len`, and started empty.
