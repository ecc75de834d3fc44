// The custom element. Only JavaScript can subclass HTMLElement; the rest is in Rust.

/**
 * Called from Rust. Where it is refused, the app presents within its box.
 * @param {Element} element
 * @param {boolean} isOn
 */
function setFullscreen(element, isOn) {
  const change = isOn ? element.requestFullscreen?.() : isFullscreen(element) && document.exitFullscreen();
  if (change) change.catch(() => {});
}

/**
 * Safari before 16.4 throws on the selector `:fullscreen`.
 * @param {Element} element
 */
function isFullscreen(element) {
  return /** @type {Document | ShadowRoot} */ (element.getRootNode()).fullscreenElement === element;
}

/**
 * A reveal.js slide that is only faded out still counts as in view.
 * @param {Element | null} element
 */
function isOnHiddenSlide(element) {
  return Boolean(element?.closest(".reveal section.future, .reveal section.past"));
}

/** @type {WeakMap<Element, string>} Each board's link, kept outside the module so that it outlives a crash. */
const links = new WeakMap();

/**
 * Called from Rust.
 * @param {Element} element
 * @param {string} link
 */
function keepLink(element, link) {
  links.set(element, link);
}

/** So many boards are drawn at once. On a page with more, the others wait until they are near the view. */
const EAGER_BOARDS = 3;
/** @type {Set<Element>} */
const mountedBoards = new Set();

const SLOW_LOAD_MILLIS = 15_000;
/** The last two are reveal.js's. */
const SHOWN_EVENTS = ["visibilitychange", "ready", "slidechanged"];

// Members for frame.js, which are no part of the element's interface.
const OPEN = Symbol("open");
const SET_SLIDE_SHOWN = Symbol("setSlideShown");

class ZonghengBoard extends HTMLElement {
  static observedAttributes = BUILD.keys;

  #root = this.attachShadow({ mode: "open" });
  #panel = new Panel(this.#root);
  /** @type {Instance | undefined} */
  #instance;
  /** @type {((instance: Instance) => void)[]} Calls made before the module had started. */
  #waiting = [];

  #hasStyles = false;
  /** Whether it was playing when it left the page. */
  #wasPlaying = false;
  /** After a crash it waits to be asked, since its own board may be the cause. */
  #isStopped = false;
  /** @param {boolean} hasCrashed */
  #onRestart = (hasCrashed) => {
    if (hasCrashed) this.#stop();
    else this.#load();
  };
  #isInView = true;
  /** @type {boolean | undefined} What a slide deck round the frame last said. */
  #isSlideShown;
  #tellShown = () => {
    // `frameElement` is null across origins, where only the deck's messages tell.
    const isSlideShown = this.#isSlideShown ?? !(isOnHiddenSlide(this) || isOnHiddenSlide(window.frameElement));
    const isShown = this.#isInView && !document.hidden && isSlideShown;
    this.#instance?.setShown(isShown);
  };
  #isWanted = false;
  #want = () => {
    this.#isWanted = true;
    if (core && this.isConnected && !this.#isStopped && !mountedBoards.has(this)) this.#mount(core);
  };
  #approachObserver = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && this.#want(),
    { rootMargin: "50%" },
  );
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
    this.#approachObserver.observe(this);
    addEventListener("beforeprint", this.#want);
    for (const type of SHOWN_EVENTS) document.addEventListener(type, this.#tellShown);
    restartListeners.add(this.#onRestart);
    if (!this.#isStopped) this.#load();
  }

  disconnectedCallback() {
    this.#observer.disconnect();
    this.#approachObserver.disconnect();
    removeEventListener("beforeprint", this.#want);
    mountedBoards.delete(this);
    for (const type of SHOWN_EVENTS) document.removeEventListener(type, this.#tellShown);
    this.#instance?.unmount();
    this.#releaseUnlessMoved();
  }

  /**
   * @param {string} name
   * @param {string | null} before
   * @param {string | null} after
   */
  attributeChangedCallback(name, before, after) {
    if (before !== after && links.has(this)) this.#call((instance) => instance.attributeChanged(name));
  }

  /** Null until `Zongheng.ready`, and after a crash. */
  get state() {
    return core && !this.#isStopped ? this.#start(core).state() : null;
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
  [SET_SLIDE_SHOWN](isShown) {
    // A deck tells a slide nothing before it is first shown, so a replay may have run unseen.
    if (isShown && this.#isSlideShown === undefined) this.#call((instance) => instance.restartAutoplay());
    this.#isSlideShown = isShown;
    this.#tellShown();
  }

  /** @param {(instance: Instance) => void} call */
  #call(call) {
    this.#want();
    if (core && !this.#isStopped) call(this.#start(core));
    else this.#waiting.push(call);
  }

  /**
   * @param {Core} started
   * @returns {Instance}
   */
  #start(started) {
    if (!this.#instance) {
      restartListeners.add(this.#onRestart);
      this.#instance = new started.Instance(this, this.#page, links.get(this));
      if (!this.#hasStyles) addStyles(this.#root, started.Instance.styles());
      this.#hasStyles = true;
      this.#tellShown();
      if (this.#wasPlaying) this.#instance.play();
      this.#releaseUnlessMoved();
      for (const call of this.#waiting.splice(0)) call(this.#instance);
    }
    return this.#instance;
  }

  /** The module holds the element, and the garbage collector cannot see through that. */
  #releaseUnlessMoved() {
    queueMicrotask(() => {
      if (this.isConnected) return;
      restartListeners.delete(this.#onRestart);
      if (!this.#instance) return;
      this.#instance.setShown(true);
      this.#wasPlaying = this.#instance.state().playing;
      this.#instance.free();
      this.#instance = undefined;
    });
  }

  /** The address of the app's page. */
  get #page() {
    return this.hasAttribute("page") ? location.href : new URL("index.html", scriptAddress).href;
  }

  #load() {
    if (core) return this.#mount(core);
    this.#panel.say("loading");
    /** @param {() => void} onclick */
    const retry = (onclick) => this.#panel.create("button", "retry", { onclick });
    const slow = setTimeout(() => this.#panel.say("slow", retry(() => currentRequest.abort())), SLOW_LOAD_MILLIS);
    coreStarted.finally(() => clearTimeout(slow)).then(
      () => this.isConnected && !this.#isStopped && this.#load(),
      (error) => {
        const kind = failureKind(error);
        // The app's own page may as well fetch its script afresh. A host's page is not ours to reload.
        const isPage = this.hasAttribute("page");
        const canRetry = kind === "failed" || (kind === "outdated" && isPage);
        this.#panel.say(kind, canRetry ? retry(() => (isPage ? location.reload() : restartCore(false))) : "");
      },
    );
  }

  /** @param {Core} started */
  #mount(started) {
    this.#panel.remove();
    if (!this.#isWanted && mountedBoards.size >= EAGER_BOARDS) return;
    mountedBoards.add(this);
    this.#start(started).mount(this.#root);
  }

  #stop() {
    const hadFocus = this.matches(":focus-within");
    [this.#instance, this.#isStopped, this.#wasPlaying] = [undefined, true, false];
    mountedBoards.delete(this);
    this.#root.querySelector("div")?.remove();
    /** @param {Event} event */
    const onclick = (event) => {
      event.preventDefault();
      this.#isStopped = false;
      this.#load();
    };
    const link = this.#panel.create("a", "restore", { href: links.get(this) ?? this.#page, onclick });
    this.#panel.say("crashed", link);
    if (hadFocus) link.focus();
  }
}
