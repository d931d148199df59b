"""A person at the page, in headless Chromium."""

import json
import re
import time
from itertools import count

from playwright.sync_api import expect

DESKTOP = {"viewport": {"width": 920, "height": 560}}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
DOUBLE_CLICK = 0.3  # seconds
HOSTILE = '<img src=x onerror="alert(1)"></b>&amp;'


class Visitor:
    """Each step waits for the page to finish what it began. `problems` gathers what no visit should cause."""

    def __init__(self, page, address):
        self.page, self.address, self.problems = page, address, []
        self._visits, self._last_click = count(), 0.0
        page.on("pageerror", lambda error: self.problems.append(error.stack))
        page.on("dialog", lambda dialog: self.problems.append(dialog.message))
        page.on("console", lambda line: "status of 4" in line.text or self.problems.append(line.text))
        page.on("request", lambda sent: address[:-1] in sent.url or self.problems.append(sent.url))
        page.on("response", lambda got: got.status in (200, 304, 409, 422) or self.problems.append(got.url))

    def wait(self):
        self.page.wait_for_function("() => document.querySelector('main').ariaBusy === 'false'", polling=40)

    def visit(self, view):
        self.page.goto(f"{self.address}?{next(self._visits)}#{view}")  # a new query loads the page afresh
        self.wait()

    def reload(self):
        self.page.reload()
        self.wait()

    def click(self, name, within=None):
        self._click((within or self.page).get_by_role("button", name=name, exact=True))

    def _click(self, button):
        """Never so soon after the last as to make a double click."""
        time.sleep(max(0, self._last_click + DOUBLE_CLICK - time.monotonic()))
        button.click()
        self._last_click = time.monotonic()
        self.wait()

    def choose(self, label, value, within=None):
        (within or self.page).get_by_role("combobox", name=label, exact=True).select_option(value)
        self.wait()

    def act(self, *actions):
        for action in actions:
            self._click(self.page.locator(f'[data-action="{action}"]'))

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.wait()

    def roll(self, *rolls):
        for roll in rolls:
            self.page.locator("[name=dice]").fill(str(roll))
            self.press("Enter")

    def load(self, label, name, content, within=None):
        buffer = content if isinstance(content, bytes) else json.dumps(content).encode()
        file = {"name": name, "mimeType": "text/plain", "buffer": buffer}
        (within or self.page).get_by_label(label).set_input_files(file)
        self.wait()

    def begin(self, sheet=None):
        if sheet:
            self.load("Load a sheet", "sheet.json", sheet)
        self.click(re.compile("^Begin"))
        expect(self.page.locator(".game")).to_be_visible()

    def card(self, ship):
        return self.page.locator(".card").nth(ship)

    def track(self, ship, label):
        return int(self.card(ship).locator(f'[role=meter][aria-label="{label}"]').get_attribute("aria-valuenow"))

    def text(self, selector):
        return self.page.locator(selector).inner_text()

    def log(self):
        return self.page.locator("[role=log] > *").all_text_contents()

    def sheet(self):
        with self.page.expect_download() as download:
            self.click("Download the sheet")
        return json.loads(download.value.path().read_text())

    def overflows(self):
        return self.page.evaluate("document.documentElement.scrollWidth") > self.page.viewport_size["width"]
