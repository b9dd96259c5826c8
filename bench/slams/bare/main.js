// The bare app, made to read every device and to change its window at each press.
import { app, BrowserWindow } from 'electron'
import { devicesAsync, HIDAsync } from 'node-hid'
import '../../app/bare/main.js'

const AT_REST = '7f7f0000f0'

/** @type {HIDAsync[]} */
const devices = []

void devicesAsync().then(async (listed) => {
  for (const { path = '' } of listed) {
    const device = await HIDAsync.open(path)
    devices.push(device)
    device.on('data', (/** @type {Buffer} */ report) => {
      if (report.toString('hex') !== AT_REST)
        BrowserWindow.getAllWindows()[0]?.webContents.send('tap')
    })
    await device.write(Buffer.alloc(8))
  }
})

// An open device would hang the quit.
app.once('before-quit', (event) => {
  event.preventDefault()
  void Promise.all(devices.map((device) => device.close())).then(() => app.exit())
})
