"""`alarm`, as far as the memory that a reload keeps. At power-on it holds noise."""

from ..host import _clock
from ..host._pipe import config
from ._memory import FileBytes

sleep_memory = FileBytes(_clock.engine.sleep_file, config["sleep_size"])
wake_alarm = None
