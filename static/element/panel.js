// What an element shows while the module is not running.

const HOST_STYLES = `
  :host { display: block; position: relative; height: 540px; }
  :host([hidden]) { display: none; }
  .loader { display: grid; place-content: center; justify-items: center; height: 100%; padding: 0 2em; text-align: center; }
  .loader a, .loader button { box-sizing: border-box; min-height: 44px; padding: 0.7em 1.2em; font: inherit; cursor: pointer; }
  .loader a { color: inherit; }`;

/**
 * Adopted sheets pass a content security policy that bars style elements.
 * @param {ShadowRoot} root
 * @param {string} css
 */
function addStyles(root, css) {
  if (root.adoptedStyleSheets) {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  } else {
    root.append(Object.assign(document.createElement("style"), { textContent: css }));
  }
}

class Panel {
  #root;
  #box = Object.assign(document.createElement("div"), { className: "loader" });

  /** @param {ShadowRoot} root */
  constructor(root) {
    this.#root = root;
  }

  /**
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
   * An element that holds a sentence.
   * @param {string} tag
   * @param {LoaderSentence} id
   * @param {object} [properties]
   */
  create(tag, id, properties) {
    return Object.assign(document.createElement(tag), loaderSentence(id, this.#root.host), properties);
  }

  remove() {
    this.#box.remove();
  }
}
