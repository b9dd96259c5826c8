import { ANIMALS, type Animal } from '../../games/people'

interface Note {
  /** Semitones above the A at 440 Hz. */
  pitch: number
  at: number
  seconds: number
  wave?: OscillatorType
  gain?: number
}

function tune(
  pitches: readonly number[],
  step: number,
  seconds: number,
  wave: OscillatorType = 'triangle',
): Note[] {
  return pitches.map((pitch, index) => ({ pitch, at: index * step, seconds, wave }))
}

function taps(count: number): Note[] {
  return tune(
    Array.from({ length: count }, (_, index) => -14 + (index % 3)),
    0.08,
    0.05,
  )
}

const SOUNDS = {
  deal: taps(12),
  play: taps(1),
  flip: tune([-10, 2], 0.04, 0.06),
  pass: [{ pitch: -19, at: 0, seconds: 0.12, wave: 'sine' }],
  sweep: tune([-2, -5, -9], 0.05, 0.1, 'sine'),
  turn: tune([7, 12], 0.11, 0.3, 'sine'),
  join: tune([3, 10], 0.08, 0.2),
  wrong: tune([-22, -25], 0.16, 0.22, 'sawtooth').map((note) => ({ ...note, gain: 0.5 })),
  revolution: tune([-14, -14, -14, -9, -5, -2, -5, -2], 0.13, 0.24, 'sawtooth').map((note) => ({
    ...note,
    gain: 0.5,
  })),
  win: tune([-2, 3, 7, 10, 7, 15], 0.13, 0.45),
} satisfies Record<string, Note[]>

export type Sound = keyof typeof SOUNDS

/** A note is held in memory until it has been played, which on a stalled output is never. */
const MOST_UNFINISHED_NOTES = 200

let unfinishedNotes = 0
let audio: AudioContext | null = null
let volume = 0
let sleep: ReturnType<typeof setTimeout> | undefined

/** Only the TV turns it up, so a hand never gives anything away by its sounds. */
export function setVolume(level: number): void {
  volume = level
}

function play(notes: readonly Note[]): void {
  if (volume === 0) return
  const context = (audio ??= new AudioContext())
  void context.resume()
  for (const { pitch, at, seconds, wave = 'triangle', gain = 1 } of notes) {
    if (unfinishedNotes >= MOST_UNFINISHED_NOTES) break
    const start = context.currentTime + at
    const tone = new OscillatorNode(context, { type: wave, frequency: 440 * 2 ** (pitch / 12) })
    const envelope = new GainNode(context, { gain: 0 })
    envelope.gain.setValueAtTime(0, start)
    envelope.gain.linearRampToValueAtTime(0.35 * gain * volume, start + 0.005)
    envelope.gain.exponentialRampToValueAtTime(0.001, start + seconds)
    tone.connect(envelope).connect(context.destination)
    unfinishedNotes++
    tone.onended = () => unfinishedNotes--
    tone.start(start)
    tone.stop(start + seconds)
  }
  // A running context costs processor time even in silence.
  clearTimeout(sleep)
  sleep = setTimeout(() => void context.suspend(), 4000)
}

export function playSound(sound: Sound): void {
  play(SOUNDS[sound])
}

/** Each animal has its own call, so the room hears who slammed. */
export function playCall(animal: Animal): void {
  const index = ANIMALS.indexOf(animal)
  const shapes = [
    [0, 7, 12],
    [12, 5],
    [0, 0, 9],
    [9, 4, 0, 12],
  ]
  const waves = ['square', 'triangle', 'sawtooth'] as const
  const pitches = (shapes[index % shapes.length] ?? []).map((step) => step + index - 9)
  const call = tune(pitches, 0.08, 0.22, waves[index % waves.length]).map((note) => ({
    ...note,
    gain: 0.6,
  }))
  play([{ pitch: -31, at: 0, seconds: 0.18, wave: 'sine', gain: 2 }, ...call])
}
