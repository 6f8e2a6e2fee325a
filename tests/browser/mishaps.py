"""What a school's network and a student's browser do to a page."""

# Page script. While `silence.has(part)`, that part of the kernel's traffic vanishes: "message"
# from the page, or Python's "state" or "answer". `lost` counts them.
LOSSY_LINE = """() => {
  const socket = jupyterapp.shell.currentWidget.sessionContext.session.kernel._ws;
  const { send, onmessage } = socket;
  window.silence = new Set();
  window.lost = 0;
  const loses = (part) => silence.has(part) && ++window.lost;
  socket.send = (data) => loses("message") || send.call(socket, data);
  socket.onmessage = (event) => {
    const text = typeof event.data === "string" ? event.data : new TextDecoder().decode(event.data);
    const part = /"method": ?"update"/.test(text) ? "state" : text.includes('"ack"') && "answer";
    if (!loses(part)) onmessage.call(socket, event);
  };
  window.hangUp = () => socket.close(4000);
}"""

# As Chrome does it: each text node gives way to a copy, now and whenever new text appears.
TRANSLATE = """(root) => {
  const translate = () => {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT), texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      const parent = text.parentElement;
      if (!text.data.trim() || parent.closest("font, svg, [translate=no]")) continue;
      const copy = document.createElement("font");
      copy.appendChild(document.createElement("font")).textContent = text.data.toUpperCase();
      parent.replaceChild(copy, text);
    }
  };
  translate();
  const everything = { childList: true, characterData: true, subtree: true };
  new MutationObserver(() => setTimeout(translate, 20)).observe(root, everything);
}"""
