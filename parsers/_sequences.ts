// What an escape sequence from the keyboard stands for. A program that has crashed can
// leave the terminal sending these in place of plain keys.

/** The terminal's reports of the focus, the mouse, its window and its state. */
const REPORT = /^\[([IO]$|M|<|[\d;]+([Mnt]|\$y)$)/;

/** A keypad in application mode: Enter, the operators and the digits. */
const KEYPAD = /^O[Mj-y]$/;

/** In kitty's keyboard protocol, a key's release has the event type 3. */
const RELEASE = /^\[[\d:]*;\d*:3\D/;

/** A key's code and modifiers, in kitty's protocol, which may add its text, and in xterm's `modifyOtherKeys`. */
const KITTY_KEY =
  /^\[(?<code>\d+)(:(?<shifted>\d*))?[\d:]*(;(?<modifiers>\d*)[\d:]*(;(?<text>[\d:]*))?)?u$/;
const XTERM_KEY = /^\[27;(?<modifiers>\d+);(?<code>\d+)~$/;

const [SHIFT, CTRL, CAPS_LOCK, NUM_LOCK] = [1, 4, 64, 128];

/** kitty gives the keys that have no character a code in this private range. */
const [FIRST_SPECIAL, LAST_SPECIAL] = [57344, 63743];
const [KEYPAD_ZERO, KEYPAD_KEYS] = [57399, "0123456789./*-+\r="];

/** Shift, Ctrl and their like, and the three locks. */
function isModifier(code: number): boolean {
  return (code >= 57441 && code <= 57454) || (code >= 57358 && code <= 57360);
}

function isPrintable(code: number): boolean {
  return code <= 0x10ffff && !/\p{Cc}/u.test(String.fromCodePoint(code));
}

/**
 * The text that a sequence stands for. A key that has none, such as an arrow or an
 * Alt chord, stays as it is. What is no key press gives `undefined`.
 */
export function keyOf(sequence: string): string | undefined {
  const body = sequence.slice(1);
  if (REPORT.test(body) || RELEASE.test(body)) return undefined;
  if (KEYPAD.test(body)) return String.fromCharCode(body.charCodeAt(1) - 64);

  const fields = (KITTY_KEY.exec(body) ?? XTERM_KEY.exec(body))?.groups;
  if (!fields) return sequence;
  // Only the terminal knows what a dead key or AltGr has made of the key.
  const text = fields.text?.split(":").map(Number) ?? [];
  if (text.length > 0 && text.every(isPrintable)) {
    return String.fromCodePoint(...text);
  }

  const code = Number(fields.shifted || fields.code);
  if (isModifier(code)) return undefined;

  const held = Number(fields.modifiers || 1) - 1;
  const hasCharacter = code < FIRST_SPECIAL ||
    (code > LAST_SPECIAL && code <= 0x10ffff);
  const char = hasCharacter
    ? String.fromCodePoint(code)
    : KEYPAD_KEYS[code - KEYPAD_ZERO];
  if (!char) return sequence;

  const chord = held & ~(SHIFT | CAPS_LOCK | NUM_LOCK);
  if (chord === CTRL && /[a-z[\\]/i.test(char)) {
    return String.fromCharCode(code % 32);
  }
  if (chord) return sequence;
  return held & (SHIFT | CAPS_LOCK) ? char.toUpperCase() : char;
}
