import type { Spawn } from '../../compose';
import type { ElectronApi } from './electron-api';

/** Leaves `disclaim` off, so that the app's privacy grants cover the engine. */
export function utilitySpawn({ utilityProcess }: ElectronApi): Spawn {
  return (script, args) => {
    const child = utilityProcess.fork(script, args, {
      serviceName: 'Storage Advisor engine',
      stdio: 'ignore',
    });
    // A fatal error is followed by `exit`, which reports it. Unheard, it would be thrown in this process.
    child.on('error', () => undefined);
    return {
      send: (message) => child.postMessage(message),
      onMessage: (listener) => void child.on('message', listener),
      onExit: (listener) => void child.on('exit', listener),
      kill: () => void child.kill(),
    };
  };
}
