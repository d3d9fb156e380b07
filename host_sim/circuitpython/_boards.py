"""What each simulated board has, from ports/*/boards/<id> in CircuitPython's source.

Nothing here comes from boards.toml, so that a mistake there fails as it would on the board.
"""

from __future__ import annotations

from lantern.core.pad import DOWN, LEFT, RIGHT, SELECT, START, UP, A, B


class Spec:
    """`pins` lists names, with `=` between those of one pin. `switches` are low when pressed."""

    def __init__(
        self,
        size: tuple[int, int],
        port: str,
        pins: str,
        *,
        switches: dict[str, int] | None = None,
        shift_keys: tuple[int, ...] = (),
        analog: dict[str, str] | None = None,
        divider: int = 1,
        speaker: str = "",
        enable: str = "",
        lacks: str = "",
        backlight: bool = True,
    ) -> None:
        self.width, self.height = size
        self.port = port
        self.pins = pins
        self.switches = switches or {}
        self.shift_keys = shift_keys
        self.analog = analog or {}  # pin: "x", "y" or "battery"
        self.divider = divider
        self.speaker = speaker
        self.enable = enable
        self.lacks = lacks.split()
        self.backlight = backlight
        self.nvm_size = 8192 if port == "samd" else 4096


_FEATHER = (
    "A0=SPEAKER A1 A2 A3 A4 A5 A6 A7=LIGHT D0=RX D1=TX D2=A8 D3=A9 D4 D5 D6 D8=NEOPIXEL D9 D10 D11"
    " D12 D13=LED SDA SCL SCK MISO MOSI ACCELEROMETER_INTERRUPT SPEAKER_ENABLE BUTTON_LATCH"
    " BUTTON_OUT BUTTON_CLOCK TFT_LITE TFT_MOSI TFT_SCK TFT_RST TFT_CS TFT_DC"
)
_PICO_SWITCHES = {
    "SW_UP": UP,
    "SW_DOWN": DOWN,
    "SW_LEFT": LEFT,
    "SW_RIGHT": RIGHT,
    "SW_A": A,
    "SW_B": B,
    "SW_X": START,
    "SW_Y": SELECT,
}
_PICO_LCD = "LCD_RESET LCD_CS LCD_SCLK LCD_MOSI LCD_DC AUDIO BAT_SENSE "

BOARDS = {
    "pygamer": Spec(
        (160, 128),
        "samd",
        _FEATHER.replace("D4", "D4=SD_CS") + " D7 JOYSTICK_X JOYSTICK_Y",
        shift_keys=(B, A, START, SELECT),
        analog={"JOYSTICK_X": "x", "JOYSTICK_Y": "y", "A6": "battery"},
        divider=2,
        speaker="A0",
        enable="SPEAKER_ENABLE",
        lacks="audiopwmio",
    ),
    "pybadge": Spec(
        (160, 128),
        "samd",
        _FEATHER + " D7",
        shift_keys=(B, A, START, SELECT, RIGHT, DOWN, UP, LEFT),
        analog={"A6": "battery"},
        divider=2,
        speaker="A0",
        enable="SPEAKER_ENABLE",
        lacks="audiopwmio",
    ),
    "pimoroni_picosystem": Spec(
        (240, 240),
        "rp2",
        _PICO_LCD + "GP0=TX GP1=RX VBUS_DETECT LCD_VSYNC BACKLIGHT LED_R LED_G LED_B CHARGE_STAT",
        switches=_PICO_SWITCHES,
        analog={"BAT_SENSE": "battery"},
        divider=3,
        speaker="AUDIO",
        lacks="audioio",
    ),
    "pajenicko_picopad": Spec(
        (320, 240),
        "rp2",
        _PICO_LCD + "LCD_BL LED SD_CS SD_SCK SD_MOSI SD_MISO A0 A1 A2 TX RX VBUS_SENSE",
        switches=_PICO_SWITCHES,
        analog={"BAT_SENSE": "battery"},
        divider=3,
        speaker="AUDIO",
        lacks="audioio",
    ),
    "seeeduino_wio_terminal": Spec(
        (320, 240),
        "samd",
        "A0=D0 A1=D1 A2=D2 A3=D3 A4=D4 A5=D5 A6=D6 A7=D7 A8=D8 D13=LED SDA SCL TX RX MOSI SCK MISO"
        " CS TFT_MISO TFT_MOSI TFT_SCK TFT_CS TFT_DC TFT_BACKLIGHT TFT_RESET SD_MISO SD_MOSI SD_SCK"
        " SD_CS SD_DET LIGHT BUZZER IR MIC DAC0 DAC1",
        switches={
            "SWITCH_UP": UP,
            "SWITCH_DOWN": DOWN,
            "SWITCH_LEFT": LEFT,
            "SWITCH_RIGHT": RIGHT,
            "SWITCH_PRESS": SELECT,
            "BUTTON_1": A,
            "BUTTON_2": B,
            "BUTTON_3": START,
        },
        speaker="BUZZER",
        lacks="audiopwmio synthio",
    ),
    "ugame22": Spec(
        (320, 240),
        "rp2",
        "TFT_RST TFT_SCK TFT_MOSI TFT_DC TFT_CS GAIN I2S_DIN I2S_BCLK I2S_LRCLK SDA SCL",
        switches={
            "BUTTON_UP": UP,
            "BUTTON_DOWN": DOWN,
            "BUTTON_LEFT": LEFT,
            "BUTTON_RIGHT": RIGHT,
            "BUTTON_O": A,
            "BUTTON_X": B,
            "BUTTON_Z": START,
        },
        speaker="I2S_BCLK I2S_LRCLK I2S_DIN",
        lacks="audioio",
        backlight=False,
    ),
}
