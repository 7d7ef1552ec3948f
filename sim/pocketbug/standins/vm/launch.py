"""The script that `micropython` is given: it roots the file system at the drive."""

import os
import sys

import vfs

_package, _drive, _nvm_path = sys.argv[1:]
_nvm_file = open(_nvm_path, "r+b")  # noqa: SIM115 (open until the power goes)
_mounts = vfs.VfsPosix(_drive), vfs.VfsPosix(_package)
vfs.umount("/")
vfs.mount(_mounts[0], "/")
vfs.mount(_mounts[1], "/.sim")
os.chdir("/")
sys.path[:] = ["/.sim"]

sys.modules["__future__"] = __import__("standins.future", None, None, ("annotations",))
__import__("standins.vm.main", None, None, ("run",)).run(_nvm_file)
