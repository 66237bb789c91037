"""The files inside a Word file, without what they hold unseen."""

import io
import quopri
import re
from copy import copy

from redhibit.errors import InputError
from redhibit.files.limits import Archive

_PNG_NOTES = {b"tEXt", b"zTXt", b"iTXt", b"eXIf"}
_JPEG_NOTES = {0xE1, 0xEC, 0xED, 0xFE}
"""The segments for Exif and XMP, for picture information, for Photoshop, and for comments."""
_WEB_NOTES = re.compile(rb"<!--.*?-->|<title\b.*?</title>|<meta\s+name\b[^>]*>", re.IGNORECASE | re.DOTALL)
_MAY_HIDE = re.compile(
    rb"<(?:ins|del|title)\b|<!--|\shidden[\s>=]|display:\s*none|visibility:\s*hidden|mso-(?:hide|comment)"
    rb"|content-type:\s*text/[^\n]*\s+content-transfer-encoding:\s*base64"
    rb"|\\(?:v|revised|deleted|annotation|info|userprops|docvar)\b",
    re.IGNORECASE,
)
_LOOK = ("font", "fill", "border", "alignment", "number_format")


def plain_picture(content: bytes) -> bytes:
    """The same pixels, without the captions, authors and places that a camera or an editor stores beside them."""
    if content.startswith(b"\xff\xd8"):
        kept, place = [content[:2]], 2
        while content[place : place + 1] == b"\xff" and content[place + 1 : place + 2] not in (b"", b"\xda", b"\xff"):
            end = place + 2 + int.from_bytes(content[place + 2 : place + 4], "big")
            kept += [content[place:end]] * (content[place + 1] not in _JPEG_NOTES)
            place = end
        return b"".join(kept) + content[place:]
    if content.startswith(b"\x89PNG"):
        kept, place = [content[:8]], 8
        while place < len(content):
            end = place + 12 + int.from_bytes(content[place : place + 4], "big")
            kept += [content[place:end]] * (content[place + 4 : place + 8] not in _PNG_NOTES)
            place = end
        return b"".join(kept)
    return content


def plain_workbook(name: str, content: bytes, *, whole: bool) -> bytes:
    """A new workbook of the values in sight. Unless `whole`, only of the sheet and range that the page shows."""
    import openpyxl
    from openpyxl.worksheet.cell_range import CellRange

    archive = Archive(name, content, "an Excel workbook")
    source = archive.workbook()
    try:
        window = None if whole else archive.xml("xl/workbook.xml").find("{*}oleSize")
        shown = None if window is None else CellRange(window.get("ref", ""))
    except (ValueError, TypeError) as error:
        raise InputError(f"{name}: is damaged") from error
    target = openpyxl.Workbook()
    target.remove(target.worksheets[0])
    for sheet in source.worksheets:
        if sheet.sheet_state != "visible" or not (whole or sheet is source.active):
            continue
        new = target.create_sheet(sheet.title)
        spans = (range(c.min or 0, (c.max or 0) + 1) for c in sheet.column_dimensions.values() if c.hidden)
        hidden_columns = {column for span in spans for column in span}
        for letter, column in sheet.column_dimensions.items():
            new.column_dimensions[letter].width = column.width
        for (row, number), cell in sheet._cells.items():
            in_sight = number not in hidden_columns and not sheet.row_dimensions[row].hidden
            if in_sight and (shown is None or shown.issuperset(CellRange(cell.coordinate))):
                copied = new.cell(row, number, cell.value)
                copied.data_type = cell.data_type
                for setting in _LOOK:
                    setattr(copied, setting, copy(getattr(cell, setting)))
        for merged in sheet.merged_cells.ranges:
            new.merge_cells(merged.coord)
    if not target.worksheets:
        raise InputError(f"{name}: has no sheet in sight")
    target.properties.creator = None
    output = io.BytesIO()
    target.save(output)
    return output.getvalue()


def plain_chunk(name: str, content: bytes) -> bytes:
    """Web or RTF text that Word merges into the page on opening. It is the contract's text, so it cannot be dropped."""
    content = _WEB_NOTES.sub(b"", content)
    if content.startswith(b"PK") or _MAY_HIDE.search(quopri.decodestring(content).replace(b"\0", b"") + content):
        raise InputError(
            f"{name}: holds imported text that may carry hidden text, comments or properties, so nothing was written. "
            "Open it in Word and save it, which makes that text its own"
        )
    return content
