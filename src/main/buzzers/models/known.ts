import { arcadeEncoder } from './arcade-encoder'
import { buzz } from './buzz'
import type { Model } from './model'

export const KNOWN_MODELS: readonly Model[] = [buzz, arcadeEncoder]

export function knownModel(usbId: string): Model | undefined {
  return KNOWN_MODELS.find(({ usbIds }) => usbIds.includes(usbId))
}
