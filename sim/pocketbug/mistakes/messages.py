"""What an author is told of each mistake, and what people write in place of the API's names.

This is only data, and imports nothing, so that MicroPython can load it too.
"""

MESSAGES = {
    # The game's class and its methods.
    "no game": "game.py needs a class named Game; write class Game(BaseGame):",
    "no base": "Game must build on the console's class; write class Game(BaseGame):",
    "constructor": "the console makes the game; write def setup(self): in place of __init__",
    "made by hand": "the console makes and runs the game by itself; delete this line",
    "misspelt hook": "nothing calls {name}; did you mean def {hook}({parameters}):?",
    "unknown hook": "nothing calls {name}; the console calls {hooks}",
    "update": "nothing calls {name}; to run it in every frame, write"
    " self.every_frame(self.{name}) in setup",
    "hook outside": "{name} is not a method of Game, so nothing calls it; indent it one step"
    " further than class Game",
    "parameters": "the console calls {name} in another way; write def {name}({parameters}):",
    "no self": "a method's first parameter is self; write def {name}({parameters}):",
    "twice": "{name} is already on line {line}, and only this one counts; join the two",
    "waiting hook": "{name} cannot wait; move the waiting to a method with yield, and write"
    " self.start(self.that_method())",
    "hidden method": "self.{name} is a method of the console's, and this hides it;"
    " choose another name",
    # Names.
    "not imported": "{name} is not imported; write from console.api import {name}",
    "not in api": "console.api has no {name}{hint}",
    "needs self": "{name} belongs to the object; write self.{name}",
    "unknown name": "nothing is named {name}{hint}",
    "unknown member": "{owner} has no {name}{hint}",
    "hint": "; did you mean {text}?",
    "no effect": "setting {name} does not change a {owner}; write {thing}.{text}",
    "desktop module": "a board has no {name}; a game takes what it needs from console.api",
    "shadowed module": "this is the board's own {name}, not your {name}.py; rename your file",
    "start button": "a game never gets START, which pauses; use A, B or SELECT",
    # Calls.
    "arguments": "{name} does not take these arguments; write {name}({parameters})",
    "wrong kind": "{parameter} must be {wanted}, not {given}; write {name}({parameters})",
    "fraction": "{parameter} must be a whole number; divide with //, or write int({text})",
    "seconds": "times are milliseconds; write {ms} for {text} seconds",
    "color name": "a colour is a number; write {text}",
    "button name": "a button is not text; write {text}, without quotes",
    "called too soon": "this calls {text} at once; leave out the brackets: {text}",
    "callback": "{text} gets {count} here; give it the parameters ({parameters})",
    "task not called": "start needs the brackets too; write self.start({text}())",
    "no task": "{text} has no yield, so it is no task; call it without self.start",
    "task not started": "{name} has a yield, so this does nothing; write self.start({text})",
    "not called": "this does not call {text}; write {text}({parameters})",
    "not added": "this {owner} is never shown; write self.add({owner}(...))",
    "in draw": "draw runs in every frame, so this makes more and more; move it to setup",
    # Other statements.
    "endless": "this loop never lets the console go on; use self.every_frame(self.step),"
    " or put a yield in a task",
    "sleep": "sleep stops the screen and the buttons too; use self.every(ms, action),"
    " or yield ms in a task",
    "input": "a game has no keyboard; use ask_text(title, text, done)",
    "comparison": "== only compares; to set it, write {text}",
    "or": "this is always true; write {text}",
    "text and number": "text and a number cannot be added; write str({text})",
    # The game's other files.
    "no file": "the game's folder has no {name}{hint}",
    "picture kind": "a board cannot show {name}; save it as a PNG",
    "no levels": "self.level is only for a game with a levels.py; choose another name,"
    " and set it in setup",
    "no mode": 'about.txt has no mode "{name}"; its modes are {text}',
    "no option": 'about.txt has no option "{name}"; add a line such as'
    ' "option: {name} = Slow, Fast"',
    "misspelt option": 'about.txt has no option "{name}"{hint}',
    # Seen only when the game runs.
    "no tile": "the sheet has no tile {tile}; its tiles are 0 to {last}",
    "few columns": '"{text}" is cut short: its Text has {columns} columns',
    "off screen": '"{text}" is cut short by the edge of the screen',
    "long row": '"{text}" is cut short: a row of a menu has {columns} characters',
    "line break": "a Text with columns has one line; for more, use a Paragraph",
    "not in font": 'the font lacks a character of "{text}", and shows a ? for it',
    # Said after a crash whose own words do not tell what to write.
    "float": "a fraction got here, where only a whole number will do; divide with //,"
    " or use int(...)",
    "note": "a note is a capital from A to G and then its octave, such as C5, F#5 or Bb4",
}

# The kinds of value, as a message names them.
KINDS = {"int": "a number", "float": "a number", "str": "text", "function": "a function"}

# The methods that the console calls. Each has what people call it, in lower case and without _.
HOOKS = {
    "setup": "init initialize initialise create onstart onsetup ready load begin",
    "draw": "render paint ondraw drawscreen",
    "on_press": "onkey onkeydown onkeypress onbutton onbuttonpress keypressed keydown"
    " buttonpressed handleinput oninput",
    "on_release": "onkeyup onkeyrelease keyreleased keyup",
    "on_pen": "ontouch ontap onclick onmousedown",
    "on_drag": "onmousemove",
    "on_event": "",
    "state": "",
    "pause_rows": "",
}
UPDATES = "update onupdate tick ontick step loop gameloop mainloop onframe run main act"

# What to write for a name that other libraries have. A hint must name a member of the object.
OTHER_NAMES = {
    "x": "move(x, y)",
    "y": "move(x, y)",
    "pos": "move(x, y)",
    "position": "move(x, y)",
    "set_position": "move(x, y)",
    "move_to": "move(x, y)",
    "goto": "move(x, y)",
    "hide": "set_visible(False)",
    "show": "set_visible(True)",
    "hidden": "set_visible(False)",
    "visible": "set_visible(False)",
    "text": "show(text)",
    "set_text": "show(text)",
    "tile": "show(tile)",
    "frame": "show(tile)",
    "color": "set_color(color)",
    "colour": "set_color(color)",
    "set_colour": "set_color(color)",
    "width": "resize(width, height)",
    "height": "resize(width, height)",
    "collides": "overlaps(other)",
    "colliderect": "overlaps(other)",
    "randint": "below(n)",
    "randrange": "below(n)",
    "choice": "below(len(things))",
    "cancel": "stop()",
    "pressed": "held(button)",
    "is_pressed": "held(button)",
    "game_over": "finish(title)",
    "quit": "finish(title)",
    "BLACK": "NIGHT",
    "GRAY": "GREY",
}
OTHER_WORDS = {"true": "True", "false": "False", "none": "None", "null": "None", "this": "self"}
DESKTOP_MODULES = "arcade numpy pgzero pgzrun PIL pygame pyglet pyxel tkinter turtle"
