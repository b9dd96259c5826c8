import type { JSHandle, Page } from '@playwright/test'

export const FRAME_MS = 1000 / 60

/** The clock that the virtual USB devices use. */
export const hrtimeMs = (): number => Number(process.hrtime.bigint()) / 1e6

/** `at` is the `Date.now()` at the end of the first frame after the page's elements, or `also`, change. */
export function watchNextFrame(
  page: Page,
  also: MutationObserverInit,
): Promise<JSHandle<{ at: Promise<number> }>> {
  return page.evaluateHandle(
    (also) => ({
      at: new Promise<number>((resolve) => {
        new MutationObserver((_changes, observer) => {
          observer.disconnect()
          requestAnimationFrame(() => window.setTimeout(() => resolve(Date.now())))
        }).observe(document.body, { subtree: true, childList: true, ...also })
      }),
    }),
    also,
  )
}
