/** The program's descriptors, and the limit on what its files hold. */
import type { Native, NativeCall } from "../../machine/native.ts";
import { readUsable } from "./byte-strings.ts";
import { ERRNO } from "./errors.ts";
import type { FileSystem } from "./file-system.ts";
import { libcMessages } from "./messages.ts";
import { ACCESS, Content, EOF, OpenFile } from "./open-file.ts";

const LIMIT_MEGABYTES = 256;

type Sink = "stdout" | "stderr" | "nowhere";

const SINKS: ReadonlyMap<string, Sink> = new Map([
  ["/dev/stdout", "stdout"],
  ["/dev/stderr", "stderr"],
  ["/dev/null", "nowhere"],
]);

export class FileTable {
  readonly system: FileSystem;
  private readonly open = new Map<number, OpenFile>();
  private readonly sinks = new Map<number, Sink>([
    [1, "stdout"],
    [2, "stderr"],
  ]);
  private readonly dropped: number[] = [];
  private nextDescriptor = 3;
  private bytesHeld = 0;
  /** Asked only if the program reads, since a terminal would block. */
  private readStdin: (() => Uint8Array) | undefined;

  constructor(system: FileSystem, readStdin: () => Uint8Array) {
    this.system = system;
    this.readStdin = readStdin;
  }

  newDescriptor(): number {
    return this.dropped.pop() ?? this.nextDescriptor++;
  }

  drop(descriptor: number): void {
    this.close(descriptor);
    this.dropped.push(descriptor);
  }

  /** Another descriptor for an open file, with a position of its own. */
  copy(descriptor: number): number {
    const { content, access } = this.file(descriptor);
    const copy = this.newDescriptor();
    this.open.set(copy, new OpenFile(content, access & (ACCESS.readable | ACCESS.writable)));
    return copy;
  }

  isOpen(descriptor: number): boolean {
    return this.open.has(descriptor) || this.sinks.has(descriptor) || (descriptor === 0 && !!this.readStdin);
  }

  /** One that is closed or only prints behaves as an empty file that allows nothing. */
  file(descriptor: number): OpenFile {
    if (descriptor === 0 && this.readStdin) {
      this.open.set(0, new OpenFile(Content.borrowing(this.readStdin()), ACCESS.readable));
      this.readStdin = undefined;
    }
    return this.open.get(descriptor) ?? new OpenFile(new Content(), 0);
  }

  close(descriptor: number): boolean {
    const wasOpen = this.isOpen(descriptor);
    const file = this.open.get(descriptor);
    if (file?.writePosition !== undefined) this.bytesHeld -= file.content.size;
    if (descriptor === 0) this.readStdin = undefined;
    this.open.delete(descriptor);
    this.sinks.delete(descriptor);
    return wasOpen;
  }

  /** Gives 0 or an error number. */
  openPath(descriptor: number, path: string, access: number): number {
    this.close(descriptor);
    if (access === 0) return ERRNO.EINVAL;
    const sink = SINKS.get(path);
    if (sink) {
      this.sinks.set(descriptor, sink);
      return 0;
    }
    const entry = path === "/dev/stdin" ? this.file(0).content : this.system.open(path, access);
    if (typeof entry === "number") return entry;
    const content = entry === "folder" ? new Content() : entry;
    if (access & ACCESS.truncates) {
      this.bytesHeld -= content.ownSize;
      content.resize(0);
    }
    const file = new OpenFile(content, entry === "folder" ? 0 : access);
    file.isFolder = entry === "folder";
    if (access & ACCESS.atEnd) file.position = content.size;
    this.open.set(descriptor, file);
    return 0;
  }

  openText(call: NativeCall, descriptor: number, text: Uint8Array, access: number): void {
    this.close(descriptor);
    this.reserve(call, text.length);
    const file = new OpenFile(new Content(text.slice()), access);
    file.writePosition = access & ACCESS.atEnd ? text.length : 0;
    this.open.set(descriptor, file);
  }

  /** Makes a change that may take the file at `path` away, whose bytes then no longer count. */
  unlinking(path: string, change: () => number): number {
    const entry = this.system.at(path);
    const error = change();
    const isGone = entry instanceof Content && this.system.at(path) !== entry;
    if (isGone && ![...this.open.values()].some((file) => file.content === entry)) this.bytesHeld -= entry.ownSize;
    return error;
  }

  /** Whether the descriptor could be written. */
  write(call: NativeCall, descriptor: number, bytes: Uint8Array): boolean {
    const sink = this.sinks.get(descriptor);
    if (sink) {
      if (sink !== "nowhere") call.machine.output.print(sink, bytes);
      return true;
    }
    const file = this.file(descriptor);
    if (!(file.access & ACCESS.writable)) {
      file.failed = true;
      return false;
    }
    if (bytes.length === 0) return true;
    this.reserve(call, Math.max(file.nextWritePosition + bytes.length, file.content.size) - file.content.ownSize);
    file.write(bytes);
    return true;
  }

  /** Gives 0 or an error number. */
  resize(call: NativeCall, descriptor: number, size: number): number {
    const { access, content } = this.file(descriptor);
    if (!this.isOpen(descriptor)) return ERRNO.EBADF;
    if (!(access & ACCESS.writable) || size < 0) return ERRNO.EINVAL;
    this.reserve(call, size - content.ownSize);
    call.machine.fuel.countBytes(size);
    content.resize(size);
    return 0;
  }

  /** Why `read` or `write` would fail, or 0. */
  errorFor(descriptor: number, access: number): number {
    const sink = this.sinks.get(descriptor);
    if (sink) return access === ACCESS.writable || sink === "nowhere" ? 0 : ERRNO.EBADF;
    const file = this.file(descriptor);
    if (file.isFolder && access === ACCESS.readable) return ERRNO.EISDIR;
    return file.access & access ? 0 : ERRNO.EBADF;
  }

  private reserve(call: NativeCall, size: number): void {
    this.bytesHeld += size;
    if (this.bytesHeld <= LIMIT_MEGABYTES * 2 ** 20) return;
    call.refuse("limit", libcMessages.message("fileLimit", { megabytes: LIMIT_MEGABYTES }));
  }
}

/** The natives of include/bits/files.h. These take a descriptor first. */
export function descriptorNatives(files: FileTable): Record<string, Native> {
  const file = (call: NativeCall): OpenFile => files.file(call.number(0));
  const deliver = (call: NativeCall, bytes: Uint8Array): number => {
    if (bytes.length > 0) call.write(call.pointer(1), bytes);
    return bytes.length;
  };
  return {
    new_descriptor: () => files.newDescriptor(),
    copy_descriptor: (call) => files.copy(call.number(0)),
    drop_descriptor: (call) => files.drop(call.number(0)),
    open_text: (call) =>
      files.openText(call, call.number(0), readUsable(call, call.pointer(1), call.unsigned(2)), call.number(3)),
    close_descriptor: (call) => files.close(call.number(0)),
    is_open: (call) => files.isOpen(call.number(0)),
    descriptor_error: (call) => files.errorFor(call.number(0), call.number(1)),
    resize_file: (call) => files.resize(call, call.number(0), call.number(1)),
    measure_descriptor(call) {
      if (!files.isOpen(call.number(0))) return ERRNO.EBADF;
      call.store("i64", call.pointer(1), file(call).isFolder ? -1 : file(call).content.size);
      return 0;
    },
    file_size: (call) => file(call).content.size,
    copy_file: (call) => deliver(call, file(call).content.view()),
    read_byte: (call) => file(call).read(1)[0] ?? EOF,
    peek_byte: (call) => file(call).peek(),
    unread_byte: (call) => file(call).unread(call.number(1)),
    read_bytes: (call) => deliver(call, file(call).read(call.unsigned(2))),
    distance_to(call) {
      const delimiter = call.number(1);
      return file(call).count((byte) => byte !== delimiter, call.unsigned(2));
    },
    write_byte(call) {
      const byte = call.number(1) & 0xff;
      return files.write(call, call.number(0), Uint8Array.of(byte)) ? byte : EOF;
    },
    write_bytes(call) {
      const size = call.unsigned(2);
      return files.write(call, call.number(0), readUsable(call, call.pointer(1), size)) ? size : 0;
    },
    transfer_rest(call) {
      const bytes = file(call).read(Infinity).slice();
      return files.write(call, call.number(1), bytes) ? bytes.length : 0;
    },
    seek: (call) => file(call).seek(call.number(1), call.number(2), call.number(3)),
  };
}
