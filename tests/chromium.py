"""Headless Chromium, through Selenium."""
import os
import shutil
from contextlib import contextmanager

from selenium import webdriver
from selenium.webdriver.chrome.service import Service

FLAGS = """--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
--disable-component-update --disable-sync --disable-dev-shm-usage --no-proxy-server
--force-prefers-reduced-motion""".split()


@contextmanager
def chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium-headless-shell")  # half the work of the whole
    for flag in FLAGS + ["--no-sandbox"] * (os.geteuid() == 0):  # root can have no sandbox
        options.add_argument(flag)
    # The driver would kill only Debian's launcher script. The browser ends with this pipe.
    options.add_argument("--remote-debugging-pipe")
    options.set_capability("goog:loggingPrefs", {"browser": "WARNING"})
    with webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options) as driver:
        yield driver


def resize(driver, width, height=800):
    """Sets the page's size, which may be narrower than a window can be."""
    size = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
    driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", size)


def console_errors(driver):
    """The console's errors and warnings since the last call."""
    return [entry["message"] for entry in driver.get_log("browser")]
