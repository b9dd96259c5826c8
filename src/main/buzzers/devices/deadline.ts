/** Whether the work settled in time. It is not cancelled if it did not. */
export function settlesWithin(ms: number, work: Promise<unknown>): Promise<boolean> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => resolve(false), ms)
    void Promise.allSettled([work]).then(() => {
      clearTimeout(timer)
      resolve(true)
    })
  })
}
