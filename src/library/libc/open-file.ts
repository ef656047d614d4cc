/** As in include/bits/files.h. */
export const ACCESS = {
  readable: 1,
  writable: 2,
  creates: 4,
  truncates: 8,
  appends: 16,
  atEnd: 32,
  exclusive: 64,
} as const;

export const EOF = -1;

export function isSpace(byte: number): boolean {
  return byte === 0x20 || (byte >= 0x09 && byte <= 0x0d);
}

/** A file's bytes, which several descriptors may share. */
export class Content {
  private buffer: Uint8Array;
  /** The buffer is the project's own, so it is copied before the first write. */
  private borrowed = false;
  size: number;
  /** The program has made, moved or written it. */
  changed = false;

  constructor(bytes: Uint8Array = new Uint8Array(0)) {
    this.buffer = bytes;
    this.size = bytes.length;
  }

  static borrowing(bytes: Uint8Array): Content {
    const content = new Content(bytes);
    content.borrowed = true;
    return content;
  }

  /** How many bytes it takes that the project does not take already. */
  get ownSize(): number {
    return this.borrowed ? 0 : this.size;
  }

  at(position: number): number {
    return position < this.size ? this.buffer[position] : EOF;
  }

  view(start = 0, end = this.size): Uint8Array {
    return this.buffer.subarray(start, Math.min(end, this.size));
  }

  write(position: number, bytes: Uint8Array): void {
    const end = position + bytes.length;
    if (end > this.buffer.length || this.borrowed) {
      const grown = new Uint8Array(Math.max(end, this.size * 2));
      grown.set(this.view());
      this.buffer = grown;
      this.borrowed = false;
    }
    this.buffer.fill(0, this.size, position).set(bytes, position);
    this.size = Math.max(this.size, end);
    this.changed = true;
  }

  /** It grows by zeros. */
  resize(size: number): void {
    this.size = Math.min(this.size, size);
    this.write(size, new Uint8Array(0));
  }
}

/** A file as one descriptor sees it. */
export class OpenFile {
  content: Content;
  readonly access: number;
  /** Only a string stream writes elsewhere than it reads. */
  writePosition: number | undefined;
  position = 0;
  /** A read has asked for a byte past the end. */
  sawEnd = false;
  failed = false;
  /** A folder can be opened for reading, but not read. */
  isFolder = false;

  constructor(content: Content, access: number) {
    this.content = content;
    this.access = access;
  }

  peek(ahead = 0): number {
    if (this.access & ACCESS.readable) return this.content.at(this.position + ahead);
    this.failed = true;
    return EOF;
  }

  /** How many of the next bytes pass the test. */
  count(test: (byte: number) => boolean, limit = Infinity): number {
    let length = 0;
    while (length < limit && this.peek(length) !== EOF && test(this.peek(length))) length++;
    return length;
  }

  read(size: number): Uint8Array {
    const bytes = this.content.view(this.position, this.position + (this.peek() === EOF ? 0 : size));
    this.position += bytes.length;
    if (bytes.length < size && !this.failed) this.sawEnd = true;
    return bytes;
  }

  /** Reads a token, which takes a look at the byte after it. */
  readToken(size: number): Uint8Array {
    const bytes = this.read(size);
    if (this.peek() === EOF) this.sawEnd = true;
    return bytes;
  }

  skipSpace(): void {
    this.readToken(this.count(isSpace));
  }

  /** The next bytes that could belong to a number. They stay unread. */
  numberAhead(limit: number): Uint8Array {
    const length = this.count((byte) => /[-+.\w]/.test(String.fromCharCode(byte)), limit);
    return this.content.view(this.position, this.position + length);
  }

  /** A negative `byte` is the one read last. */
  unread(byte: number): number {
    if (byte >= 0 && (this.position === 0 || this.content.at(this.position - 1) !== byte)) {
      // The file itself must not change.
      const copy = new Content();
      const start = Math.max(this.position, 1);
      copy.write(start - this.position, this.content.view());
      copy.write(start - 1, Uint8Array.of(byte));
      this.content = copy;
      this.position = start;
    }
    if (this.position === 0) return EOF;
    this.sawEnd = false;
    return this.content.at(--this.position);
  }

  get nextWritePosition(): number {
    return this.access & ACCESS.appends ? this.content.size : (this.writePosition ?? this.position);
  }

  write(bytes: Uint8Array): void {
    const start = this.nextWritePosition;
    this.content.write(start, bytes);
    if (this.writePosition === undefined) this.position = start + bytes.length;
    else this.writePosition = start + bytes.length;
  }

  /** `origin` is SEEK_SET, SEEK_CUR or SEEK_END. `which` names the positions to move, and may name none. */
  seek(offset: number, origin: number, which: number): number {
    const isText = this.writePosition !== undefined;
    const current = which === ACCESS.writable ? (this.writePosition ?? this.position) : this.position;
    const target = [0, current, this.content.size][origin] + offset;
    if (!(target >= 0) || (isText && target > this.content.size)) return EOF;
    if (which !== 0) this.sawEnd = false;
    if (isText && which & ACCESS.writable) this.writePosition = target;
    if (!isText || which & ACCESS.readable) this.position = target;
    return target;
  }
}
