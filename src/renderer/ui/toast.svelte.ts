const SHOWN_MS = 4500

/** One passing remark at a time, such as why a move was refused. */
export class Toaster {
  text = $state<string | null>(null)
  private timeout: ReturnType<typeof setTimeout> | undefined

  show(text: string | null): void {
    this.text = text
    clearTimeout(this.timeout)
    this.timeout = setTimeout(() => (this.text = null), SHOWN_MS)
  }
}
