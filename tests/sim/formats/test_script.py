import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pocketbug.boards import BUTTONS
from pocketbug.errors import UserError
from pocketbug.formats import script, script_lines

seeded = settings(derandomize=True, deadline=None, max_examples=100)
commands = st.one_of(
    st.tuples(st.just("wait"), st.integers(0, 100_000)),
    st.tuples(st.sampled_from(["tap", "hold", "release"]), st.sampled_from(list(BUTTONS))),
    st.tuples(st.sampled_from(["pen", "drag"]), st.integers(0, 159), st.integers(0, 159)),
    st.just(("lift",)),
    st.tuples(st.just("tilt"), st.integers(-100, 100), st.integers(-100, 100)),
    st.tuples(st.just("light"), st.integers(0, 100)),
)


@seeded
@given(
    st.lists(commands, max_size=8),
    st.sampled_from(["\n", "\r\n", "\r", "\n\n", " // tap A\n", "\t\n// wait 5\n  "]),
    st.sampled_from([" ", "\t", "   "]),
    st.sampled_from([str.lower, str.upper, str.title]),
)
def test_commands_read_the_same_however_they_are_typed(wanted, ending, gap, case):
    read = script.parse(case(ending.join(gap.join(map(str, command)) for command in wanted)))
    assert [(command.verb, *command.values) for command in read.commands] == wanted
    assert read.duration == sum(command[1] for command in wanted if command[0] == "wait")


@seeded
@given(
    st.lists(st.sampled_from([*script_lines.SETTINGS, "wait", "pen", "\n", '"', "5"]) | st.text())
)
def test_any_text_is_a_script_or_names_a_line(words):
    try:
        script.parse(" ".join(words), "s.txt")
    except UserError as error:
        assert str(error).split(":")[1].isdigit() and "\n" not in str(error)


@seeded
@given(st.text(st.characters(codec="utf-8", exclude_characters="\0"), min_size=1))
def test_a_recorded_path_reads_back(path):
    assert script.parse(script.setting_line("level", path) + " // a").settings == {"level": path}


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"wait 5\nwait 1.5", "s.txt:2: wait needs whole milliseconds"),
        (b"wait 1,000", "s.txt:1: wait needs whole milliseconds"),
        (b"wait -1", "s.txt:1: wait needs whole milliseconds"),
        (b"tap A B", "s.txt:1: tap needs one button"),
        (b"\r\n\r\njump", "s.txt:3: 'jump' is no command"),
        (b"pen 5", "s.txt:1: pen needs a pixel's x and y"),
        (b"tilt -101 0", "s.txt:1: tilt needs x and y, whole numbers from -100 to 100"),
        (b"tilt 0.5 0", "s.txt:1: tilt needs x and y"),
        (b"light -1", "s.txt:1: light needs a whole number from 0 to 100"),
        (b"tap A\nseed 1", "s.txt:2: seed must come before the first command"),
        (b"seed 1\nseed 2", "s.txt:2: seed is given twice"),
        (b"\ngame chess", "s.txt:2: chess is neither a game"),
        (b"game ox\nmode blitz", "s.txt:2: ox's modes are"),
        (b'level "C:\\Users"', "s.txt:1: close the quotes"),
        (b'level "a" b', "s.txt:1: only a comment may follow"),
        (b"wait 20000000\nwait 20000000", "s.txt:2: the waits add up to more than 6 hours"),
        (b"\xef\xbb\xbftap A\r\xe9", "s.txt:2: the file is not UTF-8"),
        pytest.param(b" " * ((8 << 20) + 1), "s.txt: the file is over 8 MB", id="huge"),
    ],
)
def test_a_mistake_names_its_line(cli, tmp_path, data, message):
    (tmp_path / "s.txt").write_bytes(data)
    assert cli("run", "--script", "s.txt").complaint().startswith(message)
