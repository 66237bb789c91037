"""The `tesseract` program: a picture in, lines of word boxes out. Distances are in pixels."""

import html
import os
import re
import subprocess
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from redhibit.files import find_program

TIMEOUT = 180
"""Seconds for one page, which takes about two."""
BLOCK, COLUMNS = 6, 3
"""Page segmentation modes. BLOCK skips nothing; COLUMNS may, but copes with lines that are out of step."""

_SPAN = re.compile(r"""<span class=['"](ocr\w+)['"][^>]*?title=['"]([^'"]*)['"][^>]*>(?:<(?:strong|em)>)*([^<]*)""")

Pixels = NDArray[np.uint8]


class TesseractError(Exception):
    pass


@dataclass(slots=True)
class Seen:
    text: str
    left: int
    top: int
    right: int
    bottom: int
    baseline: float
    confidence: float


def recognise(pixels: Pixels, mode: int) -> list[list[Seen]]:
    lines: list[list[Seen]] = []
    start, base, slope, turned = 0.0, 0.0, 0.0, False
    for kind, title, text in _SPAN.findall(_run(pixels, mode)):
        fields = {name: values for name, *values in map(str.split, title.split(";"))}
        left, top, right, bottom = map(int, fields["bbox"])
        if kind != "ocrx_word":
            slope, offset = map(float, fields.get("baseline", (0, 0)))
            start, base, turned = left, bottom + offset, "textangle" in fields
            lines.append([])
        elif lines and not turned and (word := "".join(html.unescape(text).split())):
            baseline = base + slope * ((left + right) / 2 - start)
            lines[-1].append(Seen(word, left, top, right, bottom, baseline, float(fields["x_wconf"][0])))
    return [line for line in lines if line]


def _run(pixels: Pixels, mode: int) -> str:
    command = [find_program("tesseract") or "tesseract", "stdin", "stdout"]
    command += ["-l", "eng", "--dpi", "300", "--psm", str(mode)]
    command += ["-c", "tessedit_create_hocr=1", "-c", "tessedit_do_invert=0"]
    picture = b"P5 %d %d 255\n" % pixels.shape[::-1] + pixels.tobytes()
    # Pages run side by side, and Tesseract's own threads would only fight over the same cores.
    environment = os.environ | {"OMP_THREAD_LIMIT": "1"}
    try:
        done = subprocess.run(command, input=picture, capture_output=True, timeout=TIMEOUT, env=environment)
    except subprocess.TimeoutExpired as error:
        raise TesseractError(f"Tesseract took more than {TIMEOUT} seconds") from error
    except OSError as error:
        raise TesseractError(f"Tesseract could not be started ({error.strerror})") from error
    if done.returncode:
        said = done.stderr.decode(errors="replace").strip().partition("\n")[0][:200]
        raise TesseractError(f"Tesseract failed ({said or f'exit status {done.returncode}'})")
    return done.stdout.decode(errors="replace")
