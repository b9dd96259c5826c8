import { contextBridge, ipcRenderer } from 'electron'
import { CHANNELS } from '../protocol/channels'
import type { Downward, Link } from '../protocol/topic'

const link: Link = {
  send: (message) => ipcRenderer.send(CHANNELS.up, message),
  listen: (listener) => {
    ipcRenderer.on(CHANNELS.down, (_event, message: Downward) => listener(message))
    ipcRenderer.send(CHANNELS.hello)
  },
}

contextBridge.exposeInMainWorld('parlour', link)
