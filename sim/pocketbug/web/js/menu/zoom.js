/** @file A pinch may enlarge the menu. The handheld, which takes every touch, must not stay so. */

export function isZoomed() {
  return (visualViewport?.scale ?? 1) > 1.01;
}

/** A page can only zoom out by forbidding the zoom until it has done so. */
export function zoomOut() {
  const viewport = document.querySelector("meta[name=viewport]");
  if (!isZoomed() || !(viewport instanceof HTMLMetaElement)) return;
  const limit = ", maximum-scale=1";
  viewport.content += limit;
  const release = () => (viewport.content = viewport.content.replace(limit, ""));
  visualViewport?.addEventListener("resize", release, { once: true });
}

/** Some browsers ignore that limit. There the handheld lets a pinch through while it is zoomed. */
export function allowPinchWhileZoomed() {
  visualViewport?.addEventListener("resize", () =>
    document.body.classList.toggle("zoomed", isZoomed()),
  );
}
