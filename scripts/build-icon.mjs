// Draws the app's icon, a die on felt, so that the repository needs no binary and the build no image library.

import { crc32, deflateSync } from "node:zlib";

const FELT = [0x17, 0x49, 0x3b];
const IVORY = [0xff, 0xfd, 0xf7];
const SHADES = 16;
const TILT = 0.2;
const PIPS = [
  [0, 0],
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
];

/**
 * How far a point is inside the ivory, in icon widths. The die stays within the circle that a launcher may cut to.
 * @param {number} across
 * @param {number} down
 */
function depthAt(across, down) {
  const x = across * Math.cos(TILT) - down * Math.sin(TILT);
  const y = across * Math.sin(TILT) + down * Math.cos(TILT);
  const inDie = 0.11 - Math.hypot(Math.max(0, Math.abs(x) - 0.17), Math.max(0, Math.abs(y) - 0.17));
  return Math.min(
    inDie,
    ...PIPS.map(([column = 0, row = 0]) => Math.hypot(x - 0.135 * column, y - 0.135 * row) - 0.052),
  );
}

/**
 * @param {string} type
 * @param {Uint8Array} data
 */
function chunk(type, data) {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  bytes.writeUInt32BE(data.length);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

/**
 * A PNG whose palette runs from felt to ivory.
 * @param {number} size
 */
export function iconOf(size) {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 3, 0, 0, 0]);
  for (const offset of [0, 4]) header.writeUInt32BE(size, offset);
  const palette = Array.from({ length: SHADES }, (_, shade) =>
    FELT.map((dark, channel) => Math.round(dark + (((IVORY[channel] ?? 0) - dark) * shade) / (SHADES - 1))),
  );
  // Each row starts with a byte that names its filter, which is none.
  const pixels = Buffer.alloc(size * (size + 1));
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) {
      const cover = 0.5 + size * depthAt((x + 0.5) / size - 0.5, (y + 0.5) / size - 0.5);
      pixels[y * (size + 1) + x + 1] = Math.round((SHADES - 1) * Math.min(1, Math.max(0, cover)));
    }
  }
  return Buffer.concat([
    Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    chunk("IHDR", header),
    chunk("PLTE", Buffer.from(palette.flat())),
    chunk("IDAT", deflateSync(pixels, { level: 9 })),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}
