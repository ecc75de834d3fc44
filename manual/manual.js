// Keeps mdBook's keyboard shortcuts away from the live boards and the forms in the manual.

// mdBook listens on the document. It turns the page on an arrow key and opens its search on S,
// wherever the focus is.
document.querySelector("main")?.addEventListener("keydown", (event) => {
  if (event.target instanceof Element && event.target.closest("zongheng-board, .example, form")) event.stopPropagation();
});
