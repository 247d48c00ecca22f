"""Whether drawings are really drawn, in any browser."""

# A sprite whose sheet is missing has no size. Gives the count of faces shown, and the blank drawings.
DRAWN = """() => {
  const shown = (all) => [...all].filter((each) => each.getBoundingClientRect().width > 0);
  const sprites = shown(document.querySelectorAll(".face, .portrait, .icon, .mark, .lamp, .badge"));
  const blank = [
    ...sprites.filter((each) => each.getBBox().width === 0).map((each) => each.firstChild.getAttribute("href")),
    ...[...document.images].filter((each) => each.complete && each.src && !each.naturalWidth).map((each) => each.src),
  ];
  return { faces: sprites.filter((each) => each.matches(".face")).length, blank };
}"""
