import csv
from pathlib import Path

import openpyxl
import pytest

import redhibit
from redhibit.specs.bom import read_bom
from redhibit.specs.model import FIELDS, load_spec
from support.checking import PREAMBLE

SAMPLE = Path(__file__).parents[2] / "samples" / "bom.csv"
ROWS = list(csv.reader(SAMPLE.read_text().splitlines()))


def shown(bom):
    return {FIELDS[path].name: FIELDS[path].shown(bom.spec) for path in bom.sources}


@pytest.fixture
def read(tmp_path):
    def read(content):
        (tmp_path / "bom.csv").write_bytes(content.encode() if isinstance(content, str) else content)
        return read_bom(tmp_path / "bom.csv")

    return read


def test_the_sample_gives_each_value_with_its_row():
    bom = read_bom(SAMPLE)
    assert shown(bom) == {
        "node_count": "128",
        "system": "Tarnwick TX-8H",
        "gpu_model": "NVIDIA H100 80GB SXM5",
        "gpu_memory_gb": "80 GB",
        "gpu_count": "1,024",
        "gpus_per_node": "8",
        "gpu_form_factor": "SXM5",
        "cpu": "2 × Intel Xeon Platinum 8480+",
        "host_memory": "32 × 64 GB DDR5 RDIMM",
        "local_storage": "8 × 3.84 TB NVMe SSD",
        "nics": "8 × NVIDIA ConnectX-7, 400 Gb/s",
        "dpus": "1 × NVIDIA BlueField-3",
        "leaf_switches": "32",
        "switch_model": "NVIDIA Quantum-2 QM9700",
        "spine_switches": "16",
        "spare_nodes": "4",
    }
    assert bom.sources["hardware.gpu_count"] == "bom.csv, row 3"
    assert bom.warnings == (f"{SAMPLE}: nothing was imported from row 12.",)


@pytest.mark.parametrize(("delimiter", "encoding"), [(";", "cp1252"), ("\t", "utf-16"), ("|", "utf-8-sig")])
def test_titles_empty_rows_and_other_delimiters_change_only_the_row_numbers(read, delimiter, encoding):
    rows = [["Cluster BOM – revision 3"], [], *ROWS[:2], [""] * 4, *ROWS[2:]]
    bom = read("\r\n".join(delimiter.join(row) for row in rows).encode(encoding))
    assert shown(bom) == shown(read_bom(SAMPLE))
    assert bom.sources["hardware.gpu_count"] == "bom.csv, row 6"


def test_a_workbook_is_read_from_the_sheet_that_has_the_list(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Cover"])
    sheet = book.create_sheet("Parts")
    for row in [["Bill of materials"], [], *ROWS]:
        sheet.append([None, *(int(cell) if cell.isdigit() else cell for cell in row)])
    book.save(tmp_path / "bom.xlsx")
    bom = read_bom(tmp_path / "bom.xlsx")
    assert shown(bom) == shown(read_bom(SAMPLE))
    assert bom.sources["hardware.gpu_count"] == "bom.xlsx, sheet Parts, row 5"


def test_a_workbook_gives_stored_quantities_and_no_struck_row(tmp_path):
    book = openpyxl.Workbook()
    for row in [["Item", "Qty"], ["Server", 64], ["Server", 1024]]:
        book.active.append(row)
    book.active["A2"].font = book.active["B2"].font = openpyxl.styles.Font(strike=True)
    book.active["B3"].number_format = '0.0,"k"'
    book.save(tmp_path / "bom.xlsx")
    assert read_bom(tmp_path / "bom.xlsx").spec.hardware.node_count == 1024


@pytest.mark.parametrize(
    "text",
    [
        "Description,Qty\nGPU server,128\nNVIDIA H100 GPU,8\nXeon 8480 CPU,2\nStorage server,6",
        "Description;Quantity\nGPU server;128\nNVIDIA H100 GPU;1.024\nXeon 8480 CPU;256,00",
        "Description,Qty per node,Total qty\nGPU server,,128\nNVIDIA H100 GPU,8,1024\nXeon 8480 CPU,2,",
        "Description,Qty/node,Qty\nGPU server,1,128\nNVIDIA H100 GPU,8,1024\nXeon 8480 CPU,2,256",
        "Item,Description,Qty,Basis\n1,GPU server,128,total\n2,NVIDIA H100 GPU,8,per node\n3,Xeon 8480 CPU,2,node",
    ],
)
def test_quantities_may_be_for_one_node_or_for_all(read, text):
    hardware = read(text).spec.hardware
    assert (hardware.node_count, hardware.gpus_per_node, hardware.gpu_count) == (128, 8, 1024)
    assert hardware.cpu == "2 × Xeon 8480 CPU"


def test_a_model_needs_no_digit(read):
    assert read("Item,Model,Qty\nServer,Société Atlas,64").spec.hardware.system == "Société Atlas"


def test_two_rows_for_one_value_import_neither(read):
    bom = read("Item,Qty\nServer,64\nServer,32\nLeaf switch,8")
    assert shown(bom) == {"leaf_switches": "8"}
    assert "row 2 and row 3 each give hardware.node_count" in bom.warnings[0]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "the file is empty"),
        ("Item,Qty\nCable,8", "no row gives"),
        ("Item,Qty\nServer,many", 'row 2: "many" is not a clear whole quantity'),
        ("Item,Qty\nServer,4\nGPU,8", "row 3: 8 GPUs could be for each node or for all 4"),
        ("Item,Per node,Total\nServer,,64\nGPU,8,500", "row 3: .* makes 512, not 500"),
        (b"PK\x03\x04junk", "not a readable workbook"),
        (b"\xd0\xcf\x11\xe0junk", "save it as .xlsx"),
    ],
)
def test_what_cannot_be_read_for_sure_is_refused(read, content, cause):
    with pytest.raises(redhibit.InputError, match=rf"bom\.csv: .*{cause}"):
        read(content)


def test_the_bom_wins_and_only_real_disagreements_are_shown(tmp_path):
    draft, out = tmp_path / "msa.md", tmp_path / "deal.yaml"
    draft.write_text(PREAMBLE + "1.1 Provider shall provide 512 NVIDIA H100 GPUs. Each node has 2 TB DDR5.")
    done = redhibit.spec(draft, bom=SAMPLE, out=out)
    assert load_spec(out).hardware.gpu_count == 1024
    (line,) = (line for line in out.read_text(encoding="utf-8").splitlines() if "DISAGREES" in line)
    assert line.endswith('# From bom.csv, row 3. DISAGREES with the draft, which says "512" (msa.md, 1.1)')
    assert any('the BOM says "1,024"' in warning for warning in done.warnings)
