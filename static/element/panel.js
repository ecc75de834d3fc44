// What an element shows while the module is not running.

const HOST_STYLES = `
  :host { display: block; position: relative; min-width: 0; height: 540px; break-inside: avoid; }
  /* A width to ask for where the box shrinks to its content, as in a flex row. */
  :host(:not([page]))::before { content: ""; display: grid; grid-template-columns: minmax(0, 960px); }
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
