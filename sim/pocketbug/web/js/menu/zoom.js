/** @file A pinch may enlarge the menu. The handheld, which takes every touch, must not stay so. */

const LIMIT = ", maximum-scale=1";

export function isZoomed() {
  return (visualViewport?.scale ?? 1) > 1.01;
}

/** A page can only zoom out by forbidding the zoom. @param {boolean} isAllowed */
export function allowZoom(isAllowed) {
  const viewport = document.querySelector("meta[name=viewport]");
  if (!(viewport instanceof HTMLMetaElement)) return;
  viewport.content = viewport.content.replace(LIMIT, "") + (isAllowed ? "" : LIMIT);
}

/** Some browsers ignore that limit. There the handheld lets a pinch through while it is zoomed. */
export function allowPinchWhileZoomed() {
  visualViewport?.addEventListener("resize", () =>
    document.body.classList.toggle("zoomed", isZoomed()),
  );
}
