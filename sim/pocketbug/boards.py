"""The boards that can be simulated: their displays, memory, modules and wiring."""

from dataclasses import dataclass, field

BUTTONS = ("UP", "DOWN", "LEFT", "RIGHT", "A", "B", "START", "SELECT")


@dataclass(frozen=True)
class Hardware:
    board_id: str
    machine: str
    width: int
    height: int
    nvm_size: int
    audio_module: str
    pins: str  # BOARD_NAME=CHIP_NAME
    wiring: dict[str, str] = field(default_factory=dict)  # What is on each chip pin.
    register: str = ""  # The buttons on the shift register, in order.
    display_pins: str = ""  # As `pins`. They are in use from the start.

    @property
    def sleep_size(self) -> int:
        """The size of alarm.sleep_memory."""
        return 8192 if "samd51" in self.machine else 256

    @property
    def voices(self) -> int:
        """How many voices a synthio.Synthesizer has."""
        return 12 if "samd51" in self.machine else 24

    @property
    def has_sensors(self) -> bool:
        """Whether it has an accelerometer and a light sensor."""
        return "light" in self.wiring.values()

    @property
    def has_pen(self) -> bool:
        return "PEN" in self.wiring.values()

    def pen_readings(self, pixel: tuple[int, int]) -> list[int]:
        """The two 16-bit readings in the middle of a pixel."""
        size = self.width, self.height
        return [(2 * at + 1) * 32768 // span for at, span in zip(pixel, size, strict=True)]

    @property
    def has_lights(self) -> bool:
        return "neopixel" in self.wiring.values()


_BADGE_PINS = (
    "A0=PA02 A1=PA05 A2=PB08 A3=PB09 A4=PA04 A5=PA06 A6=PB01 A7=PB04 A8=PB03 A9=PB02 D0=PB17"
    " D1=PB16 D2=PB03 D3=PB02 D4=PA14 D5=PA16 D6=PA18 D7=PB14 D8=PA15 D9=PA19 D10=PA20 D11=PA21"
    " D12=PA22 D13=PA23 LED=PA23 RX=PB17 TX=PB16 SDA=PA12 SCL=PA13 SCK=PA17 MISO=PB22 MOSI=PB23"
    " NEOPIXEL=PA15 LIGHT=PB04 ACCELEROMETER_INTERRUPT=PB14 SPEAKER=PA02 SPEAKER_ENABLE=PA27"
    " BUTTON_LATCH=PB00 BUTTON_OUT=PB30 BUTTON_CLOCK=PB31"
)
_BADGE_DISPLAY = "TFT_LITE=PA01 TFT_MOSI=PB15 TFT_SCK=PB13 TFT_RST=PA00 TFT_DC=PB05"
_BADGE_WIRING = {
    "PA02": "dac",
    "PA27": "speaker_enable",
    "PA15": "neopixel",
    "PB00": "latch",
    "PB30": "data",
    "PB31": "clock",
    "PB04": "light",
    "PA12": "sda",
    "PA13": "scl",
}
_PICO_BUTTONS = ("START", "SELECT", "A", "B", "DOWN", "RIGHT", "LEFT", "UP")

BOARDS = {
    "palm": Hardware(
        "palm",
        "Pocketbug Palm with rp2040",
        160,
        160,
        4096,
        "audiopwmio",
        " ".join(f"BUTTON_{name}=GPIO{pin}" for pin, name in enumerate(BUTTONS))
        + " PEN_DOWN=GPIO8 AUDIO=GPIO9 NEOPIXEL=GPIO10 PEN_X=GPIO26 PEN_Y=GPIO27",
        {f"GPIO{pin}": name for pin, name in enumerate((*BUTTONS, "PEN"))}
        | {"GPIO9": "pwm_speaker", "GPIO10": "neopixel", "GPIO26": "pen_x", "GPIO27": "pen_y"},
    ),
    "pybadge": Hardware(
        "pybadge",
        "Adafruit Pybadge with samd51j19",
        160,
        128,
        8192,
        "audioio",
        _BADGE_PINS,
        _BADGE_WIRING,
        "B A START SELECT RIGHT DOWN UP LEFT",
        _BADGE_DISPLAY + " TFT_CS=PB07",
    ),
    "pygamer": Hardware(
        "pygamer",
        "Adafruit PyGamer with samd51j19",
        160,
        128,
        8192,
        "audioio",
        _BADGE_PINS + " SD_CS=PA14 JOYSTICK_X=PB07 JOYSTICK_Y=PB06",
        _BADGE_WIRING | {"PB07": "stick_x", "PB06": "stick_y"},
        "B A START SELECT",
        _BADGE_DISPLAY + " TFT_CS=PB12",
    ),
    "picosystem": Hardware(
        "pimoroni_picosystem",
        "Pimoroni PicoSystem with rp2040",
        240,
        240,
        4096,
        "audiopwmio",
        "VBUS_DETECT=GPIO2 AUDIO=GPIO11 LED_G=GPIO13 LED_R=GPIO14 LED_B=GPIO15 SW_Y=GPIO16"
        " SW_X=GPIO17 SW_A=GPIO18 SW_B=GPIO19 SW_DOWN=GPIO20 SW_RIGHT=GPIO21 SW_LEFT=GPIO22"
        " SW_UP=GPIO23 BAT_SENSE=GPIO26",
        {f"GPIO{16 + offset}": name for offset, name in enumerate(_PICO_BUTTONS)}
        | {"GPIO11": "pwm_speaker"},
        display_pins="LCD_RESET=GPIO4 LCD_CS=GPIO5 LCD_SCLK=GPIO6 LCD_MOSI=GPIO7 LCD_DC=GPIO9"
        " BACKLIGHT=GPIO12",
    ),
}
