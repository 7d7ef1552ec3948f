"""Starts Pocketbug. A board compiles this file at every power-on, so it is short."""

import board
import supervisor

try:
    from console.system import main

    main.start()
    while True:
        main.run_frame()
except (ImportError, MemoryError) as error:
    from console.advice import advice_on

    print(advice_on(error))
    raise
finally:
    board.DISPLAY.brightness = 1  # A restart leaves it dark, and the traceback must be readable.
    supervisor.runtime.autoreload = True  # A game has it off, and that would outlast a reload.
