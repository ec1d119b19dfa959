import os
import shutil

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def program(*names):
    """The path of an outside program. CI installs them all, so there a missing one is a failure."""
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        stop = pytest.fail if os.environ.get("EXAMSMITH_NO_SKIP") else pytest.skip
        stop(f"{names[0]} is not installed")
    return path


@pytest.fixture(scope="session")
def tex():
    return program


@pytest.fixture(scope="session")
def pandoc():
    return program("pandoc")


@pytest.fixture(scope="session")
def chromium():
    return program("chromium", "chromium-browser", "google-chrome")


@pytest.fixture(scope="module")
def browser(chromium):
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        # Chromium's sandbox refuses to start as root.
        is_root = hasattr(os, "geteuid") and os.geteuid() == 0
        launched = playwright.chromium.launch(
            executable_path=chromium, chromium_sandbox=not is_root
        )
        yield launched
        launched.close()


@pytest.fixture
def page(browser):
    context = browser.new_context()
    yield context.new_page()
    context.close()
