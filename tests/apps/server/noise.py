"""Usage: noise.py FOLDER COUNT. Writes that many PNGs of about 110 KiB, no two alike."""
import random
import struct
import sys
import zlib
from pathlib import Path

SIDE = 195


def chunk(kind, data):
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


for number in range(int(sys.argv[2])):
    rows = b"".join(b"\0" + random.randbytes(3 * SIDE) for _ in range(SIDE))
    Path(sys.argv[1], f"{number}.png").write_bytes(
        b"\x89PNG\r\n\x1a\n"
        + chunk(b"IHDR", struct.pack(">IIBBBBB", SIDE, SIDE, 8, 2, 0, 0, 0))
        + chunk(b"IDAT", zlib.compress(rows, 0))
        + chunk(b"IEND", b"")
    )
