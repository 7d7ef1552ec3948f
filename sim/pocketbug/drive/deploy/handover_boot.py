"""Left by `pocketbug deploy --undo`. It gives your program its nvm back, then removes itself.

If it is interrupted, it starts over at the next reset.
"""

import os
import sys

import microcontroller
import storage

_FOLDER = "/pocketbug-undo"
_HELD = _FOLDER + "/yours"


def _give_nvm_back() -> None:
    from console.backup import copies, drive

    copies.synchronize()  # Before the store reads nvm, which this may mend.

    from console.programs.lent_nvm import DISPLACED, LentNvm
    from console.saves import committing
    from console.saves.store import store

    lent = LentNvm(DISPLACED)
    data = bytes(lent[0 : len(lent)])
    drive.create(drive.EARLIER_NVM, data)
    for key in store.keys(lent.prefix):  # They would be out of date if Pocketbug came back.
        store.put(key, b"")
    committing.commit(store)
    copies.synchronize()
    store.nvm[0 : len(data)] = data
    storage.remount("/", readonly=False)
    os.remove(drive.EARLIER_NVM)


def _remove(path: str) -> None:
    if os.stat(path)[0] & 0x4000:
        for name in os.listdir(path):
            _remove(path + "/" + name)
        os.rmdir(path)
    else:
        os.remove(path)


def _main() -> list[str]:
    """Return the names of your files that had to make way."""
    sys.path.insert(0, _FOLDER)
    try:
        if microcontroller.nvm:
            _give_nvm_back()
        storage.remount("/", readonly=False)
        held = os.listdir(_HELD) if "yours" in os.listdir(_FOLDER) else []
        for name in ("code.txt", "boot.py"):
            os.remove("/" + name)
            if name in held:
                os.rename(_HELD + "/" + name, "/" + name)
        _remove(_FOLDER)
        return held
    finally:
        sys.path.pop(0)
        storage.remount("/", readonly=True)


if "boot.py" in _main():
    with open("/boot.py", "rb") as _yours:
        exec(_yours.read(), {"__name__": "__main__"})
