const { ipcRenderer } = require('electron')

addEventListener('click', () => ipcRenderer.send('tap'))
ipcRenderer.on('tap', () => document.querySelector('button')?.append('.'))
