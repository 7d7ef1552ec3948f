from contextlib import ExitStack

import pytest

from pocketbug.studio import page
from tests.sim.studio.tabs import SMALL, Rig, Tab


@pytest.fixture(scope="session")
def studio_file(npm_packages, tmp_path_factory):
    path = tmp_path_factory.mktemp("studio") / "studio.html"
    path.write_bytes(page.build())
    return path


@pytest.fixture
def visit(browser, studio_file):
    """Opens a tab in a fresh profile, or `beside` another. The JavaScript `before` runs first."""
    tabs = []
    with ExitStack() as contexts:

        def open_tab(url=None, *, before="", beside=None, device=SMALL):
            context = beside.page.context if beside else browser.new_context(**device)
            if not beside:
                contexts.callback(context.close)
            url = url or ""
            tabs.append(Tab(context, url if "://" in url else studio_file.as_uri() + url, before))
            contexts.callback(tabs[-1].page.close)
            return tabs[-1]

        yield open_tab
    assert [error for tab in tabs for error in tab.errors] == []


@pytest.fixture(scope="session")
def shared_tab(browser, studio_file):
    with browser.new_context(**SMALL) as context:
        yield Tab(context, studio_file.as_uri())


@pytest.fixture
def tab(shared_tab):
    """One tab serves most tests, since it takes seconds to open. Each opens a game of its own."""
    yield shared_tab
    shared_tab.rest()
    assert shared_tab.errors == []


@pytest.fixture
def rig(shared_tab):
    """The studio's parts."""
    return Rig(shared_tab.page)
