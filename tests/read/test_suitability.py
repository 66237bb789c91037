from pathlib import Path

import pytest

import redhibit
from redhibit.packet import read_packet
from redhibit.read import parse_document
from redhibit.read.suitability import suitability_warnings

DEALS = sorted(path for path in (Path(__file__).parents[1] / "deals").iterdir() if path.is_dir())
COMPUTE = "# Compute Agreement\n\n" + "Provider shall keep the GPU cluster running for the Customer. " * 4
OTHERS = {
    "lease": "# Lease\n\n" + "The Tenant shall pay the rent on the first day and shall keep the garden tidy. " * 3,
    "nda": "# Mutual Non-Disclosure Agreement\n\n"
    + "Each party shall keep the other's software and plans secret. " * 4,
    "recipe": "# Flatbread\n\n" + "Mix the flour with the water, rest it for an hour and bake it in a hot pan. " * 3,
}


def warnings(**texts):
    return suitability_warnings([parse_document(f"{name}.md", text.encode()) for name, text in texts.items()])


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Der Anbieter stellt dem Kunden die Server bereit und ist für das Netz mit der Hardware zuständig.", "German"),
        ("Le prestataire met les serveurs à la disposition du client et répond des pannes dans le mois.", "French"),
        ("El proveedor entrega los servidores al cliente y responde por las averías del sistema.", "Spanish"),
        ("服务商应当向客户提供五百一十二个 GPU，并保证集群在每个月的可用性不低于约定的水平。", "another script"),
    ],
)
def test_other_languages(text, language):
    (warning,) = warnings(msa=COMPUTE, annex=text)
    assert warning.startswith("annex.md: is not in English") and language in warning


@pytest.mark.parametrize("kind", OTHERS)
def test_other_papers_are_the_first_warning(tmp_path, kind):
    (tmp_path / "a.md").write_text(OTHERS[kind] + "\n\n![plan](plan.png)")
    assert redhibit.check(tmp_path).warnings[0].startswith("a.md: does not look like a contract for computing services")


def test_beside_a_computing_contract_only_a_stranger_is_warned_of():
    baa = "# Business Associate Agreement\n\n" + "Business Associate shall report any misuse of health records. " * 4
    assert [warning.split(":")[0] for warning in warnings(msa=COMPUTE, baa=baa, **OTHERS)] == [
        f"{k}.md" for k in OTHERS
    ]


@pytest.mark.parametrize("deal", DEALS, ids=lambda deal: deal.name)
def test_no_deal_is_warned_of(deal):
    assert suitability_warnings(read_packet([deal]).documents) == []
