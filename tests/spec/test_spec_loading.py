from datetime import date
from decimal import Decimal
from pathlib import Path

import pytest

from redhibit.errors import InputError
from redhibit.specs.model import FIELDS, SECTIONS, DealSpec, build_spec, load_spec, merge_specs


@pytest.fixture
def load(tmp_path):
    def load(content):
        path = tmp_path / "deal.yaml"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return load_spec(path)

    return load


def one_field(path, typed):
    return f"{path.replace('.', ':' + chr(10) + '  ')}: {typed}\n"


@pytest.mark.parametrize(
    ("path", "typed", "shown"),
    [
        ("hardware.gpu_count", "1,024", "1,024"),
        ("hardware.gpu_count", "1024 GPUs", "1,024"),
        ("hardware.spare_nodes", "0", "0"),
        ("hardware.dpus", "no", "no"),
        ("hardware.firmware", "1.10", "1.10"),
        ("hardware.cpu", "TBD", None),
        ("hardware.cpu", "null", None),
        ("hardware.cpu", '"[●]"', None),
        ("agreement.term_months", "3 years", "36 months"),
        ("agreement.exhibit_labels", "[1, 2]", "1, 2"),
        ("network.blocking_ratio", "1:1", "1:1"),
        ("network.link_speed_gbps", "400G", "400 Gb/s"),
        ("network.scale_up_bandwidth", "1.8 TB/s", "1,800.0 GB/s"),
        ("facility.power_kw", "2 MW", "2,000 kW"),
        ("service.availability", "99.9%", "99.9%"),
        ("service.availability", "99.9", "99.9%"),
        ("service.scheduler", "k8s", "Kubernetes"),
        ("service.delivery_date", "3 May 2027", "3 May 2027"),
        ("service.delivery_date", "Sept. 3rd, 2027", "3 September 2027"),
        ("service.delivery_date", "2027-05-03", "3 May 2027"),
        ("service.delivery_date", "25/04/2027", "25 April 2027"),
        ("service.delivery_date", "04/25/2027", "25 April 2027"),
        ("pricing.rate", "$2.35", "$2.35"),
        ("pricing.rate", "2.40 gbp/GPU/hour", "GBP 2.40 per GPU per hour"),
        ("pricing.prepayment", "$12.5M", "$12,500,000"),
        ("pricing.prepayment", "$100 CAD", "CAD 100"),
        ("operations.replace_within", "4h", "4 hours"),
        ("operations.record_within", "1 Working Day", "1 business day"),
    ],
)
def test_values_are_read_as_people_type_them(load, path, typed, shown):
    assert FIELDS[path].shown(load(one_field(path, typed))) == shown


@pytest.mark.parametrize(
    ("path", "typed", "cause"),
    [
        ("service.delivery_date", "03/04/2027", "day first or month first"),
        ("service.delivery_date", "31 February 2027", "not a day of the calendar"),
        ("service.delivery_date", "Q2 2027", "not a date"),
        ("service.availability", "0.999", "fraction or a percentage"),
        ("service.availability", "101%", "more than 100%"),
        ("service.scheduler", "PBS", "Slurm or Kubernetes"),
        ("hardware.gpu_count", "1.024", "not a whole number"),
        ("hardware.gpu_count", "1.000", "not a whole number"),
        ("hardware.gpu_count", "-8", "negative"),
        ("hardware.gpu_count", "0", "less than 1"),
        ("hardware.cpu", "[a, b]", "needs one value"),
        ("hardware.cpu", "{{ Ltd }}", "in quotes"),
        ("hardware.cpu", "&loop [*loop]", "needs one value"),
        ("network.link_speed_gbps", "400 GB/s", "wrong unit"),
        ("network.blocking_ratio", "non-blocking", "not a ratio"),
        ("pricing.rate", "€2,35", "a point as its decimal mark"),
        ("pricing.prepayment", "USD 5 EUR", "two currencies"),
        ("operations.replace_within", "4", "no unit of time"),
    ],
)
def test_a_doubtful_value_is_refused_with_its_place_and_cause(load, path, typed, cause):
    with pytest.raises(InputError, match=rf"deal\.yaml:2: {path}: .*{cause}"):
        load(one_field(path, typed))


def test_all_errors_come_at_once_in_file_order(load):
    with pytest.raises(InputError) as raised:
        load("hardware:\n  gpu_cuont: 8\n  cpu: a\n  cpu: b\n  node_count: many\nsite: X\nnetwork: fast\nprices:\n")
    assert [line.split("deal.yaml")[1] for line in str(raised.value).splitlines()] == [
        ": 6 errors",
        ':2: hardware.gpu_cuont: is not a field. Did you mean "gpu_count"?',
        ":4: hardware.cpu: is already given on line 3. Keep one of the two",
        ':5: hardware.node_count: "many" is not a number. Write it like this: 8',
        ':6: site: is in the wrong place. Indent it under "facility:"',
        ":7: network: is a section. Put its fields on the lines below it, indented",
        f":8: prices: is not a section. Use one of: {', '.join(SECTIONS)}",
    ]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "it is empty"),
        ("just words", "not a deal spec"),
        ("format: 2\nnew_section:\n", "reads format 1, not 2"),
        ("hardware:\n\tcpu: x\n", ":2: is not valid YAML"),
        ("a: 1\n---\nb: 2\n", "not valid YAML"),
        ("a: \x0c", "not valid YAML"),
        (b"PK\x03\x04\xff\xfe\x80", "binary file"),
    ],
)
def test_a_file_that_is_no_spec_is_named(load, content, cause):
    with pytest.raises(InputError, match=rf"deal\.yaml.*{cause}"):
        load(content)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(InputError, match=r"absent\.yaml: no such file"):
        load_spec(tmp_path / "absent.yaml")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_files_saved_by_windows_editors_load(load, encoding):
    assert load("parties:\r\n  customer: Société\r\nhardware:\r\n".encode(encoding)).parties.customer == "Société"


def test_pasted_text_loads(load):
    assert load("```yaml\nhardware:\u00a0\n\u00a0 gpu_count:\u00a08\n```\n").hardware.gpu_count == 8


def test_the_first_released_format_still_opens():
    spec = load_spec(Path(__file__).with_name("format-1.yaml"))
    assert (spec.hardware.gpu_count, spec.service.delivery_date) == (1024, date(2027, 6, 1))
    assert (spec.pricing.rate.price.amount, spec.network.blocking_ratio) == (Decimal("2.40"), "1:1")
    assert DealSpec.model_validate(spec.model_dump()) == spec


def test_given_values_win_and_the_draft_fills_the_rest():
    draft = build_spec({"hardware.gpu_count": 512, "hardware.spare_nodes": 2, "hardware.cpu": "2 × EPYC"})
    merged = merge_specs(draft, build_spec({"hardware.gpu_count": 1024, "hardware.spare_nodes": 0})).hardware
    assert (merged.gpu_count, merged.spare_nodes, merged.cpu, merged.nics) == (1024, 0, "2 × EPYC", None)
