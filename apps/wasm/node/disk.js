// The user's files, as WASI asks for them. Node's own WASI knows no drives, and confines paths.
import { Fd, wasi } from "@bjorn3/browser_wasi_shim";
import fs from "node:fs";
import { paths } from "./paths.js";

const ALL_RIGHTS = (1n << 30n) - 1n;
const { O_APPEND, O_CREAT, O_EXCL, O_RDONLY, O_RDWR, O_TRUNC, O_WRONLY } = fs.constants;

/** @param {unknown} error One of Node's. */
export function errnoOf(error) {
  const { code = "" } = /** @type {NodeJS.ErrnoException} */ (error);
  return Number(Reflect.get(wasi, code.replace(/^E/, "ERRNO_")) ?? wasi.ERRNO_IO);
}

/** Gives an errno, or 0. @param {() => unknown} deed */
export function attempt(deed) {
  try {
    deed();
    return 0;
  } catch (error) {
    return errnoOf(error);
  }
}

/** @template Value @param {() => Value} find @returns {[number, Value | null]} An errno or 0, and what was found. */
export function seek(find) {
  try {
    return [0, find()];
  } catch (error) {
    return [errnoOf(error), null];
  }
}

/** @param {fs.BigIntStats | fs.Dirent} file */
function typeOf(file) {
  if (file.isFile()) return wasi.FILETYPE_REGULAR_FILE;
  if (file.isDirectory()) return wasi.FILETYPE_DIRECTORY;
  return file.isSymbolicLink() ? wasi.FILETYPE_SYMBOLIC_LINK : wasi.FILETYPE_UNKNOWN;
}

/** The program tells files apart by their numbers, which some drives do not give. @type {Map<string, bigint>} */
const numbers = new Map();

/** @param {string} path */
function numberOf(path) {
  const real = fs.realpathSync.native(path);
  return numbers.get(real) ?? BigInt(numbers.set(real, BigInt(numbers.size + 1)).size);
}

/** @param {string} path @param {() => fs.BigIntStats} stat */
function describe(path, stat) {
  const [ret, filestat] = seek(() => {
    const file = stat();
    return Object.assign(new wasi.Filestat(file.ino || numberOf(path), typeOf(file), file.size), {
      dev: file.dev,
    });
  });
  return { ret, filestat };
}

class OpenFile extends Fd {
  position = 0;

  /** @param {string} path @param {number} flags */
  constructor(path, flags) {
    super();
    this.path = path;
    this.fd = fs.openSync(path, flags);
    this.seekable = fs.fstatSync(this.fd).isFile() && !(flags & O_APPEND);
  }

  fd_close() {
    return attempt(() => fs.closeSync(this.fd));
  }

  fd_sync() {
    return this.seekable ? attempt(() => fs.fsyncSync(this.fd)) : 0;
  }

  fd_fdstat_get() {
    return { ret: 0, fdstat: new wasi.Fdstat(wasi.FILETYPE_REGULAR_FILE, 0) };
  }

  fd_filestat_get() {
    return describe(this.path, () => fs.fstatSync(this.fd, { bigint: true }));
  }

  /** @param {number} size */
  fd_read(size) {
    const data = Buffer.allocUnsafe(size);
    const [ret, count] = seek(() =>
      fs.readSync(this.fd, data, 0, size, this.seekable ? this.position : null),
    );
    this.position += count ?? 0;
    return { ret, data: data.subarray(0, count ?? 0) };
  }

  /** @param {Uint8Array} data */
  fd_write(data) {
    const position = this.seekable ? this.position : null;
    const [ret, count] = seek(() => fs.writeSync(this.fd, data, 0, data.length, position));
    this.position += count ?? 0;
    return { ret, nwritten: count ?? 0 };
  }

  /** @param {bigint} offset @param {number} whence */
  fd_seek(offset, whence) {
    if (!this.seekable) return { ret: wasi.ERRNO_SPIPE, offset: 0n };
    this.position = [0, this.position, fs.fstatSync(this.fd).size][whence] + Number(offset);
    return { ret: 0, offset: BigInt(this.position) };
  }

  fd_tell() {
    return this.fd_seek(0n, wasi.WHENCE_CUR);
  }
}

class OpenFolder extends Fd {
  /** @param {string} path */
  constructor(path) {
    super();
    this.entries = fs.readdirSync(path, { withFileTypes: true });
  }

  /** @param {bigint} place */
  fd_readdir_single(place) {
    const entry = this.entries[Number(place)];
    return { ret: 0, dirent: entry ? new wasi.Dirent(place + 1n, 1n, entry.name, typeOf(entry)) : null };
  }
}

/** @param {number} how @param {bigint} rights @param {number} manner */
function flagsFor(how, rights, manner) {
  const [reads, writes] = [wasi.RIGHTS_FD_READ, wasi.RIGHTS_FD_WRITE].map((right) => rights & BigInt(right));
  return (
    (!writes ? O_RDONLY : reads ? O_RDWR : O_WRONLY) |
    (how & wasi.OFLAGS_CREAT && O_CREAT) |
    (how & wasi.OFLAGS_EXCL && O_EXCL) |
    (how & wasi.OFLAGS_TRUNC && O_TRUNC) |
    (manner & wasi.FDFLAGS_APPEND && O_APPEND)
  );
}

/** Every path is asked of this, just as the program has it. */
export class Disk extends Fd {
  fd_fdstat_get() {
    const fdstat = new wasi.Fdstat(wasi.FILETYPE_DIRECTORY, 0);
    return { ret: 0, fdstat: Object.assign(fdstat, { fs_rights_inherited: ALL_RIGHTS }) };
  }

  fd_prestat_get() {
    return { ret: wasi.ERRNO_BADF, prestat: null };
  }

  /** @param {number} _ @param {string} path @param {number} how @param {bigint} rights @param {bigint} __ @param {number} manner */
  path_open(_, path, how, rights, __, manner) {
    const [ret, fd_obj] = seek(() =>
      how & wasi.OFLAGS_DIRECTORY
        ? new OpenFolder(paths.native(path))
        : new OpenFile(paths.native(path), flagsFor(how, rights, manner)),
    );
    return { ret, fd_obj };
  }

  /** @param {number} follows @param {string} path */
  path_filestat_get(follows, path) {
    const native = paths.native(path);
    return describe(native, () => (follows ? fs.statSync : fs.lstatSync)(native, { bigint: true }));
  }

  /** Windows gives the root of a drive another error. @param {string} path */
  path_create_directory(path) {
    const native = paths.native(path);
    return fs.existsSync(native) ? wasi.ERRNO_EXIST : attempt(() => fs.mkdirSync(native));
  }

  /** @param {string} path */
  path_remove_directory(path) {
    return attempt(() => fs.rmdirSync(paths.native(path)));
  }

  /** @param {string} path */
  path_unlink_file(path) {
    return attempt(() => fs.unlinkSync(paths.native(path)));
  }
}
