"""The table's bundle on a bare page, with Python in the test's own process.

It starts in a fraction of the time that JupyterLab takes, and is how a guest sees the table.
"""

import json

from tests.browser.lab import ROOT, TIMEOUT
from tests.browser.table.driver import Driver
from tests.browser.table.engine import IMPORTS

STATIC = ROOT / "cookies_widget/_hosts/static"
ADDRESS = "http://localhost/"  # answered by Playwright: nothing listens there
PAGE = """<!doctype html><html lang="en"><meta charset="utf-8"><title>Table</title>
<meta name="viewport" content="width=device-width"><link rel="stylesheet" href="table.css">
<body style="margin: 4px"><script type="module">
  import widget from "./table.js";
  const listeners = {};
  let { state } = await python(null);
  const model = {
    get: (name) => (name === "_state" ? state : undefined),
    on: (name, listener) => (listeners[name] ??= []).push(listener),
    async send(message) {
      const heard = await python(message);
      state = heard.state;
      for (const listener of listeners["change:_state"]) listener();
      for (const listener of listeners["msg:custom"]) heard.answers.forEach((a) => listener(a));
    },
  };
  window.catchUp = () => model.send(null);
  const table = widget();
  table.initialize({ model });
  table.render({ model, el: document.body });
</script>"""


class BarePage:
    def __init__(self, browser, **options):
        self.page = browser.new_page(**options)
        self.page.set_default_timeout(TIMEOUT)
        self.errors, self.names, self.theme = [], {"__name__": "__main__"}, "light"
        exec(IMPORTS, self.names)
        self.page.on("pageerror", lambda error: self.errors.append(error.stack))
        self.page.route("**/*", self._serve)
        self.page.expose_function("python", self._hear)

    def _serve(self, route):
        if name := route.request.url.removeprefix(ADDRESS):
            route.fulfill(path=STATIC / name)
        else:
            light = f'<body data-jp-theme-light="{json.dumps(self.theme == "light")}"'
            route.fulfill(body=PAGE.replace("<body", light), content_type="text/html")

    def _hear(self, message):
        answers = []
        self.table.send = answers.append
        if message:
            self.table._handle_custom_msg(message, [])
        return json.loads(json.dumps({"state": self.table._state, "answers": answers}))

    def show(self, table):
        self.page.goto("about:blank")  # so that the last table's page sends nothing to this one
        self.table = table
        self.page.goto(ADDRESS)
        return Driver(self.page)

    def python(self, expression="None", *, before=""):
        if before:
            exec(before, self.names)
            self.page.evaluate("window.catchUp?.()")
        return json.loads(json.dumps(eval(expression, self.names)))

    def run(self, code):
        exec(f"table = {code}", self.names)
        driver = self.show(self.names["table"])
        driver.python = self.python
        return driver

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})
