import pytest

from pocketbug.drive.build.root_paths import moved

TOPS = {"beep.wav", "art"}


@pytest.mark.parametrize(
    "line",
    [
        'open("@/beep.wav", "rb")',
        "é = ['@/Beep.wav', r'@/art/é.bmp', '''@/art''']",
        'f"@/art/{n}.bmp"',
        '"@/art/" + name + ".bmp"',
        '"@/art/%d.bmp" % n',
        '"a" + str(open("@/beep.wav"))',
        'folder + "/beep.wav"',
        'f"{folder}/beep.wav"',
        '("/" + __file__).rsplit("/", 1)[0]',
        'str(lives) + "/" + str(most), "/".join(parts), "/ 10"  # "/beep.wav"',
    ],
)
def test_a_path_to_one_of_its_own_files_is_moved_and_nothing_else(line):
    source = f"x = 1\r\n{line}\r\n"
    expected = source.replace("@", "/programs/p").encode()
    assert moved(source.replace("@", "").encode(), TOPS, "/programs/p") == (expected, [])


@pytest.mark.parametrize(
    ("line", "text"),
    [
        ('NAME = "/scores.txt"', "/scores.txt"),
        ('os.listdir("/")', "/"),
        ('name = "/" + file', "/"),
        ('name = f"/{file}"', "/{}"),
        ('name = "/%s" % file', "/%s"),
        ('name = "\\x2fbeep.wav"', "/beep.wav"),
    ],
)
def test_any_other_path_from_the_root_is_named(line, text):
    source = f"\n{line}".encode()
    assert moved(source, TOPS, "/programs/p") == (source, [(2, text)])
