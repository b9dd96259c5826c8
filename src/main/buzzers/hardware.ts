import type { Button, Trouble } from '../../protocol/buzzers'
import { unopenedTrouble, usbTrouble, type System } from './cures'
import type { Device } from './devices/device'
import type { Hid, HidEntry } from './devices/hid'
import { Hub } from './devices/hub'
import { knownModel } from './models/known'
import type { Model } from './models/model'
import { taughtModel } from './models/taught'
import { KEYBOARD, Rack, type RackedBuzzer, type RackedSource } from './rack'
import type { Taught } from './taught'

export interface HardwareParts {
  readonly hid: Hid
  readonly system: System
  readonly taught: Taught
  /** Unknown joysticks and gamepads are opened only while this holds. */
  isTeaching(): boolean
  mayScan(): boolean
  onPress(buzzer: RackedBuzzer, button: Button, atMs: number): void
  onReport(device: Device, report: Uint8Array, atMs: number): void
  /** Time to call `restock`. */
  onChange(): void
}

/** Devices of known models, taught ones and taught keys, as one rack of buzzers. */
export class Hardware {
  readonly rack = new Rack()
  readonly hub: Hub

  constructor(private readonly parts: HardwareParts) {
    this.hub = new Hub(parts.hid, {
      modelFor: (entry) => this.modelFor(entry),
      mayScan: () => parts.mayScan(),
      pressed: ({ id }, presses, atMs) => {
        for (const { buzzer, button } of presses) this.press(id, buzzer, button, atMs)
      },
      reported: (device, report, atMs) => parts.onReport(device, report, atMs),
      changed: () => parts.onChange(),
    })
  }

  /** The open devices that are of no known model. */
  get strangers(): Device[] {
    return this.hub.devices.filter(({ entry }) => !knownModel(entry.usbId))
  }

  get troubles(): Trouble[] {
    const { failure, unopened } = this.hub
    const { system } = this.parts
    if (failure !== null) return [usbTrouble(failure, system)]
    const oneOfEachKind = new Map(unopened.map((each) => [each.entry.usbId, each]))
    return Array.from(oneOfEachKind.values(), (each) => unopenedTrouble(each, system))
  }

  /** Whether it is a taught key. */
  pressKey(key: string, atMs: number): boolean {
    const number = this.parts.taught.keys.indexOf(key) + 1
    this.press(KEYBOARD, number, 'red', atMs)
    return number > 0
  }

  restock(): void {
    for (const device of this.strangers) device.model = this.asTaught(device.entry)
    this.rack.fill(this.hub.devices, this.parts.taught.keys)
  }

  light(isLit: (buzzer: RackedBuzzer) => boolean): void {
    const lit = this.rack.buzzers.filter(isLit)
    for (const device of this.hub.devices) {
      device.light(lit.filter(({ source }) => source === device.id).map(({ number }) => number))
    }
  }

  forget({ id, kind }: RackedSource): void {
    if (id === KEYBOARD) this.parts.taught.forgetKeys()
    else this.parts.taught.forgetDevice(kind)
  }

  private press(source: number, number: number, button: Button, atMs: number): void {
    const buzzer = this.rack.find({ source, number })
    if (buzzer) this.parts.onPress(buzzer, button, atMs)
  }

  private modelFor(entry: HidEntry): Model | undefined {
    const known = knownModel(entry.usbId)
    if (known || entry.role !== 'controller') return known
    const model = this.asTaught(entry)
    return model.buzzers.length > 0 || this.parts.isTeaching() ? model : undefined
  }

  private asTaught({ usbId, name }: HidEntry): Model {
    return taughtModel(this.parts.taught.device(usbId) ?? { usbId, name, buttons: [] })
  }
}
