"""A test that needs a program skips without it, except in CI."""

import os

import pytest


def need(is_there, advice):
    if not is_there:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(advice)
