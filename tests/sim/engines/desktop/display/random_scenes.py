"""A program for the board that shows a random scene, and changes it at random every 100 ms."""

import os
import time
from random import choice, randint, random

import bitmaptools
import board
import displayio
import vectorio

FRAMES_PER_SCENE = 12
SPACES = "RGB888 RGB565 RGB565_SWAPPED RGB555 RGB555_SWAPPED BGR565 BGR565_SWAPPED BGR555 L8"
display = board.DISPLAY


def one_in(count):
    return random() * count < 1


def place():
    return randint(-12, 40)


def palette(count):
    made = displayio.Palette(count, dither=one_in(8))
    for index in range(count):
        made[index] = randint(0, 0xFFFFFF)
        if one_in(5):
            made.make_transparent(index)
    return made


def shader(count):
    if count <= 256 and not one_in(3):
        return palette(choice((count, count, max(1, count - 1))))
    space = getattr(displayio.Colorspace, choice(SPACES.split()))
    made = displayio.ColorConverter(input_colorspace=space, dither=one_in(8))
    if one_in(2):
        made.make_transparent(0)
    return made


def value(bitmap):
    return 0 if one_in(4) else randint(0, (1 << bitmap.bits_per_value) - 1)


def grid():
    if one_in(4):
        bitmap = displayio.OnDiskBitmap("/art/" + choice(sorted(os.listdir("/art"))))
        width, height, colors = choice((2, 7, 14)), choice((3, 6)), bitmap.pixel_shader
        colors.dither = one_in(6)
    else:
        width, height, count = randint(1, 9), randint(1, 9), choice((2, 4, 16, 256, 65536))
        across = randint(1, 3)
        if one_in(12):  # So many tiles that a cell needs two bytes.
            width, height, across = 2, 1, 260
        bitmap = displayio.Bitmap(width * across, height * randint(1, 2), count)
        for index in range(bitmap.width * bitmap.height):
            bitmap[index] = value(bitmap)
        colors = shader(count)
    spread = 6 if one_in(12) else 1
    made = displayio.TileGrid(
        bitmap,
        pixel_shader=colors,
        width=randint(1, 4) * spread,
        height=randint(1, 4) * spread,
        tile_width=width,
        tile_height=height,
        default_tile=choice((0, 0, 0, 9)),
        x=place(),
        y=place(),
    )
    for _ in range(5):
        change_grid(made)
    return made


def points():
    return [(randint(-8, 25), randint(-8, 25)) for _ in range(randint(3, 6))]


def shape():
    common = {"pixel_shader": shader(4), "x": place(), "y": place(), "color_index": randint(0, 3)}
    kind = randint(0, 2)
    if kind == 0:
        return vectorio.Rectangle(width=randint(1, 30), height=randint(1, 30), **common)
    if kind == 1:
        return vectorio.Circle(radius=randint(1, 15), **common)
    return vectorio.Polygon(points=points(), **common)


def group(depth):
    made = displayio.Group(scale=choice((1, 1, 2, 3)) if depth < 2 else 1, x=place(), y=place())
    for _ in range(randint(2, 4)):
        made.append(layer(depth + 1))
    return made


def layer(depth):
    if depth < 3 and one_in(4):
        return group(depth)
    return shape() if one_in(4) else grid()


def change_shader(colors):
    if not isinstance(colors, displayio.Palette):
        choice((colors.make_transparent, colors.make_opaque))(0)
    elif one_in(2):
        colors[randint(0, len(colors) - 1)] = randint(0, 0xFFFFFF)
    else:
        choice((colors.make_transparent, colors.make_opaque))(randint(0, len(colors) - 1))


def change_grid(changed):
    bitmap, kind = changed.bitmap, randint(0, 8)
    if kind < 3:
        name = ("flip_x", "flip_y", "transpose_xy")[kind]
        setattr(changed, name, not getattr(changed, name))
    elif kind < 6 or not isinstance(bitmap, displayio.Bitmap):
        tiles = bitmap.width // changed.tile_width * (bitmap.height // changed.tile_height)
        changed[randint(0, changed.width * changed.height - 1)] = randint(0, tiles - 1)
    elif kind == 6:
        bitmap[randint(0, bitmap.width * bitmap.height - 1)] = value(bitmap)
    elif kind == 7:
        bitmaptools.fill_region(bitmap, 0, 0, randint(1, bitmap.width), 1, value(bitmap))
    elif one_in(3):
        bitmap.fill(value(bitmap))
    else:
        changed.pixel_shader = shader(1 << bitmap.bits_per_value)


def change_group(changed):
    if one_in(4):
        changed.scale = randint(1, 2)
    elif one_in(2) and len(changed):
        taken = changed.pop(randint(0, len(changed) - 1))
        if one_in(2):
            changed.append(taken)
    else:
        changed.insert(randint(0, len(changed)), layer(3))


def change_shape(changed):
    if one_in(2):
        changed.color_index = randint(0, 3)
    elif isinstance(changed, vectorio.Polygon) and one_in(3):
        changed.points[0] = points()[0]
        changed.points = changed.points
    elif isinstance(changed, vectorio.Polygon):
        changed.points = points()
    else:
        size = "radius" if isinstance(changed, vectorio.Circle) else choice(("width", "height"))
        setattr(changed, size, randint(1, 20))


def change(changed):
    if one_in(4):
        changed.x, changed.y = changed.x + randint(-6, 6), changed.y + randint(-6, 6)
    elif one_in(3 if changed.hidden else 8):
        changed.hidden = not changed.hidden
    elif isinstance(changed, displayio.Group):
        change_group(changed)
    elif one_in(4):
        change_shader(changed.pixel_shader)
    elif isinstance(changed, displayio.TileGrid):
        change_grid(changed)
    else:
        change_shape(changed)


def within(parent):
    found = [parent]
    for child in parent:
        found += within(child) if isinstance(child, displayio.Group) else [child]
    return found


display.auto_refresh = False
while True:
    display.rotation = choice((0, 90, 180, 270))
    display.root_group = root = group(0)
    for _ in range(FRAMES_PER_SCENE):
        display.refresh()
        time.sleep(0.05)
        for _ in range(choice((0, 2, 5, 8, 12))):
            change(choice(within(root)))
        time.sleep(0.05)
