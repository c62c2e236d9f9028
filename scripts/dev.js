// The gateway and the demo pages from their sources, each restarting or reloading on a change.
import { spawn } from 'node:child_process';
import { buildIfNeeded, installIfNeeded } from './steps.js';

installIfNeeded();
buildIfNeeded();
const children = ['tsx watch server/cli/main.ts serve --demo', 'vite'].map((command) => {
  const [name, ...args] = command.split(' ');
  return spawn(name, args, { stdio: 'inherit', shell: process.platform === 'win32' });
});
const stopAll = () => children.forEach((child) => child.kill());
for (const child of children) child.on('exit', stopAll);
process.on('SIGTERM', stopAll);
