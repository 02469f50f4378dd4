"""The engine of every browser on an iPhone, as WebKitGTK has it."""

import asyncio
import os
import shutil
import socket
import subprocess

import pytest
from selenium.common import ElementClickInterceptedException, StaleElementReferenceException
from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService
from selenium.webdriver.common.proxy import Proxy
from selenium.webdriver.support.wait import WebDriverWait

import solver
from tests.web.browsing import require, wait_out_the_stop

DRIVER, SCREEN = shutil.which("WebKitWebDriver"), shutil.which("Xvfb")
_PASSING = (ElementClickInterceptedException, StaleElementReferenceException)
# With no graphics card, drawing through OpenGL would cost more than all else in a test.
_PLAIN_DESKTOP = {
    "NO_AT_BRIDGE": "1",
    "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
    "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1",
}


@pytest.fixture
def display():
    require(DRIVER and SCREEN, "install webkit2gtk-driver and xvfb to test in WebKit")
    command = [SCREEN, "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        yield f":{screen.stdout.readline().strip()}"
        screen.terminate()


@pytest.fixture
def webkit(display, tmp_path, take_port):
    """All but loopback goes to a proxy that takes no connection."""
    with socket.socket() as nowhere:
        nowhere.bind(("127.0.0.1", 0))
        proxy, options = f"127.0.0.1:{nowhere.getsockname()[1]}", WebKitGTKOptions()
        options.proxy = Proxy({"httpProxy": proxy, "sslProxy": proxy, "noProxy": ["127.0.0.1"]})
        settings = os.environ | _PLAIN_DESKTOP | {"DISPLAY": display, "HOME": str(tmp_path)}
        with WebKitGTK(options, WebKitGTKService(DRIVER, take_port(), env=settings)) as driver:
            yield Phone(driver)


class Phone:
    """Selenium blocks, so a test calls this in a thread, beside the server's loop."""

    def __init__(self, driver):
        self.driver, self._wait = driver, WebDriverWait(driver, 30, 0.05, _PASSING)

    def find(self, path):
        return self._wait.until(lambda driver: driver.find_element("xpath", path))

    def tap(self, path):
        self._wait.until_not(lambda driver: driver.find_elements("class name", "shield"))
        self._wait.until(lambda driver: driver.find_element("xpath", path).click() or True)

    def press(self, *labels):
        for label in labels:
            self.tap(f"//button[contains(., '{label}')]")

    def sees(self, text):
        self.find(f"//main[contains(., '{text}')]")

    def solve(self):
        self._wait.until(lambda _: self.find("//*[@data-card]").size["width"] > 60)
        cards = self.driver.find_elements("css selector", "[data-card]")
        values = [int(card.get_attribute("data-card")) for card in cards]
        for step in solver.solve_one(values).steps:
            self.tap(f"//*[@data-card='{step.left}']")
            self.tap(f"//*[@data-op='{step.operator}']")
            self.tap(f"//*[@data-card='{step.right}'][@aria-pressed='false']")


async def test_a_hand_and_a_race(stage, origin, webkit):
    def practise_and_start_a_race():
        webkit.driver.get(f"{origin}/?start=practice")
        webkit.solve()
        webkit.sees("Right!")
        webkit.driver.get(f"{origin}/?start=newrace")
        webkit.press("Play in it")
        webkit.find("//input[@name='nickname']").send_keys("Gus")
        webkit.press("Join", "Start now")
        webkit.find("//*[contains(@class, 'countdown')][not(@hidden)]")

    def race():
        webkit.solve()
        webkit.sees("40 points")
        webkit.press("Stop", "Yes, stop it")

    await asyncio.to_thread(practise_and_start_a_race)
    await stage.wait(3)
    await asyncio.to_thread(race)
    await wait_out_the_stop(stage)
    await asyncio.to_thread(webkit.sees, "Play again")
    assert await stage.rows("SELECT name, points FROM runs WHERE course = 'race'") == [("Gus", 40)]


async def test_a_link_in_an_open_tab_and_back_after_signing_out(nobody, origin, webkit):
    token = (await (await nobody.as_guest(name="Gus")).post("me/devices"))["token"]

    def come_and_go():
        webkit.driver.get(f"{origin}/?start=home")
        webkit.sees("Sign in")
        webkit.driver.execute_script(f"location.hash = 'key={token}'")
        webkit.sees("Gus")
        assert token not in webkit.driver.current_url
        webkit.driver.get(f"{origin}/?start=settings")
        webkit.press("Sign out")
        webkit.sees("Who is playing?")
        webkit.driver.back()
        webkit.find("//main[.//nav][contains(., 'Sign in')]")

    await asyncio.to_thread(come_and_go)
