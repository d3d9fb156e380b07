"""The keyboard and gamepads, as the console's buttons."""

import pygame
from pygame._sdl2 import controller

from lantern.core.pad import DOWN, LEFT, RIGHT, SELECT, START, UP, A, B

BUTTON_KEYS = "Move: arrows / WASD    A: Z / Space / E    B: X / Esc    START: Enter    SELECT: Tab"

_KEYS = {
    key: button
    for button, keys in {
        UP: (pygame.K_UP, pygame.K_w),
        DOWN: (pygame.K_DOWN, pygame.K_s),
        LEFT: (pygame.K_LEFT, pygame.K_a),
        RIGHT: (pygame.K_RIGHT, pygame.K_d),
        A: (pygame.K_z, pygame.K_SPACE, pygame.K_e),
        B: (pygame.K_x, pygame.K_ESCAPE),
        START: (pygame.K_RETURN, pygame.K_KP_ENTER),
        SELECT: (pygame.K_TAB,),
    }.items()
    for key in keys
}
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


class Controls:
    def __init__(self) -> None:
        controller.init()
        self._pads: list[controller.Controller] = []  # a pad sends events only while it is open
        self._down: dict[tuple[object, ...], int] = {}  # several keys can hold one button
        self._tapped = 0

    def handle(self, event: pygame.event.Event) -> None:
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            self._set((None, event.key), _KEYS.get(event.key, 0) * (event.type == pygame.KEYDOWN))
        elif event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            button = _PAD_BUTTONS.get(event.button, 0) * (event.type == pygame.CONTROLLERBUTTONDOWN)
            self._set((event.instance_id, "button", event.button), button)
        elif event.type == pygame.CONTROLLERAXISMOTION and event.axis in _PAD_AXES:
            button = _PAD_AXES[event.axis][event.value > 0] * (abs(event.value) > 14000)
            self._set((event.instance_id, "axis", event.axis), button)
        elif event.type == pygame.CONTROLLERDEVICEADDED:
            self._pads.append(controller.Controller(event.device_index))
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self._down = {k: v for k, v in self._down.items() if k[0] != event.instance_id}

    def held(self) -> int:
        """Return what is down, and what was tapped since the last call, however briefly."""
        held, self._tapped = self._tapped, 0
        for button in self._down.values():
            held |= button
        return held

    def _set(self, source: tuple[object, ...], button: int) -> None:
        self._down[source] = button
        self._tapped |= button
