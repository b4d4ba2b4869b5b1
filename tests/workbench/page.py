"""The workbench's page, as a user works it."""
import time

from chromium import console_errors, resize
from selenium.common.exceptions import WebDriverException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.select import Select

# Whatever sticks out of the window, and each pane that would scroll sideways.
OVERFLOW = """
const isClipped = (node) => node !== document.body && !node.matches(".scrolls, dialog") &&
    (getComputedStyle(node).overflowX !== "visible" || isClipped(node.parentElement));
const out = [...document.body.querySelectorAll("*")].filter((node) => {
  const {left, right, width} = node.getBoundingClientRect();
  return width && (left < -1 || right > innerWidth + 1) && !isClipped(node.parentElement);
});
const panes = document.querySelectorAll("html, .scrolls, dialog, #headline, .tabs, .card");
const wide = [...panes].filter((pane) => pane.scrollWidth > pane.clientWidth + 1);
return [...out, ...wide].map((node) => node.outerHTML.slice(0, 120));
"""


def until(check, seconds=60):
    """The first true thing that a function gives."""
    began = time.monotonic()
    end = began + seconds
    while True:
        try:
            if found := check():
                return found
        except WebDriverException:
            if time.monotonic() > end:
                raise
        assert time.monotonic() < end, "It never happened."
        time.sleep(0.05 + (time.monotonic() - began) / 4)


class Page:
    def __init__(self, driver):
        self.driver = driver

    def visit(self, server, width=1280, trials=200, waits=True):
        self.server = server
        resize(self.driver, width)
        self.driver.get("about:blank")
        self.driver.get(f"{server.address}#trials={trials}")
        if waits:
            self.settle()

    def run(self, script, *arguments):
        """Scripts may await."""
        return self.driver.execute_script(
            f"return (async function() {{{script}}})(...arguments)", *arguments
        )

    def find(self, selector, text=None):
        """The first that is on show, and has this text or label."""
        script = """const [selector, text] = arguments;
          const scope = document.querySelector("dialog[open]") ?? document;
          return [...scope.querySelectorAll(selector)]
              .find((node) => node.checkVisibility() && !node.disabled && (text === null ||
                  [node.textContent, node.ariaLabel, node.dataset.name, node.dataset.tab]
                      .includes(text)));"""
        return until(lambda: self.run(script, selector, text))

    def texts(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map((n) => n.textContent)"
        return self.run(script, selector)

    def says(self, selector, part):
        until(lambda: any(part in text for text in self.texts(selector)))

    def frames(self):
        self.run("for (const _ of [1, 2]) await new Promise(requestAnimationFrame)")

    def click(self, text, within=""):
        until(lambda: self.find(f"{within} :is(button, summary)", text).click() or True)
        self.frames()

    def show(self, tab):
        self.run("document.querySelector(`.tabs [data-tab=${arguments[0]}]`).click()", tab)
        self.frames()

    def field(self, path, control=":is(select, input:not([type=range]))"):
        return self.find(f'[data-path="{path}"] {control}')

    def type(self, box, text):
        box.send_keys(Keys.CONTROL, "a", Keys.NULL, str(text), Keys.ENTER)
        self.frames()

    def choose(self, menu, value):
        Select(menu).select_by_value(value)
        self.frames()

    def press(self, key):
        """With Ctrl."""
        keys = ActionChains(self.driver)
        keys.key_down(Keys.CONTROL).send_keys(key).key_up(Keys.CONTROL).perform()
        self.frames()

    @property
    def yaml(self):
        return self.run("return document.querySelector('.CodeMirror').CodeMirror.getValue()")

    @yaml.setter
    def yaml(self, text):
        self.run(
            """const editor = document.querySelector(".CodeMirror").CodeMirror;
            editor.replaceRange(arguments[0], {line: 0, ch: 0}, {line: 1e9, ch: 0}, "paste")""",
            text,
        )
        self.frames()

    def has_yaml(self, part):
        until(lambda: part in self.yaml)

    def open_stock(self, game, name):
        self.click("Open")
        self.click(game, ".pills")
        self.click(name, ".items")
        return self.settle()

    def settle(self):
        """Waits for the whole answer, and gives each outcome's chance in percent."""
        self.frames()
        until(lambda: self.texts("#headline [data-state=done]") and self.texts("#form fieldset"))
        shares = [float(text.strip("<>%")) for text in self.texts(".outcomes strong")]
        return dict(zip(self.texts(".outcomes .outcome"), shares))

    def check(self):
        faults = self.run(OVERFLOW) + console_errors(self.driver)
        assert not faults, faults

    def check_both_widths(self):
        """At 375 and 1280 px. It ends at the one that it did not start at."""
        self.check()
        resize(self.driver, 375 + 1280 - self.run("return innerWidth"))
        self.frames()
        self.check()
