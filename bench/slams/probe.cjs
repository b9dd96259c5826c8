// Loaded into both apps ahead of their own code. It prints the moment at which each report is
// handed to the app, whose first act is to stamp it.
const { HIDAsync } = require('node-hid')

const { emit } = HIDAsync.prototype
/** @type {(this: HIDAsync, event: string | symbol, ...details: unknown[]) => boolean} */
HIDAsync.prototype.emit = function (event, ...details) {
  const at = Number(process.hrtime.bigint()) / 1e6
  if (event === 'data') setImmediate(() => console.log(`stamp ${at}`))
  return emit.call(this, event, ...details)
}
