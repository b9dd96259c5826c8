/** Calls `listener` once the page's first content has reached the screen. Returns how to stop. */
export function onFirstPaint(listener: () => void): () => void {
  const observer = new PerformanceObserver((paints) => {
    if (paints.getEntriesByName('first-contentful-paint').length > 0) listener()
  })
  observer.observe({ type: 'paint', buffered: true })
  return () => observer.disconnect()
}
