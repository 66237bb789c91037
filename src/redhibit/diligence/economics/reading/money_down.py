"""What is paid before acceptance, what becomes of it, and a liability cap given in months of fees."""

import re
from collections.abc import Iterator

from redhibit.checking.packet.view import Packet
from redhibit.diligence.economics.reading.said import Said, has, own, plain, said, unclear
from redhibit.extract.fact_figures import cap_limbs
from redhibit.extract.fact_values import number, value_at
from redhibit.model.finding import CheckResult, Finding

_CREDITED = (
    r"\b(?:appl(?:y|ies|ied)|credit(?:ed)?|set(?: off)?|offset|deducted|pays)\b.{0,50}"
    r"(?:\b(?:to|against|from)\b|first|last|final).{0,40}(?:invoices?|fees?|months?|charges|rent)\b"
)
_ADDITIONAL = r"in addition to the \w* ?fees|(?:not|never) (?:be )?(?:applied|credited) (?:to|against)"


def money_down(packet: Packet, result: CheckResult) -> Iterator[Said]:
    findings = {finding.id: finding for finding in result.findings}
    due = [hit.statement for hit in packet.find("cash.prepayment")]
    paid = [fact.statement for fact in packet.facts("prepayment")]
    about = [s for s in packet.contract.statements if own(s, "PREPAYMENT") or s in paid or s in due]
    if due and not paid:
        yield from _in_months(packet)
    if not due and not paid:
        yield from (said("prepayment", "0", s) for s in about if re.fullmatch(r"[\w ]+ \| (?:none|nil)\.?", plain(s)))
    for s in about if due or paid else ():
        if has(_ADDITIONAL, s.text):
            yield said("prepayment_treatment", "additional", s)
        elif has(_CREDITED, s.text) and not has(r"\bnot\b.{0,20}(?:appl|credit)|\bmay (?:appl|set)|overdue", s.text):
            yield said("prepayment_treatment", "credited", s)
        elif has(r"(?:return|refund|repa)\w+.{0,40}(?:end|expiry|expiration) of the \w* ?term", s.text):
            yield said("prepayment_treatment", "returned", s)
        if (
            s in paid
            and has(r"\b(?:in|into) (?:an? )?escrow", s.text)
            and not has(r"\b(?:not?|may|half|of which)\b|%", s.text)
        ):
            yield said("prepayment_secured", "100%", s)
    if due or paid:
        yield from _refundable(packet, findings)
    if (start := findings.get("term.billing-start")) and _is_sure(start, "met"):
        yield Said("billed_before_acceptance", "0 months", start.evidence[:1])
    yield from _cap(packet)


def _is_sure(finding: Finding, status: str) -> bool:
    return finding.status == status and not finding.review and not finding.is_decided


def _refundable(packet: Packet, findings: dict[str, Finding]) -> Iterator[Said]:
    risk, remedy = findings.get("flag.payment-at-risk"), findings.get("remedy.failed-acceptance")
    kept = [hit.statement for hit in packet.find("cash.kept")]
    if risk and _is_sure(risk, "raised") and kept:
        yield said("prepayment_refundable", "0%", kept[0])
    elif risk and remedy and risk.status == "clear" and _is_sure(remedy, "met") and "refund" in remedy.kinds:
        in_part = r"%|per ?cent|\bhalf\b|\bless\b(?! than)|net of"
        if not any(has(in_part, each.quote) for each in remedy.evidence):
            yield Said("prepayment_refundable", "100%", remedy.evidence[:3])


def _in_months(packet: Packet) -> Iterator[Said]:
    due = [hit.statement for hit in packet.find("cash.prepayment")]
    fee = packet.only("monthly_fee")
    for s in due:
        counts = {number(s, value_at(s, "NUMBER", tag.head)) for tag in own(s, "FACT_MONTHS_OF_FEES")}
        count = counts.pop() if len(counts) == 1 else None
        if (
            fee
            and count
            and not s.tags.keys() & {"MONEY", "PERCENT"}
            and not packet.contract.tagged("FACT_UNEVEN_FEES")
        ):
            yield said("prepayment", f"{fee.currency} {fee.number * count:,f}", s, fee.statement)
            return
    yield unclear("prepayment", "A payment is due before acceptance, and its amount could not be read.", *due[:2])


def _cap(packet: Packet) -> Iterator[Said]:
    for s in packet.contract.statements:
        limbs = cap_limbs(s)
        if limbs and s.tags.keys() & {"FACT_HIGHER_OF", "FACT_LOWER_OF"}:
            yield unclear("liability_cap", "The cap is the greater or lesser of several measures.", s)
        elif (
            len(limbs) == 1
            and limbs[0][0] == "FACT_MONTHS_OF_FEES"
            and not has(r"%|twice|times|half|per ?cent", s.text)
        ):
            head = limbs[0][1].head
            months = 1 if s.tokens[head].form.startswith("month") else number(s, value_at(s, "NUMBER", head))
            if months:
                yield said("liability_cap_months", f"{months} months", s)
