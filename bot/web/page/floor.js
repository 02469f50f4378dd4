// It tells a browser that is too old for the rest so. It is no module, and uses no newer syntax.

// This came with iOS 15.4 and Chrome 100, which are the oldest that the page is written for.
if (!("AbortSignal" in window && "throwIfAborted" in AbortSignal.prototype)) {
  document.body.className = "too-old";
  document.body.textContent = document.body.getAttribute("data-too-old");
}
