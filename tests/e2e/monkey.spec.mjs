// Seeded random input to whatever is on screen. MONKEY_SEEDS=7,8 runs other seeds.

import { readFileSync } from "node:fs";
import { expect, test } from "./support/app.mjs";

const SEEDS = (process.env.MONKEY_SEEDS ?? "1,2,3").split(",").map(Number);
const ROUNDS = 7;
const ACTIONS_A_ROUND = 100;

const RELEASED = JSON.parse(readFileSync("tests/data/format-1.json", "utf8")).links.map(({ link }) => link);
/** Screens with controls of their own. */
const SCREENS = [
  ...[3, 6, 11, 14].map((page) => `activity=lo-shu&activity-page=${page}`),
  ...[14, 15, 16, 18].map((page) => `activity=queens&activity-page=${page}`),
  "activity=plan-siamese",
  "menu=home",
  "level=2",
  "topic=magic&level=14",
  "method=spokes&step=4",
  "figure=wheel-7&board=7:4g,1&letters=,,x&ask=x",
  "rule=y=3x&n=7&step=4",
  "lesson=conjecture&rule=y=3x",
];
const ODD_KEYS = ["", "", "", "", "n=1", "n=2", "n=0", "n=17", "n=x", "step=999", "lang=zh", "board=3:x", "controls=none", "view=try"];
const KEYS = "ArrowLeft ArrowRight ArrowUp ArrowDown Home End PageUp PageDown Space Enter Escape Tab Tab Shift+Tab Backspace Delete 1 2 7 0 - / . a b f s Control+z Control+y".split(" ");
const WINDOWS = [[320, 480], [360, 640], [640, 360], [768, 1024], [1024, 768], [1280, 720]];

/** Lehmer's generator. */
function randomFrom(seed) {
  let state = (seed * 1_000_003) % 2_147_483_647;
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}

/** In the page: a point on some control that is not covered, or null. A list's option is chosen outright. */
function aim(element, [which, across, down]) {
  const root = element.shadowRoot;
  const controls = [...root.querySelectorAll("button:enabled, a[href^='#'], input, textarea, select, summary, .board")].filter((control) => control.checkVisibility());
  const turn = Math.floor(which * controls.length);
  for (const control of [...controls.slice(turn), ...controls.slice(0, turn)]) {
    const box = control.getBoundingClientRect();
    const [x, y] = [box.x + box.width * across, box.y + box.height * down];
    if (!control.contains(root.elementFromPoint(x, y))) continue;
    const name = `${control.localName} “${(control.ariaLabel ?? control.textContent).slice(0, 30)}”`;
    if (control.localName !== "select") return { name, x, y };
    control.focus();
    control.selectedIndex = Math.floor(across * control.length);
    control.dispatchEvent(new Event("change", { bubbles: true }));
    return { name: `${name} → ${control.value}` };
  }
  return null;
}

for (const seed of SEEDS) {
  test(`monkey ${seed} breaks nothing, and never loses the focus`, async ({ app, page }) => {
    test.slow();
    const random = randomFrom(seed);
    const pick = (list) => list[Math.floor(random() * list.length)];
    // What would leave the page, or stop its window from being resized.
    await page.addInitScript(() => ((window.print = () => {}), delete Element.prototype.requestFullscreen));
    page.on("filechooser", () => {});
    await app.open();
    const element = await app.element.elementHandle();

    const target = () => element.evaluate(aim, [random(), random(), random()]);
    const click = async () => {
      const control = await target();
      if (control?.x) await page.mouse.click(control.x, control.y);
      return `click ${control?.name}`;
    };
    const drag = async () => {
      const control = await target();
      if (control?.x) {
        await page.mouse.move(control.x, control.y);
        await page.mouse.down();
        await page.mouse.move(control.x + 200 * random() - 100, control.y + 200 * random() - 100);
        await page.mouse.up();
      }
      return `drag ${control?.name}`;
    };
    const press = async (key = pick(KEYS)) => (await app.press(key), `press ${key}`);
    const resize = async ([width, height] = pick(WINDOWS)) => (await page.setViewportSize({ width, height }), `resize to ${width} × ${height}`);
    const follow = async (link = `${pick(ODD_KEYS)}&${pick(pick([RELEASED, SCREENS]))}`) => (await page.evaluate((link) => (location.hash = link), link), `follow ${link}`);
    const actions = [[click, 20], [press, 14], [drag, 2], [follow, 2], [resize, 1]].flatMap(([action, weight]) => Array(weight).fill(action));

    const look = () => element.evaluate((board) => ({ link: board.state?.link, hasFocus: document.activeElement === board }));
    let before = await look();
    const history = [];
    for (let round = 0; round < ROUNDS; round++) {
      for (let count = 0; count < ACTIONS_A_ROUND; count++) {
        const action = await pick(actions)();
        const after = await look();
        history.push(action);
        const story = `${history.slice(-4).join(", then ")}, at ${before.link}`;
        if (!after.link) throw new Error(`It crashed: ${story}`);
        // Tab may rightly leave the page.
        if (before.hasFocus && !after.hasFocus && !action.endsWith("Tab")) {
          await expect.configure({ soft: true }).poll(look, { message: `The focus was lost: ${story}`, timeout: 1000 }).toMatchObject({ hasFocus: true });
        }
        before = after;
      }
      // Whatever state it is in, a link still opens and a button still works.
      await follow(`method=siamese&n=3&step=8&lang=en&round=${round}`);
      await app.expectState({ method: "siamese", step: 8 });
      await app.press("Escape");
      await app.button("Next step").click();
      await expect(app.caption).toContainText("9");
      await app.expectState({ step: 9 });
      before = await look();
    }
  });
}
