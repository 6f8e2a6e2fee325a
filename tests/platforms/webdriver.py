"""Firefox and WebKit as people install them, which Playwright cannot drive but WebDriver can."""

import os
import shutil
from contextlib import contextmanager

from selenium import webdriver
from selenium.common import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    NoSuchElementException,
    StaleElementReferenceException,
)
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.lab import TIMEOUT, VIEWPORT

# An option has no place of its own to scroll to.
CENTER = "(element) => (element.closest('select') ?? element).scrollIntoView({ block: 'center' })"
NOT_YET = (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    NoSuchElementException,
    StaleElementReferenceException,
)


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"{names[0]} is not on the PATH. `make test-browsers` installs it."
    return found


def firefox(binary):
    options = webdriver.FirefoxOptions()
    options.binary_location = str(binary)
    options.add_argument("--headless")
    options.set_preference("network.dns.disabled", True)  # so that it reaches only this machine
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    """WebKitGTK, which is Safari's engine. It needs a display."""
    options = webdriver.WebKitGTKOptions()
    env = os.environ | {"WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=env)
    return webdriver.WebKitGTK(options, service)


class Window:
    """Finds by CSS, and waits for whatever it is asked to find or click."""

    def __init__(self, driver):
        self.driver = driver

    def until(self, condition, what=""):
        wait = WebDriverWait(self.driver, 2 * TIMEOUT / 1000, 0.1, NOT_YET)
        return wait.until(lambda _: condition(), what)

    def call(self, function, *arguments):
        return self.driver.execute_script(f"return ({function})(...arguments)", *arguments)

    def all(self, selector, within=None):
        return (within or self.driver).find_elements(By.CSS_SELECTOR, selector)

    def find(self, selector, within=None, text=""):
        def found():
            return [each for each in self.all(selector, within) if text in self.text(each)]

        return self.until(found, f"{selector} {text}")[0]

    def text(self, element):
        return element.get_property("textContent")

    def click(self, selector, within=None, text=""):
        def clicked():
            element = self.find(selector, within, text)
            self.call(CENTER, element)
            element.click()
            return True

        self.until(clicked, f"a click on {selector} {text}")


@contextmanager
def laptop(driver):
    with driver:
        driver.set_window_size(VIEWPORT["width"], 768)
        yield Window(driver)
