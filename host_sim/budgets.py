"""What a PyGamer has, and what a compiled install may spend of it. docs/performance.md explains."""

BOARD_HEAP_KB = 143

FRAME_MS = {60: 15, 30: 30}  # the 99th percentile, by the game's rate
TRANSITION_MS = 300
TRANSITION_WITH_SAVE_MS = 450
BOOT_MS = 1100
LAUNCH_MS = 1300
QUIT_MS = 1500  # unless a save has to be left by a reset
HEAP_KB = 135  # on the 32-bit VM, with smooth scrolling
ENGINE_KB = 46  # what the engine keeps of that under the template game
FREE_HEAP_KB = 8  # at the least, on the real firmware
SAVES_BYTES = 3072  # of the bundled games and the settings together
CALL_DEPTH = 12
SOURCE_FILE_BYTES = 10240  # so that a copy of the source can be compiled in a board's heap

SCROLL_AIM_MS = 22  # no budget: a miss is shown, but does not fail

# Any board that has not a PyGamer's processor and screen is held to these instead.
FRAMES_A_SECOND = 30  # drawn, outside transitions
SLOWER_LOADING = 2  # times a PyGamer's budget, for each transition, start and quit
PANEL_MS = 1000  # more before the launcher, to set the panel up
