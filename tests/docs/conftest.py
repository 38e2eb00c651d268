"""The built site, served on loopback, and a browser to read it."""

import os
import shutil
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from ogive.derive.source_tree import CHECKOUT
from playwright.sync_api import expect, sync_playwright

expect.set_options(timeout=60_000)  # for a busy machine


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The folder of the built site. OGIVE_SITE_DIR names one that is built already."""
    if built := os.environ.get("OGIVE_SITE_DIR"):
        return Path(built).resolve()
    folder = tmp_path_factory.mktemp("site")
    command = [sys.executable, "-m", "mkdocs", "build", "--strict", "--site-dir", folder]
    subprocess.run(command, cwd=CHECKOUT, check=True)
    return folder


@pytest.fixture(scope="session")
def address(site):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=site)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


# Playwright keeps an event loop running, which must not outlive the tests that use it.
@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium")
    if chromium is None:
        pytest.skip("the browser tests need `chromium` on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=chromium, args=["--disable-background-networking"]
        )


@pytest.fixture
def faults():
    """What went wrong in the browser. A test that leaves any here fails."""
    found = []
    yield found
    assert not found, "\n".join(found)


@pytest.fixture
def page(page_with_search):
    """Building the search's index takes longer than all else on a page, so this leaves it out."""
    empty = {"body": "", "content_type": "text/javascript"}
    page_with_search.route("**/workers/search*.js", lambda route: route.fulfill(**empty))
    return page_with_search


@pytest.fixture
def page_with_search(browser, address, faults):
    """A phone's browser, which refuses and reports any request that leaves the site."""

    def refuse(route):
        faults.append(f"a request to {route.request.url}")
        route.abort()

    def note(message):
        if message.type == "error":
            faults.append(f"{page.url}: {message.text} {message.location['url']}")

    phone = {"viewport": {"width": 375, "height": 740}, "has_touch": True}
    still = {"reduced_motion": "reduce"}  # so that nothing is measured halfway through a move
    with browser.new_context(base_url=address, **phone, **still) as context:
        context.route(lambda url: not url.startswith(address), refuse)
        page = context.new_page()
        page.on("console", note)
        page.on("pageerror", lambda error: faults.append(f"{page.url}: {error}"))
        yield page
