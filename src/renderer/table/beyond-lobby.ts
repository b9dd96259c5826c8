// All that the TV loads only once the lobby is on screen. The lobby imports none of it by itself.
export { wordRefusal } from '../games/lookup'
export { default as Dialogs } from './dialogs/Dialogs.svelte'
export { default as Game } from './game/Game.svelte'
export { default as Records } from './saves/Records.svelte'
