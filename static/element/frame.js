// The app's page inside a frame: what it tells its host, and what it lets the host ask.

/**
 * A message can do only what a link or the transport can.
 * @param {ZonghengBoard} board
 */
function serveHost(board) {
  /**
   * Any host may frame the page, and a sandboxed one has no origin to name.
   * @param {object} message
   */
  const tell = (message) => parent.postMessage(message, "*");
  /** @param {string} type */
  const tellState = (type) => tell({ type, state: board.state });

  let toldHeight = 0;
  const tellHeight = () => {
    // From the width alone, so that a host's resizing does not come back as another height.
    const height = Math.round(innerWidth < 600 ? innerWidth + 320 : Math.min(Math.max(innerWidth * 0.62, 500), 720));
    if (height === toldHeight || keepsHeight) return;
    toldHeight = height;
    tell({ subject: "lti.frameResize", height });
    tell({ type: "zongheng-height", height });
  };
  const keepsHeight = /[#?&]resize=0/.test(location.href);

  addEventListener("message", ({ source, data }) => {
    if (source !== parent) return;
    // From reveal.js, whose hidden slides may still count as in view.
    if (data === "slide:start" || data === "slide:stop") return board[SET_SLIDE_SHOWN](data === "slide:start");
    if (data?.type !== "zongheng") return;
    if (data.command === "seek" && (Number.isInteger(data.step) || data.step === "end")) board.seek(data.step);
    else if (data.command === "play") board.play();
    else if (data.command === "pause") board.pause();
    else if (data.command === "open" && typeof data.link === "string") board[OPEN](data.link);
    else if (data.command !== "state") return tell({ type: "zongheng-error", code: "bad-message" });
    tellState("zongheng-state");
  });
  for (const type of ["zongheng-step", "zongheng-solved"]) board.addEventListener(type, () => tellState(type));
  board.addEventListener("zongheng-result", ({ type, detail }) => tell({ type, state: board.state, ...detail }));
  addEventListener("resize", tellHeight);
  tellHeight();
  tellState("zongheng-ready");
}
