"""Starts Pocketbug. A board compiles this file at every power-on, so it is short."""

import board

try:
    from console.system import main

    main.start()
    while True:
        main.run_frame()
except MemoryError:
    from console.advice import for_memory_error

    print(for_memory_error())
    raise
finally:
    board.DISPLAY.brightness = 1  # A restart leaves it dark, and the traceback must be readable.
