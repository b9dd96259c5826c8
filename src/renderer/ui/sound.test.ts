import { expect, onTestFinished, test, vi } from 'vitest'
import { playSound, setVolume } from './sound'

test('notes do not pile up on a stalled output, and sound returns once it plays again', () => {
  const tones = []
  const nothing = () => undefined
  class Stalled {
    currentTime = 0
    gain = {
      setValueAtTime: nothing,
      linearRampToValueAtTime: nothing,
      exponentialRampToValueAtTime: nothing,
    }
    resume = nothing
    stop = nothing
    connect = (next) => next
    start = () => tones.push(this)
  }
  for (const name of ['AudioContext', 'OscillatorNode', 'GainNode']) vi.stubGlobal(name, Stalled)
  vi.useFakeTimers()
  onTestFinished(() => void vi.useRealTimers().unstubAllGlobals())
  setVolume(1)

  for (let deal = 0; deal < 100; deal++) playSound('deal')
  expect(tones).toHaveLength(200)

  for (const tone of tones.splice(0)) tone.onended()
  playSound('deal')
  expect(tones).toHaveLength(12)
})
