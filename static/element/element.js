// The custom element. Only JavaScript can subclass HTMLElement; the rest is in Rust.

const HOST_STYLES = `
  :host { display: block; position: relative; height: 540px; }
  :host([hidden]) { display: none; }
  .loader { display: grid; place-items: center; height: 100%; padding: 0 2em; text-align: center; }`;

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

class ZonghengBoard extends HTMLElement {
  static observedAttributes = BUILD.keys;

  #root = this.attachShadow({ mode: "open" });
  #content = document.createElement("div");
  /** @type {Instance | undefined} */
  #instance;
  /** @type {((instance: Instance) => void)[]} Calls made before the module had started. */
  #waiting = [];

  constructor() {
    super();
    addStyles(this.#root, HOST_STYLES);
    this.#root.append(this.#content);
  }

  connectedCallback() {
    if (core) return this.#mount(core);
    this.#say("loading");
    coreStarted.then(
      (started) => this.isConnected && this.#mount(started),
      (error) => this.#say(failureKind(error)),
    );
  }

  disconnectedCallback() {
    this.#instance?.unmount();
  }

  /**
   * @param {string} name
   * @param {string | null} before
   * @param {string | null} after
   */
  attributeChangedCallback(name, before, after) {
    if (before !== after) this.#instance?.attributeChanged(name);
  }

  /** Null until `Zongheng.ready`. */
  get state() {
    return core ? this.#start(core).state() : null;
  }

  /** @param {number | "end"} step */
  seek(step) {
    const number = step === "end" ? Infinity : Number(step);
    if (!Number.isNaN(number)) this.#call((instance) => instance.seek(number));
  }

  play() {
    this.#call((instance) => instance.play());
  }

  pause() {
    this.#call((instance) => instance.pause());
  }

  /** @param {(instance: Instance) => void} call */
  #call(call) {
    if (core) call(this.#start(core));
    else this.#waiting.push(call);
  }

  /**
   * @param {Core} started
   * @returns {Instance}
   */
  #start(started) {
    if (!this.#instance) {
      const page = this.hasAttribute("page") ? location.href : new URL("index.html", scriptAddress).href;
      this.#instance = new started.Instance(this, page);
      addStyles(this.#root, started.Instance.styles());
      for (const call of this.#waiting.splice(0)) call(this.#instance);
    }
    return this.#instance;
  }

  /** @param {Core} started */
  #mount(started) {
    const instance = this.#start(started);
    // Yew clears an unmounted app's container a moment later, so each mount gets a new one.
    instance.mount(this.#replaceContent());
  }

  /** @param {"loading" | "unsupported" | "failed"} id */
  #say(id) {
    const { lang, text } = loaderSentence(id, this);
    const content = Object.assign(this.#replaceContent(), { className: "loader", lang, textContent: text });
    content.setAttribute("role", id === "loading" ? "status" : "alert");
  }

  /** @returns {HTMLDivElement} */
  #replaceContent() {
    const content = document.createElement("div");
    this.#content.replaceWith(content);
    return (this.#content = content);
  }
}
