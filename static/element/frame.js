// Implements the `postMessage` interface of the app's page inside a frame: the events and the
// height that it reports to its host, and the commands that the host may send.

/**
 * Starts exchanging messages with the parent window. A message can do only what a link or the
 * player's controls can do, so the sender's origin is not checked.
 * @param {ZonghengBoard} board
 */
function serveHost(board) {
  /**
   * Posts a message to any origin, since any host may frame the page, and a sandboxed host has no
   * origin to name.
   * @param {object} message
   */
  const tell = (message) => parent.postMessage(message, "*");
  /** @param {string} type */
  const tellState = (type) => tell({ type, state: board.state });

  let toldHeight = 0;
  const tellHeight = () => {
    // The height follows from the width alone, so that the host's resizing does not cause another
    // request.
    const withControls = innerWidth < 600 ? innerWidth + 320 : Math.min(Math.max(innerWidth * 0.62, 500), 720);
    const height = Math.round(isDiagram ? Math.min(innerWidth, 720) : withControls);
    if (height === toldHeight || keepsHeight) return;
    toldHeight = height;
    tell({ subject: "lti.frameResize", height });
    tell({ type: "zongheng-height", height });
  };
  const isDiagram = /[#?&]controls=board/.test(location.href);
  const keepsHeight = /[#?&]resize=0/.test(location.href);

  addEventListener("message", ({ source, data }) => {
    if (source !== parent) return;
    // These two messages come from reveal.js, whose hidden slides may still count as in view.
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
