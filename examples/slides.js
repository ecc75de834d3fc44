// The smallest slide deck. A board on a hidden slide waits by itself, and a focused one keeps its keys.

const slides = [...document.querySelectorAll("section")];

addEventListener("keydown", ({ key }) => {
  const shown = slides.findIndex((slide) => !slide.hidden);
  const next = slides[shown + Number(key === "ArrowRight") - Number(key === "ArrowLeft")];
  if (!next) return;
  slides[shown].hidden = true;
  next.hidden = false;
});
