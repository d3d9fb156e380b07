"""What each simulated board has, from ports/*/boards/<id> in CircuitPython's source.

Nothing here comes from boards.toml, so that a mistake there fails as it would on the board.
"""

from __future__ import annotations

from lantern.core.pad import DOWN, LEFT, RIGHT, SELECT, START, UP, A, B

from ._spec import Lcd, Spec

_FEATHER = (
    "A0=SPEAKER A1 A2 A3 A4 A5 A6 A7=LIGHT D0=RX D1=TX D2=A8 D3=A9 D4 D5 D6 D8=NEOPIXEL D9 D10 D11"
    " D12 D13=LED SDA SCL SCK MISO MOSI ACCELEROMETER_INTERRUPT SPEAKER_ENABLE BUTTON_LATCH"
    " BUTTON_OUT BUTTON_CLOCK"
)
_TFT = "TFT_SCK TFT_MOSI TFT_DC TFT_CS "
_FEATHER_LCD = Lcd((160, 128), _TFT + "TFT_RST TFT_LITE", 60, 0xA0)
_UGAME_SWITCHES = {
    "BUTTON_UP": UP,
    "BUTTON_DOWN": DOWN,
    "BUTTON_LEFT": LEFT,
    "BUTTON_RIGHT": RIGHT,
    "BUTTON_O": A,
    "BUTTON_X": B,
    "BUTTON_Z": START,
}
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
_PICO_LCD = "LCD_SCLK LCD_MOSI LCD_DC LCD_CS LCD_RESET "

BOARDS = {
    "pygamer": Spec(
        _FEATHER_LCD,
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
        _FEATHER_LCD,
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
        Lcd((240, 240), _PICO_LCD + "BACKLIGHT", 60, 0x04, inverted=True),
        "rp2",
        "AUDIO BAT_SENSE GP0=TX GP1=RX VBUS_DETECT LCD_VSYNC LED_R LED_G LED_B CHARGE_STAT",
        switches=_PICO_SWITCHES,
        analog={"BAT_SENSE": "battery"},
        divider=3,
        speaker="AUDIO",
        lacks="audioio",
    ),
    "pajenicko_picopad": Spec(
        Lcd((320, 240), _PICO_LCD + "LCD_BL", 60, 0x60, inverted=True),
        "rp2",
        "AUDIO BAT_SENSE LED SD_CS SD_SCK SD_MOSI SD_MISO A0 A1 A2 TX RX VBUS_SENSE",
        switches=_PICO_SWITCHES,
        analog={"BAT_SENSE": "battery"},
        divider=3,
        speaker="AUDIO",
        lacks="audioio",
    ),
    "seeeduino_wio_terminal": Spec(
        Lcd((320, 240), _TFT + "TFT_RESET TFT_BACKLIGHT", 60, 0xE8),
        "samd",
        "A0=D0 A1=D1 A2=D2 A3=D3 A4=D4 A5=D5 A6=D6 A7=D7 A8=D8 D13=LED SDA SCL TX RX MOSI SCK MISO"
        " CS TFT_MISO SD_MISO SD_MOSI SD_SCK SD_CS SD_DET LIGHT BUZZER IR MIC DAC0 DAC1",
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
        lacks="_stage audiopwmio synthio",
    ),
    "ugame22": Spec(
        Lcd((320, 240), _TFT + "TFT_RST -", 80, 0x38),
        "rp2",
        "GAIN I2S_DIN I2S_BCLK I2S_LRCLK SDA SCL",
        switches=_UGAME_SWITCHES,
        speaker="I2S_BCLK I2S_LRCLK I2S_DIN",
        lacks="audioio",
    ),
    "deshipu_ugame_s3": Spec(
        Lcd((320, 240), _TFT + "TFT_RESET TFT_BACKLIGHT", 48, 0x38),
        "esp",
        "P1 P2 P3 P4 P5 P6 P7 LIGHT BATTERY AUDIO_BCLK AUDIO_LRCLK AUDIO_DATA AUDIO_GAIN",
        switches=_UGAME_SWITCHES,
        speaker="AUDIO_BCLK AUDIO_LRCLK AUDIO_DATA",
        lacks="audioio audiopwmio",
    ),
    # Its board.c leaves the panel upright, in mode 0xC0, and has displayio turn the picture.
    "hack_club_sprig": Spec(
        Lcd((160, 128), "SCK MOSI TFT_DC TFT_CS TFT_RESET TFT_BACKLIGHT", 30, 0x60, rotation=270),
        "rp2",
        "GP0 GP1 GP2 GP3 BLUE_LED=GP4 BUTTON_W=GP5 BUTTON_A=GP6 BUTTON_S=GP7 BUTTON_D=GP8"
        " AUDIO_DIN=GP9 AUDIO_BCLK=GP10 AUDIO_LRCLK=GP11 BUTTON_I=GP12 BUTTON_J=GP13 BUTTON_K=GP14"
        " BUTTON_L=GP15 MISO=GP16 TFT_BACKLIGHT=TFT_LITE=GP17 SCK=GP18 MOSI=GP19 TFT_CS=GP20"
        " CARD_CS=GP21 TFT_DC=GP22 SMPS_MODE=GP23 VBUS_SENSE=GP24 LED=GP25 TFT_RESET=GP26 A1=GP27"
        " A2=GP28=WHITE_LED A3=VOLTAGE_MONITOR",
        switches={
            "BUTTON_W": UP,
            "BUTTON_S": DOWN,
            "BUTTON_A": LEFT,
            "BUTTON_D": RIGHT,
            "BUTTON_L": A,
            "BUTTON_K": B,
            "BUTTON_I": START,
            "BUTTON_J": SELECT,
        },
        speaker="AUDIO_BCLK AUDIO_LRCLK AUDIO_DIN",
        lacks="_stage audioio",
    ),
}
