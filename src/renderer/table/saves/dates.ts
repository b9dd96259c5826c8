const LOCALE = 'en-GB'

/** "Saturday 14 March 2026", from 2026-03-14. */
export function nightName(night: string, weekday: 'long' | 'short' = 'long'): string {
  return new Date(`${night}T12:00`)
    .toLocaleDateString(LOCALE, { weekday, day: 'numeric', month: weekday, year: 'numeric' })
    .replace(',', '')
}

/** "today at 21:30", or "14 March at 21:30". */
export function momentName(at: number): string {
  const moment = new Date(at)
  const day =
    moment.toDateString() === new Date().toDateString()
      ? 'today'
      : moment.toLocaleDateString(LOCALE, { day: 'numeric', month: 'long' })
  return `${day} at ${moment.toLocaleTimeString(LOCALE, { timeStyle: 'short' })}`
}
