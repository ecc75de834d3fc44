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

/**
 * Called from Rust. Where it is refused, the app presents within its box.
 * @param {Element} element
 * @param {boolean} isOn
 */
function setFullscreen(element, isOn) {
  const change = isOn ? element.requestFullscreen?.() : element.matches(":fullscreen") && document.exitFullscreen();
  if (change) change.catch(() => {});
}

// Members for frame.js, which are no part of the element's interface.
const OPEN = Symbol("open");
const SET_SHOWN = Symbol("setShown");

class ZonghengBoard extends HTMLElement {
  static observedAttributes = BUILD.keys;

  #root = this.attachShadow({ mode: "open" });
  #loader = Object.assign(document.createElement("div"), { className: "loader" });
  /** @type {Instance | undefined} */
  #instance;
  /** @type {((instance: Instance) => void)[]} Calls made before the module had started. */
  #waiting = [];

  /** @type {{ link: string, playing: boolean } | undefined} What is kept of a board that has left the page. */
  #kept;
  #isInView = true;
  #tellShown = () => this[SET_SHOWN](this.#isInView && !document.hidden);
  #observer = new IntersectionObserver((entries) => {
    this.#isInView = entries[entries.length - 1].isIntersecting;
    this.#tellShown();
  });

  constructor() {
    super();
    addStyles(this.#root, HOST_STYLES);
  }

  connectedCallback() {
    this.#observer.observe(this);
    document.addEventListener("visibilitychange", this.#tellShown);
    if (core) return this.#mount(core);
    this.#say("loading");
    coreStarted.then(
      (started) => this.isConnected && this.#mount(started),
      (error) => this.#say(failureKind(error)),
    );
  }

  disconnectedCallback() {
    this.#observer.disconnect();
    document.removeEventListener("visibilitychange", this.#tellShown);
    this.#instance?.unmount();
    this.#releaseUnlessMoved();
  }

  /**
   * @param {string} name
   * @param {string | null} before
   * @param {string | null} after
   */
  attributeChangedCallback(name, before, after) {
    if (before !== after && (this.#instance || this.#kept)) this.#call((instance) => instance.attributeChanged(name));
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

  /** @param {string} link */
  [OPEN](link) {
    this.#call((instance) => instance.open(link));
  }

  /** @param {boolean} isShown */
  [SET_SHOWN](isShown) {
    this.#call((instance) => instance.setShown(isShown));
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
      this.#instance = new started.Instance(this, page, this.#kept?.link);
      if (!this.#kept) addStyles(this.#root, started.Instance.styles());
      if (this.#kept?.playing) this.#instance.play();
      this.#releaseUnlessMoved();
      for (const call of this.#waiting.splice(0)) call(this.#instance);
    }
    return this.#instance;
  }

  /** The module holds the element, and the garbage collector cannot see through that. */
  #releaseUnlessMoved() {
    queueMicrotask(() => {
      if (this.isConnected || !this.#instance) return;
      this.#instance.setShown(true);
      this.#kept = this.#instance.state();
      this.#instance.free();
      this.#instance = undefined;
    });
  }

  /** @param {Core} started */
  #mount(started) {
    this.#loader.remove();
    this.#start(started).mount(this.#root);
  }

  /** @param {"loading" | "unsupported" | "failed"} id */
  #say(id) {
    const { lang, text } = loaderSentence(id, this);
    this.#loader.setAttribute("role", id === "loading" ? "status" : "alert");
    this.#root.append(Object.assign(this.#loader, { lang, textContent: text }));
  }
}
