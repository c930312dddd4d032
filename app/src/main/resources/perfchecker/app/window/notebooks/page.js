// Runs before the scripts of each page of Pluto's, and supplies what JavaFX's WebView lacks.
// PlutoPage.java calls the functions of `window.perfchecker`, and `host` is its PageHost.
(() => {
  "use strict";
  let host;
  let dark = false;
  const sockets = new Map();

  function encode(data) {
    const bytes = ArrayBuffer.isView(data)
      ? new Uint8Array(data.buffer, data.byteOffset, data.byteLength)
      : new Uint8Array(data);
    const CHUNK = 0x8000;
    let text = "";
    for (let start = 0; start < bytes.length; start += CHUNK) {
      text += String.fromCharCode(...bytes.subarray(start, start + CHUNK));
    }
    return btoa(text);
  }

  function decode(base64) {
    const text = atob(base64);
    const bytes = new Uint8Array(text.length);
    for (let index = 0; index < text.length; index++) {
      bytes[index] = text.charCodeAt(index);
    }
    return bytes.buffer;
  }

  /** Binary messages to this page's own server, which is all that Pluto needs. */
  class BridgedSocket extends EventTarget {
    static CONNECTING = 0;
    static OPEN = 1;
    static CLOSING = 2;
    static CLOSED = 3;
    readyState = BridgedSocket.CONNECTING;
    #id;

    constructor(url) {
      super();
      this.url = String(url);
      if (new URL(url, location.href).host !== location.host) {
        throw new DOMException("This tab reaches no other host. Use Open in browser.", "SecurityError");
      }
      this.#id = host.openSocket();
      sockets.set(this.#id, this);
    }

    send(data) {
      host.send(this.#id, encode(data));
    }

    close() {
      if (this.readyState !== BridgedSocket.CLOSED) {
        this.readyState = BridgedSocket.CLOSING;
        host.closeSocket(this.#id);
      }
    }

    hear(type, base64) {
      const event = new Event(type);
      if (type === "message") {
        event.data = { arrayBuffer: async () => decode(base64) };
      } else if (type === "open") {
        this.readyState = BridgedSocket.OPEN;
      } else {
        this.readyState = BridgedSocket.CLOSED;
        sockets.delete(this.#id);
      }
      this["on" + type]?.(event);
      this.dispatchEvent(event);
    }
  }

  // In the locale C the language is no valid tag, and Pluto's page stays blank.
  function mendLanguage() {
    let language = "en-US";
    try {
      [language] = Intl.getCanonicalLocales(navigator.language);
    } catch {
      // English will do.
    }
    Object.defineProperty(navigator, "language", { value: language });
    Object.defineProperty(navigator, "languages", { value: [language] });
  }

  // WebView has no local storage while another process uses its folder, and Pluto's page then stays blank.
  // Nothing is lost, since each session has a new origin.
  function mendStorage() {
    Object.defineProperty(window, "localStorage", { value: sessionStorage });
  }

  // WebView matches no colour scheme, so each rule for one is switched on or off by hand.
  const SCHEME = /\(prefers-color-scheme: *(light|dark)\)/;
  const originalQueries = new Map();
  const decided = (query) =>
    query.replace(SCHEME, (_, scheme) => ((scheme === "dark") === dark ? "(min-width: 0px)" : "(max-width: 0px)"));

  function applyTheme() {
    for (const sheet of document.styleSheets) {
      for (const rule of sheet.cssRules) {
        const query = originalQueries.get(rule) ?? rule.media?.mediaText ?? "";
        if (SCHEME.test(query)) {
          originalQueries.set(rule, query);
          rule.media.mediaText = decided(query);
        }
      }
    }
  }

  function mendTheme() {
    const matchMedia = window.matchMedia.bind(window);
    window.matchMedia = (query) => matchMedia(decided(query));
    document.addEventListener("load", (event) => event.target instanceof HTMLLinkElement && applyTheme(), true);
    addEventListener("load", applyTheme);
  }

  // WebView draws scroll bars across the notebook's path and over outputs, and a button's text black in any theme.
  // The page is empty until Pluto's scripts have arrived, and its feedback cannot be sent.
  function mendStyle() {
    const style = document.createElement("style");
    style.textContent = `
      pluto-filepicker .cm-scroller { overflow: hidden !important }
      pluto-output::-webkit-scrollbar, pluto-output ::-webkit-scrollbar { width: 5px; height: 5px }
      pluto-output::-webkit-scrollbar-thumb, pluto-output ::-webkit-scrollbar-thumb { background: #8888 }
      :where(button, dialog) { color: inherit }
      pluto-editor:has(> .delete-me-when-live)::after {
        content: "Loading…"; position: fixed; inset: 45% 0 auto; text-align: center; color: #888;
      }
      #feedback { display: none !important }`;
    document.head.append(style);
  }

  const KEY_NAMES = {
    8: "Backspace", 9: "Tab", 13: "Enter", 16: "Shift", 17: "Control", 18: "Alt", 27: "Escape", 32: " ",
    33: "PageUp", 34: "PageDown", 35: "End", 36: "Home",
    37: "ArrowLeft", 38: "ArrowUp", 39: "ArrowRight", 40: "ArrowDown",
    46: "Delete", 112: "F1", 113: "F2", 191: "/", 219: "[", 221: "]",
  };

  function keyName({ keyCode, shiftKey }) {
    const character = String.fromCharCode(keyCode);
    if (/[A-Z]/.test(character) || (/\d/.test(character) && !shiftKey)) {
      return shiftKey ? character : character.toLowerCase();
    }
    return KEY_NAMES[keyCode] ?? "";
  }

  function mendKeyboard() {
    const nativeKey = Object.getOwnPropertyDescriptor(KeyboardEvent.prototype, "key").get;
    Object.defineProperty(KeyboardEvent.prototype, "key", {
      get() {
        return nativeKey.call(this) || (this.type === "keypress" ? "" : keyName(this));
      },
    });
    addEventListener("keydown", (event) => event.key === "Escape" && document.querySelector("dialog:modal")?.close());
    // Enter in a menu would be typed wherever the selection was last.
    addEventListener("focusin", (event) => event.target instanceof HTMLSelectElement && getSelection().removeAllRanges());
  }

  // What a script puts on the clipboard never reaches the system's, which WebView empties instead.
  function mendClipboard() {
    Object.defineProperty(navigator, "clipboard", { value: { writeText: async (text) => host.copy(String(text)) } });
    const setData = DataTransfer.prototype.setData;
    DataTransfer.prototype.setData = function (type, text) {
      if (type === "text/plain" && ["copy", "cut"].includes(window.event?.type)) {
        setTimeout(() => host.copy(String(text)));
      }
      return setData.call(this, type, text);
    };
  }

  function openInBrowser(address) {
    if (/^(blob|data):/.test(address)) {
      alert("This tab cannot save a download. Use Open in browser, and download it there.");
    } else {
      host.openInBrowser(address);
    }
  }

  function followLink(event) {
    const link = event.composedPath().find((node) => node instanceof HTMLAnchorElement && node.href);
    if (link === undefined || event.defaultPrevented || event.button > 1 || link.protocol === "javascript:") {
      return;
    }
    const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.button === 1;
    const isExport = link.hasAttribute("download") || /\/(notebookexport|notebookfile|statefile)$/.test(link.pathname);
    if (modified || isExport || link.origin !== location.origin) {
      event.preventDefault();
      openInBrowser(link.href);
    } else {
      link.removeAttribute("target");
    }
  }

  function mendLinks() {
    addEventListener("click", followLink);
    addEventListener("auxclick", followLink);
    window.open = (address) => {
      openInBrowser(new URL(address, location.href).href);
      return null;
    };
    // Pluto exports a PDF by printing, which only a browser can do.
    window.print = () => openInBrowser(location.href);
  }

  window.perfchecker = {
    connect(pageHost, isDark) {
      host = pageHost;
      dark = isDark;
    },
    hear: (socket, type, base64) => sockets.get(socket)?.hear(type, base64),
    setDark(isDark) {
      dark = isDark;
      applyTheme();
    },
  };
  window.WebSocket = BridgedSocket;
  alert("perfchecker:connect");
  mendLanguage();
  mendStorage();
  mendTheme();
  mendStyle();
  mendKeyboard();
  mendClipboard();
  mendLinks();
})();
