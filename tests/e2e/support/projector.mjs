// Measures a presented screen as the back row of a class sees it.

export const PROJECTORS = [{ width: 1024, height: 768 }, { width: 1280, height: 720 }, { width: 1920, height: 1080 }];

/** Returns the width in pixels of one cell of each board on show. */
export const cellSizes = (app) =>
  app.find(".main .board > svg:first-child").evaluateAll((layers) => layers.map((layer) => 100 * layer.getScreenCTM().a));

/**
 * Returns the visible texts that are under 2% of the screen's height, and the texts that their box
 * cuts off.
 */
export const faults = (app) =>
  app.element.evaluate((board) => {
    const found = new Set();
    const check = (element, style, text) => {
      const matrix = element.getScreenCTM?.();
      const size = parseFloat(style.fontSize) * (matrix ? Math.hypot(matrix.a, matrix.b) : 1);
      if (size < 0.02 * innerHeight) found.add(`${size.toFixed(1)} px in ${element.closest("[class]").getAttribute("class")}: ${text}`);
    };
    for (const element of board.shadowRoot.querySelectorAll(".app *")) {
      if (!element.checkVisibility() || element.closest(".unseen, .cells, option")) continue;
      const own = [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data).join("").trim();
      if (own) check(element, getComputedStyle(element), own);
      if (element.dataset.sign) check(element, getComputedStyle(element, "::after"), element.dataset.sign);
      const isCut = element.scrollHeight > element.clientHeight + 2 || element.scrollWidth > element.clientWidth + 2;
      if (isCut && element.matches(".caption, .status p, .page-text, .transport, .rules, .table")) found.add(`cut ${element.className}: ${element.textContent}`);
    }
    return [...found];
  });
