"""Imports Blinka's displayio so that it neither looks for hardware nor keeps a thread."""

import importlib
import sys
from types import ModuleType
from typing import Any

# Blinka names their classes in annotations. It would use them only to drive a real panel.
_HARDWARE = ModuleType("microcontroller")
vars(_HARDWARE).update(dict.fromkeys(("Pin", "DigitalInOut", "I2C", "SPI"), object))
sys.modules.update(dict.fromkeys(("microcontroller", "board", "digitalio", "busio"), _HARDWARE))

displayio: Any = importlib.import_module("displayio")
displayio._stop_background()  # Its thread would make runs differ.
bitmaptools: Any = importlib.import_module("bitmaptools")
busdisplay: Any = importlib.import_module("busdisplay")
fourwire: Any = importlib.import_module("fourwire")
vectorio: Any = importlib.import_module("vectorio")
