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

// The entry gets a context of its own, which hides `process` and Node's `require` from it.
const context = vm.createContext({
  print: printer(1, '\n'),
  write: printer(1, ''),
  printErr: printer(2, '\n'),
  console: { log: printer(1, '\n'), error: printer(2, '\n') },
  quit: process.exit,
});
// The array is made inside the context, so that it is an instance of the entry's own `Array`.
vm.runInContext(`globalThis.arguments = ${JSON.stringify(games)}`, context);
try {
  vm.runInContext(code, context, 'entry.js');
} catch (error) {
  // d8 has these four functions, but the site deletes them.
  const deleted = /^(load|read|readbuffer|writeFile) is not defined$/.exec(error?.message);
  if (!deleted) throw error;
  fs.writeSync(2, `the site lacks the function ${deleted[1]}\n`);
  process.exitCode = 1;
}
