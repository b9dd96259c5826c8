/** The IPC channels between a window's preload and the gateway. */
export const CHANNELS = { hello: 'parlour:hello', up: 'parlour:up', down: 'parlour:down' } as const
