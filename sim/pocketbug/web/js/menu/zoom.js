/** @file A pinch may enlarge the menu. The handheld, which takes every touch, must not stay so. */

const RELEASE_MS = 300; // By then the browser has taken the limit in.

export function isZoomed() {
  return (visualViewport?.scale ?? 1) > 1.01;
}

/** A page can only zoom out by forbidding the zoom for a moment. */
export function zoomOut() {
  const viewport = document.querySelector("meta[name=viewport]");
  if (!isZoomed() || !(viewport instanceof HTMLMetaElement)) return;
  const limit = ", maximum-scale=1";
  viewport.content += limit;
  setTimeout(() => (viewport.content = viewport.content.replace(limit, "")), RELEASE_MS);
}

/** Some browsers ignore that limit. There the handheld lets a pinch through while it is zoomed. */
export function allowPinchWhileZoomed() {
  visualViewport?.addEventListener("resize", () =>
    document.body.classList.toggle("zoomed", isZoomed()),
  );
}
