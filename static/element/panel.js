// Draws what an element shows while the module is not running: a message about loading or about a
// failure, with a button or a link where that can help.

/**
 * The styles of the element's own box and of the panel, which are needed before the module runs.
 */
const HOST_STYLES = `
  :host { display: block; position: relative; min-width: 0; height: 540px; break-inside: avoid; }
  /* A width to ask for where the box shrinks to its content, as in a flex row. */
  :host(:not([page]))::before { content: ""; display: grid; grid-template-columns: minmax(0, 960px); }
  :host([hidden]) { display: none; }
  .loader { display: grid; place-content: center; justify-items: center; height: 100%; padding: 0 2em; text-align: center; }
  .loader a, .loader button { box-sizing: border-box; min-height: 44px; padding: 0.7em 1.2em; font: inherit; cursor: pointer; }
  .loader a { color: inherit; }`;

/**
 * Adds CSS to a shadow root. It prefers an adopted sheet, which passes a content security policy
 * that forbids style elements.
 * @param {ShadowRoot} root
 * @param {string} css
 */
function addStyles(root, css) {
  if (root.adoptedStyleSheets) {
    // A sheet can be adopted only in the window that made it.
    const sheet = new (root.ownerDocument.defaultView ?? window).CSSStyleSheet();
    sheet.replaceSync(css);
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  } else {
    root.append(Object.assign(document.createElement("style"), { textContent: css }));
  }
}

/** A `Panel` is the box that shows one of the loader's messages in an element's shadow root. */
class Panel {
  #root;
  #box = Object.assign(document.createElement("div"), { className: "loader" });

  /** @param {ShadowRoot} root */
  constructor(root) {
    this.#root = root;
  }

  /**
   * Shows a message, with the control that remedies it, if any.
   * @param {LoaderSentence} id
   * @param {Element | ""} remedy
   */
  say(id, remedy = "") {
    this.#box.setAttribute("role", id === "loading" ? "status" : "alert");
    this.#box.textContent = "";
    this.#box.append(this.create("p", id), remedy);
    this.#root.append(this.#box);
  }

  /**
   * Returns a new element that holds a loader's message and has the given properties.
   * @param {string} tag
   * @param {LoaderSentence} id
   * @param {object} [properties]
   */
  create(tag, id, properties) {
    return Object.assign(document.createElement(tag), loaderSentence(id, this.#root.host), properties);
  }

  /** Takes the panel off the screen. */
  remove() {
    this.#box.remove();
  }
}
