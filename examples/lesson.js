// Marks the lesson's last exercise through the script API.

/**
 * @param {string} text
 * @returns {string}
 */
function mark(text) {
  const { rows, verdict, constant } = Zongheng.check({ topic: "magic", text });
  const numbers = rows.flat().map(Number).sort((a, b) => a - b);
  if (verdict === "incomplete") return "Some cells are still empty.";
  if (numbers.join() !== "2,4,6,8,10,12,14,16,18") return "Use each of 2, 4, 6, …, 18 once.";
  if (verdict === "semi-magic") return "Nearly! The rows and columns agree, but check the diagonals.";
  return verdict === "magic" ? `Right! Every line adds up to ${constant}.` : "The lines do not all have the same sum yet.";
}

/**
 * @param {string} id
 * @param {string} text
 */
function say(id, text) {
  document.getElementById(id)?.replaceChildren(text);
}

document.getElementById("mark")?.addEventListener("click", async () => {
  await Zongheng.ready;
  try {
    say("result", mark(document.querySelector("textarea")?.value ?? ""));
  } catch (refusal) {
    say("result", /** @type {Zongheng.Refusal} */ (refusal).message);
  }
});

document.getElementById("walk")?.addEventListener("zongheng-solved", () => say("praise", "You have the idea. On to the puzzle!"));
