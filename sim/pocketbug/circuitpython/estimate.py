"""What work is estimated to cost on a PyBadge. docs/internals/performance.md gives the method."""

MS_PER_LINE = 0.0081
MS_PER_PIXEL = 0.00375  # In play, where layers overlap and areas are small.
_MS_PER_PLAIN_PIXEL = 0.003

# Building a screen allocates, and more of its layers overlap.
_MS_PER_BUILDING_LINE = 0.01
_MS_PER_BUILDING_PIXEL = 0.0046
_MS_PER_IMPORT = 4
_MS_PER_BYTECODE_KB = 3.5
_MS_PER_SOURCE_KB = 19
_MS_PER_FILE = 6.5
_MS_PER_LOOKUP = 0.5
_MS_PER_COLLECTED_MODULE = 0.22

_SECONDS_PER_INSTRUCTION = 9.6e-9
# Instructions for each sample: to mix and convert it, and to add one voice to it.
_MIXING = 34
_VOICE = 65


def refresh_ms(pixels: int) -> float:
    """The time to send a large area of one layer."""
    return _MS_PER_PLAIN_PIXEL * pixels


def board_ms(lines: int, pixels: int) -> float:
    return MS_PER_LINE * lines + MS_PER_PIXEL * pixels


def building_ms(lines: int, pixels: int) -> float:
    """In place of `board_ms`, for a frame that loads code or draws a whole screen."""
    return _MS_PER_BUILDING_LINE * lines + _MS_PER_BUILDING_PIXEL * pixels


def importing_ms(imports: int, bytecode_bytes: int, source_bytes: int) -> float:
    code = (_MS_PER_BYTECODE_KB * bytecode_bytes + _MS_PER_SOURCE_KB * source_bytes) / 1024
    return _MS_PER_IMPORT * imports + code


def reading_ms(files: int, lookups: int) -> float:
    return _MS_PER_FILE * files + _MS_PER_LOOKUP * lookups


def collection_ms(modules: int) -> float:
    """The time of a collection. The number of loaded modules stands for how full the heap is."""
    return _MS_PER_COLLECTED_MODULE * modules


def sound_share(sample_rate: int, voices: int) -> float:
    """The part of the processor's time that a playing Synthesizer takes from all else."""
    return sample_rate * (_MIXING + _VOICE * voices) * _SECONDS_PER_INSTRUCTION
