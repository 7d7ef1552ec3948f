"""Angles in whole degrees, with no floats. 0 points right, and 90 down."""


def sine(angle: int, size: int) -> int:
    """The sine times `size`, by Bhaskara's formula, which is within 0.2% and needs no table."""
    angle %= 360
    arch = angle % 180 * (180 - angle % 180)
    value = (8 * arch * abs(size) // (40500 - arch) + 1) // 2
    return value if (angle < 180) == (size > 0) else -value


def cosine(angle: int, size: int) -> int:
    return sine(angle + 90, size)


def angle_to(dx: int, dy: int) -> int:
    """The direction of a step, to within a degree. No step at all counts as pointing right."""
    across, down = abs(dx), abs(dy)
    slope = 256 * min(across, down) // max(across, down, 1)
    # Up to 45 degrees, the arc tangent is nearly a line plus a parabola.
    angle = (slope * (45 * 256 + 16 * (256 - slope)) + 0x8000) // 0x10000
    if down > across:
        angle = 90 - angle
    if dx < 0:
        angle = 180 - angle
    return -angle % 360 if dy < 0 else angle
