// Assembles standard input as the site's `defasm -w -x` does, and prints the size that it counts.
//
//     node assemble.mjs PACKAGES LISTING PROGRAM
//
// PACKAGES is the folder that holds DefAssembler. The command itself cannot write a listing, so
// this calls its library. listing.rs reads the file LISTING.
import fs from 'node:fs';
import { pathToFileURL } from 'node:url';

const LISTED_BYTES = 10;

const [packages, listing, program] = process.argv.slice(2);
const { AssemblyState } = await import(pathToFileURL(`${packages}/core/main.js`));
const { createExecutable } = await import(pathToFileURL(`${packages}/cli/main.js`));

const source = fs.readFileSync(0, 'utf8');
const state = new AssemblyState({ writableText: true });
try {
  state.compile(source, { haltOnError: true });
  createExecutable(program, state);
} catch (error) {
  console.error(String(error));
  process.exit(1);
}

// The bytes are read back from the program, because only there are the addresses filled in.
const image = fs.readFileSync(program);
/** @type {string[]} */
const rows = [];
state.iterate((/** @type {object} */ statement, /** @type {number} */ line) => {
  const { address, length, range, section } = statement;
  if (length === 0) return;
  const { p_offset, p_vaddr } = section.programHeader;
  const bytes = image.subarray(p_offset + address).subarray(0, Math.min(length, LISTED_BYTES));
  const more = length > LISTED_BYTES ? '...' : '';
  const hex = bytes.toString('hex').replace(/..(?!$)/g, '$& ') + more;
  const text = source.slice(range.start, range.end).trim().replace(/\s+/g, ' ');
  rows.push([p_vaddr + address, length, line, hex, text].join('\t'));
});
fs.writeFileSync(listing, rows.join('\n'));
console.log(state.head.length());
