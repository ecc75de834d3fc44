// The yardstick for counting: backtracking on three bitmasks, with the first row halved by mirroring.

/** @param {number} n */
// eslint-disable-next-line no-unused-vars -- count.mjs runs this file as text, in the page.
function baselineCount(n) {
  const full = (1 << n) - 1;
  /** The ways to finish a board, given what is attacked in its next row. */
  function completions(down, rightward, leftward) {
    if (down === full) return 1;
    let ways = 0;
    let safe = full & ~(down | rightward | leftward);
    while (safe !== 0) {
      const queen = safe & -safe;
      safe ^= queen;
      ways += completions(down | queen, (rightward | queen) << 1, (leftward | queen) >> 1);
    }
    return ways;
  }
  let solutions = 0;
  for (let x = 0; 2 * x < n; x++) {
    const queen = 1 << x;
    const images = 2 * x + 1 === n ? 1 : 2;
    solutions += images * completions(queen, queen << 1, queen >> 1);
  }
  return solutions;
}
