import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parents[1]
REVIEW = """
import sys, time, redhibit
from redhibit.files import data_folder
print(redhibit.__file__, data_folder("clause_library"), data_folder("exhibits"), sep="\\n")
redhibit.review(sys.argv[1], out="out")

from pathlib import Path
from redhibit.web import create_app
page = create_app(Path("deals")).test_client()
assert [page.get(path).status_code for path in ("/", "/page.css", "/static/page.js")] == [200] * 3
assert page.post("/sample").status_code == 303
while not page.get("/deals/1/progress").json["finished"]:
    time.sleep(0.05)
"""


def test_the_wheel_reviews_a_draft_outside_the_checkout(tmp_path):
    wheel = next(WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"]))
    site = tmp_path / "site"
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(site)

    command = [sys.executable, "-c", REVIEW, ROOT / "samples" / "draft"]
    environment = {**os.environ, "PYTHONPATH": str(site)}
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)

    assert done.returncode == 0, done.stderr
    assert [Path(line).resolve().is_relative_to(site.resolve()) for line in done.stdout.splitlines()] == [True] * 3
    assert len(json.loads((tmp_path / "out/internal/findings.json").read_text())["findings"]) >= 67
    assert "Can we sign?" in (tmp_path / "out/internal/report.html").read_text(encoding="utf-8")
    assert len(list(tmp_path.glob("out/to-provider/exhibits/*.docx"))) == 14
    assert len(list(tmp_path.glob("deals/deal-1/round-1/*/*"))) == 2
    assert (site / "redhibit" / "py.typed").exists()
    assert "redhibit = redhibit.cli:main" in next(site.glob("*.dist-info/entry_points.txt")).read_text()
