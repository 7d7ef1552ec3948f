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
            contexts.callback(context.close)
            if before:
                context.add_init_script(before)
            url = url or ""
            tabs.append(Tab(context, url if "://" in url else studio_file.as_uri() + url))
            return tabs[-1]

        yield open_tab
    assert [error for tab in tabs for error in tab.errors] == []


@pytest.fixture(scope="session")
def rig(browser, studio_file):
    """The studio's parts, with no game playing beside them."""
    with browser.new_context(**SMALL) as context:
        yield Rig(Tab(context, studio_file.as_uri()).page)
