"""Builds an Outlook .msg: a compound file with one allocation sector, whose streams fill whole sectors."""

import struct

SECTOR, END, NONE = 512, 0xFFFFFFFE, 0xFFFFFFFF
SMALLEST_STREAM = 4096
"""Anything smaller would belong in the mini stream."""


def outlook_message(properties, attachments=()):
    """Each mapping gives values by their tag, such as "0037001F" for the subject."""
    table, sectors, entries = [0xFFFFFFFD], [], []

    def store(data):
        start, count = len(table), -(-len(data) // SECTOR)
        table.extend([*range(start + 1, start + count), END])
        sectors.append(data.ljust(count * SECTOR, b"\0"))
        return start

    def add(name, content, kind):
        entry = {"name": name, "kind": kind, "next": NONE, "child": NONE, "start": END, "size": 0}
        entries.append(entry)
        if not isinstance(content, dict):
            data = content.encode("utf-16-le") if isinstance(content, str) else content + b"\n" * SMALLEST_STREAM
            data = data.ljust(SMALLEST_STREAM, b"\0")
            entry.update(start=store(data), size=len(data))
            return entry
        previous, link = entry, "child"
        for key, value in content.items():
            previous[link] = len(entries)
            previous, link = add(key, value, 1 if isinstance(value, dict) else 2), "next"
        return entry

    def streams(values):
        return {f"__substg1.0_{tag}": value for tag, value in values.items()}

    attached = {f"__attach_version1.0_#{number:08X}": streams(each) for number, each in enumerate(attachments)}
    add("Root Entry", streams(properties) | attached, 5)
    directory = store(b"".join(map(_directory_entry, entries)))
    header = struct.pack(
        "<8s16x5H6x9I", bytes.fromhex("d0cf11e0a1b11ae1"), 62, 3, 0xFFFE, 9, 6, 0, 1, directory, 0, 4096, END, 0, END, 0
    )
    allocation = struct.pack(f"<{len(table)}I", *table).ljust(SECTOR, b"\xff")
    return (header + bytes(4)).ljust(SECTOR, b"\xff") + allocation + b"".join(sectors)


def _directory_entry(entry):
    name = (entry["name"] + "\0").encode("utf-16-le")
    links = NONE, entry["next"], entry["child"]
    return struct.pack("<64sHBB3I36xIQ", name, len(name), entry["kind"], 1, *links, entry["start"], entry["size"])
