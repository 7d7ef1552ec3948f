"""What menus are made of. It is imported as a whole, so a board loads it as one file."""

from console.widgets.cards import HEADING, add_card
from console.widgets.dialog import Dialog
from console.widgets.icon_menu import IconMenu
from console.widgets.menu import LABEL_COLUMNS, Menu, spread

__all__ = ("HEADING", "LABEL_COLUMNS", "Dialog", "IconMenu", "Menu", "add_card", "spread")
