"""The keyboard and gamepads, as the console's buttons."""

from string import ascii_lowercase, punctuation

import pygame
from pygame._sdl2 import controller

from lantern.core.pad import DOWN, LEFT, RIGHT, SELECT, START, UP, A, B

# By scancode: a key's place, named after what a US keyboard has there.
_KEYS = {
    key: button
    for button, keys in {
        UP: (pygame.KSCAN_UP, pygame.KSCAN_W),
        DOWN: (pygame.KSCAN_DOWN, pygame.KSCAN_S),
        LEFT: (pygame.KSCAN_LEFT, pygame.KSCAN_A),
        RIGHT: (pygame.KSCAN_RIGHT, pygame.KSCAN_D),
        A: (pygame.KSCAN_Z, pygame.KSCAN_SPACE, pygame.KSCAN_E),
        B: (pygame.KSCAN_X, pygame.KSCAN_ESCAPE),
        START: (pygame.KSCAN_RETURN, pygame.KSCAN_KP_ENTER),
        SELECT: (pygame.KSCAN_TAB,),
    }.items()
    for key in keys
}
_LEGEND = (
    "Move: arrows / {W}{A}{S}{D}    A: {Z} / Space / {E}    B: {X} / Esc    "
    "START: Enter    SELECT: Tab"
)
_PAD_BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: RIGHT,
    pygame.CONTROLLER_BUTTON_A: A,
    pygame.CONTROLLER_BUTTON_B: B,
    pygame.CONTROLLER_BUTTON_START: START,
    pygame.CONTROLLER_BUTTON_BACK: SELECT,
}
_PAD_AXES = {pygame.CONTROLLER_AXIS_LEFTX: (LEFT, RIGHT), pygame.CONTROLLER_AXIS_LEFTY: (UP, DOWN)}


def asks_for_full_screen(event: pygame.event.Event) -> bool:
    """Whether the `event` is F11 or Alt+Enter."""
    if event.type != pygame.KEYDOWN:
        return False
    return bool(
        event.key == pygame.K_F11 or (event.key == pygame.K_RETURN and event.mod & pygame.KMOD_ALT)
    )


def _legend() -> str:
    """Name each key by what this keyboard's layout prints on it."""
    # Indexing this by a character looks up its scancode, which pygame has no function for.
    places = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
    printed = {int(places[ord(mark)]): mark for mark in ascii_lowercase + punctuation}
    marks = {name: printed.get(getattr(pygame, "KSCAN_" + name), name) for name in "WASDZEX"}
    return _LEGEND.format_map({name: mark.upper() for name, mark in marks.items()})


class Controls:
    def __init__(self) -> None:
        controller.quit()  # pygame.quit() may leave it half started, and then it sends no events
        controller.init()
        self.legend = _legend()
        self._pads: list[controller.Controller] = []  # a pad sends events only while it is open
        self._unmapped = 0  # how many pads SDL knows no buttons of
        self._down: dict[tuple[object, ...], int] = {}  # several keys can hold one button
        self._tapped = 0

    def handle(self, event: pygame.event.Event) -> None:
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            button = _KEYS.get(event.scancode, 0) * (event.type == pygame.KEYDOWN)
            self._set((None, event.scancode), button)
        elif event.type == pygame.KEYMAPCHANGED:
            self.legend = _legend()
        elif event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            button = _PAD_BUTTONS.get(event.button, 0) * (event.type == pygame.CONTROLLERBUTTONDOWN)
            self._set((event.instance_id, "button", event.button), button)
        elif event.type == pygame.CONTROLLERAXISMOTION and event.axis in _PAD_AXES:
            button = _PAD_AXES[event.axis][event.value > 0] * (abs(event.value) > 14000)
            self._set((event.instance_id, "axis", event.axis), button)
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self._down = {k: v for k, v in self._down.items() if k[0] != event.instance_id}
        elif event.type in (pygame.JOYDEVICEADDED, pygame.JOYDEVICEREMOVED):
            self._open_pads()

    def _open_pads(self) -> None:
        """Open those that are there now: the one that an event tells of may have gone again."""
        count = controller.get_count()
        self._pads = [controller.Controller(i) for i in range(count) if controller.is_controller(i)]
        self._unmapped = count - len(self._pads)

    def trouble(self) -> str:
        """Return why a gamepad does nothing, if none works."""
        if self._unmapped and not self._pads:
            return "SDL has no mapping for this gamepad: give one in SDL_GAMECONTROLLERCONFIG"
        return ""

    def held(self) -> int:
        """Return what is down, and what was tapped since the last call, however briefly."""
        held, self._tapped = self._tapped, 0
        for button in self._down.values():
            held |= button
        return held

    def _set(self, source: tuple[object, ...], button: int) -> None:
        self._down[source] = button
        self._tapped |= button
