"""What CircuitPython once had: the version that removed it, and what to write now."""

_AUTORELOAD = "supervisor.runtime.autoreload"
_REMOVED = {
    "_pixelbuf": (7, "adafruit_pixelbuf"),
    "gamepad": (7, "keypad.Keys"),
    "gamepadshift": (8, "keypad.ShiftRegisterKeys"),
    "audioio.Mixer": (6, "audiomixer.Mixer"),
    "audioio.RawSample": (6, "audiocore.RawSample"),
    "audioio.WaveFile": (6, "audiocore.WaveFile"),
    "busio.OneWire": (8, "onewireio.OneWire"),
    "displayio.Display": (10, "busdisplay.BusDisplay"),
    "displayio.EPaperDisplay": (10, "epaperdisplay.EPaperDisplay"),
    "displayio.FourWire": (10, "fourwire.FourWire"),
    "displayio.I2CDisplay": (10, "i2cdisplaybus.I2CDisplayBus"),
    "displayio.ParallelBus": (9, "paralleldisplaybus.ParallelBus"),
    "displayio.Shape": (9, "vectorio"),
    "supervisor.disable_autoreload": (8, _AUTORELOAD + " = False"),
    "supervisor.enable_autoreload": (8, _AUTORELOAD + " = True"),
    "supervisor.set_next_stack_limit": (8, "CIRCUITPY_PYSTACK_SIZE in settings.toml"),
    "supervisor.set_rgb_status_brightness": (8, "supervisor.runtime.rgb_status_brightness"),
    "Bitmap.blit": (9, "bitmaptools.blit(dest, source, x, y)"),
    "Group(max_size=)": (7, "Group(), which grows by itself"),
    "display.auto_brightness": (8, "display.brightness alone"),
    "display.refresh_soon": (5, "display.refresh()"),
    "display.show": (9, "display.root_group = group"),
    "display.wait_for_frame": (5, "display.refresh()"),
}


def advice(name: str) -> str:
    """What to add to the board's own message. It is empty for a name that never was."""
    if name not in _REMOVED:
        return ""
    version, remedy = _REMOVED[name]
    return f"; CircuitPython {version} removed {name}: use {remedy}"


def members_of(owner: str) -> list[str]:
    return [name.partition(".")[2] for name in _REMOVED if name.startswith(owner + ".")]
