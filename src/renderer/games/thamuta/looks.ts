import type { Component } from 'svelte'
import Wave from '~icons/game-icons/big-wave'
import Watch from '~icons/game-icons/binoculars'
import Trump from '~icons/game-icons/crown'
import Seer from '~icons/game-icons/crystal-ball'
import Key from '~icons/game-icons/key'
import Leaf from '~icons/game-icons/linden-leaf'
import Moon from '~icons/game-icons/moon'
import Blind from '~icons/game-icons/sight-disabled'
import Flame from '~icons/game-icons/small-fire'
import Sun from '~icons/game-icons/sun'
import type { CardType, Mark } from '../../../games/thamuta/cards'

/** `ink` is for paper, and `glow` for the dark room. */
export const TYPE_LOOKS: Readonly<Record<CardType, { Art: Component; ink: string; glow: string }>> =
  {
    F: { Art: Flame, ink: 'var(--ink-red)', glow: '#ffab8f' },
    W: { Art: Wave, ink: 'var(--ink-blue)', glow: '#8fcdff' },
    L: { Art: Leaf, ink: 'var(--ink-green)', glow: '#b8e27c' },
    S: { Art: Sun, ink: 'var(--ink-amber)', glow: '#ffd769' },
    M: { Art: Moon, ink: 'var(--ink-purple)', glow: '#cdbbff' },
    K: { Art: Key, ink: 'var(--ink-black)', glow: '#e9e4d8' },
  }

export const MARK_ART: Readonly<Record<Mark, Component>> = {
  blind: Blind,
  watch: Watch,
  trump: Trump,
  seer: Seer,
}
