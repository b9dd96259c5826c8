class Sorting {
  bySuit = $state(true)

  toggle(): void {
    this.bySuit = !this.bySuit
  }
}

/** Outside the hand, so that the choice outlasts its being covered. */
export const sorting = new Sorting()
