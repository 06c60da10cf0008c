// Stands in for V8's shell: `node d8.cjs CODE GAME...` runs as `d8 -e CODE -- GAME...` would.
'use strict';
const fs = require('node:fs');
const vm = require('node:vm');

const [code, ...games] = process.argv.slice(2);

/**
 * Like d8, and unlike Node's console, this converts values plainly and buffers nothing.
 * @param {number} descriptor
 * @param {string} end
 * @returns {(...values: unknown[]) => void}
 */
function printer(descriptor, end) {
  return (...values) => {
    fs.writeSync(descriptor, values.map(String).join(' ') + end);
  };
}

// A context of its own hides `process` and `require`, which the site lacks.
const context = vm.createContext({
  print: printer(1, '\n'),
  write: printer(1, ''),
  printErr: printer(2, '\n'),
  console: { log: printer(1, '\n'), error: printer(2, '\n') },
  quit: process.exit,
});
// Made inside, so that it is an instance of the entry's own Array.
vm.runInContext(`globalThis.arguments = ${JSON.stringify(games)}`, context);
vm.runInContext(code, context, 'entry.js');
