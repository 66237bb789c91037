import io
import re
from pathlib import Path

import docx
import pytest
from docx.enum.text import WD_COLOR_INDEX

from redhibit.errors import InputError
from redhibit.exhibiting import EXHIBIT_IDS, write_exhibits
from redhibit.exhibiting.naming import TITLES, exhibit_names
from redhibit.specs.model import FIELDS, DealSpec, build_spec, load_spec, merge_specs
from support.word_checks import assert_valid_docx, docx_text

SAMPLE = load_spec(Path(__file__).parents[2] / "samples" / "deal.yaml")


def text_of(values, *ids):
    return "\n".join(docx_text(written.content) for written in write_exhibits(build_spec(values), ids or EXHIBIT_IDS))


@pytest.mark.parametrize("exhibit_id", EXHIBIT_IDS)
def test_the_sample_leaves_nothing_open(exhibit_id):
    (written,) = write_exhibits(SAMPLE, [exhibit_id])
    assert_valid_docx(written.content)
    assert (written.blanks, written.proposals) == ((), ())
    text = docx_text(written.content)
    assert "Corvane Compute, Inc. (“Provider”) and Halden Research Labs, Inc. (“Customer”)" in text
    assert not re.search(r"[\[\]{}|#`*@\ue000]|<<|\.\.| [,.;]|Drafting note|\bNone\b", text)


@pytest.mark.parametrize("exhibit_id", EXHIBIT_IDS)
def test_an_empty_spec_gives_blanks_that_are_all_listed(exhibit_id):
    (written,) = write_exhibits(DealSpec(), [exhibit_id])
    assert_valid_docx(written.content)
    text = docx_text(written.content)
    assert "legal name of the provider" in written.blanks
    assert set(re.findall(r"\[● (.*?)\]", text)) == set(written.blanks)
    assert set(re.findall(r"\[([^\]]*), proposed\]", text)) == {entry.split(": ")[1] for entry in written.proposals}


def test_blanks_and_proposals_have_their_own_colours():
    (written,) = write_exhibits(DealSpec(), ["att.raci"])
    paragraphs = docx.Document(io.BytesIO(written.content)).paragraphs
    colours = {run.text: run.font.highlight_color for paragraph in paragraphs for run in paragraph.runs}
    assert colours["[● legal name of the provider]"] == WD_COLOR_INDEX.YELLOW
    assert colours["[4 hours, proposed]"] == WD_COLOR_INDEX.TURQUOISE
    assert "time to replace failed hardware: 4 hours" in written.proposals


def test_every_field_that_the_spec_calls_needed_is_used():
    written = write_exhibits(DealSpec(), EXHIBIT_IDS)
    asked = {entry.split(": ")[0] for exhibit in written for entry in exhibit.blanks + exhibit.proposals}
    assert asked == {field.asks for field in FIELDS.values() if not field.optional and not field.default}


@pytest.mark.parametrize("name", ["AT&T <UK> {{ Ltd }}", "A | B **C** `D` <<node>> {% x %}", "# 1", "@page", "% if"])
def test_users_text_is_never_markup(name):
    fields = ["parties.provider", "parties.provider_term", "hardware.cpu", "agreement.exhibit_word"]
    (written,) = write_exhibits(merge_specs(SAMPLE, build_spec(dict.fromkeys(fields, name))), ["att.bom"])
    text = docx_text(written.content)
    assert f"between {name} (“{name}”)" in text
    assert f"\nCPU\n{name}\nHost memory" in text
    assert re.fullmatch(r"[\w-]+\.docx", written.filename)


@pytest.mark.parametrize(
    ("word", "used", "expected"),
    [
        (None, None, ["Exhibit A", "Exhibit B"]),
        ("Exhibit", "A, D, B-1", ["Exhibit E", "Exhibit F"]),
        ("Exhibit", "C", ["Exhibit D", "Exhibit E"]),
        ("Exhibit", "H, I", ["Exhibit J", "Exhibit K"]),
        ("Exhibit", "Y", ["Exhibit Z", "Exhibit AA"]),
        ("Exhibit", "Exhibit A, B, 1", ["Exhibit C", "Exhibit D"]),
        ("SCHEDULE", "9, 2, 3.2", ["Schedule 10", "Schedule 11"]),
        ("Schedule", None, ["Schedule 1", "Schedule 2"]),
        ("Annex", "I, II, III", ["Annex IV", "Annex V"]),
    ],
)
def test_lettering_continues_the_drafts(word, used, expected):
    spec = build_spec({"agreement.exhibit_word": word, "agreement.exhibit_labels": used})
    assert list(exhibit_names(spec, ["att.bom", "att.raci"]).values()) == expected


@pytest.mark.parametrize("ids", [*zip(EXHIBIT_IDS), EXHIBIT_IDS[::2], EXHIBIT_IDS[1::3], EXHIBIT_IDS])
def test_exhibits_refer_only_to_those_written_with_them(ids):
    written = write_exhibits(SAMPLE, reversed(ids))
    assert [(exhibit.id, exhibit.name[-1]) for exhibit in written] == list(zip(ids, "CDEFGHIJKLMNOPQR", strict=False))
    names = {exhibit.name: exhibit.title for exhibit in written}
    for exhibit in written:
        for name, title in re.findall(r"(Exhibit [A-Z])\b(?: \((.*?)\))?", docx_text(exhibit.content)):
            assert names[name] == (title or exhibit.title)


def test_references_name_the_right_exhibit_and_paragraph():
    text = "\n".join(docx_text(exhibit.content) for exhibit in write_exhibits(SAMPLE, EXHIBIT_IDS))
    assert "fails an acceptance test under Exhibit H (Acceptance Test Plan)" in text
    assert "passed the return check in paragraph 6.1" in text
    assert "fails an acceptance test under the Agreement" in text_of({}, "att.remedies")


@pytest.mark.parametrize("exhibit_id", EXHIBIT_IDS)
def test_each_exhibit_defines_the_terms_that_it_uses_and_no_others(exhibit_id):
    text = text_of({}, exhibit_id).replace(TITLES[exhibit_id], "")
    terms = "Acceptance|Cluster|Delivery Date|Fault|Monthly Fees|Node|Specification|Unearned Fees"
    assert set(re.findall(rf"“({terms})” means", text)) == set(re.findall(rf"(?<!“)\b({terms})", text))


def test_the_drafts_party_words_are_used():
    text = text_of({"parties.provider_term": "the Supplier", "parties.customer_term": "Subscriber"})
    assert "Detect. The Supplier shall monitor" in text
    assert "and the Supplier shall give the access needed" in text
    assert "Subscriber is responsible for job checkpoints" in text
    assert not re.search("Provider|Customer|Exhibit [Q-Z]", text)


def test_we_and_you_give_way_to_role_words():
    text = text_of({"parties.provider_term": "we", "parties.customer_term": "You"}, "att.raci")
    assert "Provider shall notify Customer" in text


@pytest.mark.parametrize(
    ("model", "present", "absent"),
    [
        ("GB200 NVL72", ["Xid 79", "dcgmi diag", "NCCL"], ["RCCL", "amd"]),
        ("AMD Instinct MI300X", ["amd-smi", "rvs", "RCCL"], ["Xid", "DCGM", "NCCL", "NVLink", "NVIDIA", "GPUDirect"]),
        ("Gaudi 3", ["manufacturer’s full diagnostic"], ["dcgmi", "amd-smi", "NCCL", "RCCL", "Xid 79"]),
    ],
)
def test_tools_and_signals_fit_the_gpu(model, present, absent):
    text = text_of({"hardware.gpu_model": model})
    assert [word for word in present + absent if word in text] == present


@pytest.mark.parametrize(("scheduler", "found"), [("Slurm", {"Slurm"}), ("Kubernetes", {"kubectl"}), (None, set())])
def test_draining_fits_the_scheduler(scheduler, found):
    assert set(re.findall("Slurm|kubectl", text_of({"service.scheduler": scheduler}, "att.raci"))) == found


@pytest.mark.parametrize(
    ("model", "more", "mark"),
    [
        ("NVIDIA H100 80GB SXM5", {}, "[460 GB/s, proposed]"),
        ("AMD MI300X", {}, "[304 GB/s, proposed]"),
        ("NVIDIA H100", {}, None),
        ("NVIDIA H100 PCIe", {}, None),
        ("NVIDIA B200", {}, None),
        ("NVIDIA H100 SXM", {"hardware.gpus_per_node": 4}, None),
        ("NVIDIA H100 SXM", {"acceptance.all_reduce_size": 1}, None),
    ],
)
def test_a_pass_mark_is_proposed_only_for_the_system_it_was_published_for(model, more, mark):
    text = text_of({"hardware.gpu_model": model, "hardware.gpus_per_node": 8} | more, "att.acceptance")
    assert f"at least {mark or '[● scale-up all-reduce pass mark]'} in every domain" in text
    assert "[● cluster all-reduce pass mark]" in text


def test_each_of_the_seven_failures_has_all_five_parts():
    captions = re.findall(r"^(Trigger|Clock|Remedy|Amount|Collection)\. ", text_of({}, "att.remedies"), re.MULTILINE)
    assert captions == ["Trigger", "Clock", "Remedy", "Amount", "Collection"] * 7


def test_an_unknown_exhibit_is_refused():
    with pytest.raises(InputError, match=r"att\.nothing: no such exhibit"):
        write_exhibits(DealSpec(), ["att.nothing"])
