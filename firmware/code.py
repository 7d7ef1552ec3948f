"""Starts Pocketbug. A board compiles this file at every power-on, so it is short."""

import board
import supervisor

try:
    from console.system import main

    main.start()
    while True:
        main.run_frame()
except Exception as error:
    board.DISPLAY.brightness = 1  # A restart leaves it dark, and the traceback must be readable.
    from console.advice import advice_on

    print(advice_on(error))
    raise
finally:
    # A game has it off, and that would outlast a reload. Switching it on when it is on already
    # would cancel the auto-reload that has just stopped the console.
    if not supervisor.runtime.autoreload:
        supervisor.runtime.autoreload = True
