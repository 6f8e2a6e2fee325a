// The oldest browsers that work are those of build.mjs. In older ones anywidget fails before it
// draws anything, so the page itself has to say why.

const ID = "cw-too-old";

export function warnIfTooOld(): void {
  if ("any" in AbortSignal || document.getElementById(ID)) return;
  const banner = Object.assign(document.createElement("div"), { id: ID, className: `cw ${ID}` });
  banner.setAttribute("role", "alert");
  const words = Object.assign(document.createElement("p"), { className: "cw-notice" });
  const close = Object.assign(document.createElement("button"), { className: "cw-button" });
  close.textContent = "OK";
  close.onclick = () => {
    banner.hidden = true;
  };
  words.append(
    "This browser is too old for Toss Your Cookies. " +
      "It needs Chrome or Edge 117, Firefox 124, Safari 17.4, or a later one.",
    close,
  );
  banner.append(words);
  document.body.append(banner);
}
