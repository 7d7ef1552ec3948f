"""Which modules CircuitPython has on a PyBadge, and where each engine gets them."""

# Written once, in standins/, for both engines.
SHARED = [
    "__future__",
    "alarm",
    "analogio",
    "board",
    "digitalio",
    "keypad",
    "microcontroller",
    "neopixel_write",
    "os",
    "storage",
    "supervisor",
    "synthio",
    "time",
    "traceback",
    "usb_cdc",
]
DESKTOP_STANDINS = ["audiocore", "audiomixer", "audiomp3", "busio", "pwmio", "select", "warnings"]
GRAPHICS = [
    "displayio",
    "bitmaptools",
    "busdisplay",
    "fontio",
    "fourwire",
    "terminalio",
    "vectorio",
]
# Built into a board, and written in Python by Adafruit too.
FROM_PIP = ["adafruit_bus_device", "adafruit_pixelbuf", "rainbowio"]

# These are the interpreter's own modules, each with the names that it has on a board.
STANDARD = {
    "array": "array",
    "binascii": "a2b_base64 b2a_base64 crc32 hexlify unhexlify",
    "collections": "OrderedDict deque namedtuple",
    "errno": "EACCES EAGAIN EEXIST EINVAL EIO EISDIR ENODEV ENOENT ENOMEM ENOSPC EPERM EROFS"
    " ETIMEDOUT",
    "io": "BytesIO StringIO",
    "json": "dump dumps load loads",
    "math": "acos asin atan atan2 ceil copysign cos degrees e exp fabs floor fmod frexp isfinite"
    " isinf isnan ldexp log modf pi pow radians sin sqrt tan trunc",
    "random": "choice getrandbits randint random randrange seed uniform",
    "re": "compile match search sub",
    "struct": "calcsize pack pack_into unpack unpack_from",
    "zlib": "decompress",
}

NOT_SIMULATED = [
    "_asyncio",
    "_bleio",
    "_pixelmap",
    "atexit",
    "audiobusio",
    "bitbangio",
    "codeop",
    "countio",
    "frequencyio",
    "getpass",
    "i2ctarget",
    "locale",
    "msgpack",
    "nvm",
    "onewireio",
    "ps2io",
    "pulseio",
    "rotaryio",
    "rtc",
    "samd",
    "sdcardio",
    "tilepalettemapper",
    "touchio",
    "ulab",
    "usb_hid",
    "usb_midi",
    "watchdog",
]
# How the names of Adafruit's libraries start. They are not built in, and go in lib/.
LIBRARY_PREFIXES = ("adafruit_", "asyncio", "neopixel", "simpleio")
FROZEN = ["stage", "ugame"]  # A file in the drive's root comes first, and one in lib/ does not.
NOT_ON_MICROPYTHON = {*DESKTOP_STANDINS, *GRAPHICS, *FROM_PIP, *NOT_SIMULATED, *FROZEN, "zlib"}
NOT_ON_MICROPYTHON.add("_stage")
NOT_ON_MICROPYTHON -= {"adafruit_bus_device", "bitmaptools", "busio", "displayio"}

# What the simulated modules have on a board, and lack here.
NAMES_NOT_SIMULATED = {
    "alarm": "SleepMemory exit_and_deep_sleep_until_alarms light_sleep_until_alarms pin time touch",
    "analogio": "AnalogOut",
    "bitmaptools": "BlendMode DitherAlgorithm alphablend dither",
    "errno": "errorcode",
    "gc": "isenabled",
    "io": "FileIO TextIOWrapper open",
    "keypad": "KeyMatrix",
    "microcontroller": "Processor ResetReason RunMode cpu cpus on_next_reset reset watchdog",
    "os": "statvfs utime",
    "select": "select",
    "storage": "VfsFat disable_usb_drive enable_usb_drive erase_filesystem mount umount"
    " unsafe_disable_usb_drive",
    "supervisor": "RunReason SafeModeReason StatusBar get_setting reset_terminal"
    " set_usb_identification status_bar",
    "synthio": "Biquad FilterMode LFO Math MathOperation MidiTrack from_file voct_to_hz",
    "sys": "stdin",
    "usb_cdc": "disable enable",
}

# Built into the `micropython` program, and not into a board.
MICROPYTHON_ONLY = [
    "_thread",
    "btree",
    "cmath",
    "cryptolib",
    "deflate",
    "ffi",
    "framebuf",
    "hashlib",
    "heapq",
    "machine",
    "platform",
    "socket",
    "termios",
    "tls",
    "uctypes",
    "vfs",
    "websocket",
    *("u" + name for name in [*STANDARD, "hashlib", "heapq", "machine", "platform", "socket"]),
    *("u" + name for name in ("cryptolib", "os", "select", "sys", "time", "websocket")),
]


def has(module: str) -> bool:
    """Whether a board has it built in."""
    groups = (SHARED, DESKTOP_STANDINS, GRAPHICS, FROM_PIP, STANDARD, NOT_SIMULATED, FROZEN)
    others = ("audioio", "builtins", "gc", "micropython", "sys")
    return any(module in group for group in (*groups, others))
