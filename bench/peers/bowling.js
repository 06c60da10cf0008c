// Scores lines of frames with npm's `bowling`.

/** @type {(frames: string[]) => {cumulative: number}[]} */
const bowl = require('bowling')
const fs = require('fs')

/** @type {(line: string) => string} */
const score = line => `${bowl(line.split(' '))[9].cumulative}\n`

fs.writeFileSync(1, fs.readFileSync(0, 'utf8').trimEnd().split('\n').map(score).join(''))
