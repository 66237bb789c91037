"""How the fee moves over the term: take-or-pay, ramp, later prices and indexation."""

import re
from collections.abc import Iterator

from redhibit.diligence.economics.reading.said import PERCENT, Said, has, money, own, plain, said, unclear
from redhibit.extract.fact_values import unit
from redhibit.model.statement import Statement

_UNUSED = (
    r"take.or.pay (?:basis|commitment|obligation)|(?:is|are) take.or.pay"
    r"|whether or not (?:\w+ ){0,3}(?:us(?:e|es|ed)|consum\w+)\b"
    r"|(?:regardless|irrespective) of (?:\w+ ){0,2}(?:us(?:e|age)|utili[sz]ation|consumption)|used or not"
)
_RISES = r"increas|\braise|\brises?\b|escalat|index|adjust|uplift|\breset|\brevise"
_INDEX = r"\b(?:cpi|rpi|hicp|cpih)\b|price index|inflation"
_YEARLY = r"(?:each|every) (?:anniversary|(?:contract )?year)|annual(?:ly)?\b|per (?:year|annum)|a year|yearly"
_FROM = re.compile(r"(?:^|from |in |for |during |beginning |starting )(month|year)s? (\d+)\b")
_SIZE = re.compile(r"(\d[\d,]*)\)? (?:[a-z]+\d\w* |nvidia )*(gpu|node|server)s\b")


def commitment(statements: list[Statement], dollars: str) -> Iterator[Said]:
    for s in statements:
        text = plain(s)
        yield from _take_or_pay(s, text)
        if not has(r"renew|extension|holdover|option|example|late\b|interest|insur", text):
            yield from _indexation(s, text)
            yield from _later_price(s, text, dollars)
    yield from _ramp(statements)


def _take_or_pay(s: Statement, text: str) -> Iterator[Said]:
    if has(_UNUSED, text) and has(r"pay|fee|charge|rent", text) and not has(r"\b(?:no|not|never)\b.*take.or.pay", text):
        shares = re.findall(rf"{PERCENT} of (?:\S+ ){{0,3}}(?:\S*hours|capacity|commitment)", text)
        if "%" not in text:
            yield said("take_or_pay", "100%", s)
        elif len(shares) == 1:
            yield said("take_or_pay", f"{shares[0]}%", s)
    elif row := re.fullmatch(rf"take.or.pay[\w ]* \| {PERCENT}.*", text):
        yield said("take_or_pay", f"{row[1]}%", s)


def _indexation(s: Statement, text: str) -> Iterator[Said]:
    about_fees = has(r"\b(?:fees?|rates?|prices?|charges?|rent|escalator|indexation)\b", text)
    if (
        not about_fees
        or not has(_RISES, text)
        or has(r"\b(?:no|none|nor|never|fixed)\b|\bnot\b(?! (?:more|exceed))", text)
    ):
        return
    shares = re.findall(PERCENT, text)
    loose = has(rf"{_INDEX}|\bmay\b|up to|more than|exceed|greater|lesser|at least|\bif\b|decreas|\[", text)
    ancillary = bool(own(s, "ANCILLARY"))
    partial = ancillary or has(r"second|third|\b(?:year|month) \d", text)
    yearly = has(_YEARLY, text) and has(r"increas|rise|escalat|uplift|indexation", text)
    if len(shares) == 1 and yearly and not loose and not partial:
        yield said("indexation", f"{shares[0]}%", s)
    elif has(_INDEX, text):
        yield said("price_rises", "by a price index", s)
    elif has(
        r"(?:may|can) (?:\w+ ){0,2}(?:increase|raise|adjust|reset|revise) (?:\S+ ){0,3}(?:fee|rate|price|charge|rent)",
        text,
    ):
        yield said("price_rises", "at the provider's choice", s)
    elif shares and has(rf"{_YEARLY}|anniversary", text):
        yield said("price_rises", "by a formula in the draft", s)


def _start(text: str) -> int | None:
    found = _FROM.findall(text)
    if len(found) != 1 or not int(found[0][1]):
        return None
    return int(found[0][1]) if found[0][0] == "month" else int(found[0][1]) * 12 - 11


def _later_price(s: Statement, text: str, dollars: str) -> Iterator[Said]:
    rates = s.tags.get("FACT_PRICED_FIRST") or s.tags.get("FACT_RATE", [])
    sums = own(s, "MONEY")
    if not rates or not _FROM.search(text) or own(s, "ANCILLARY") or has("on.demand|overage|burst", text):
        return
    month, per = _start(text), unit(s, rates[0])
    price = money(s, sums[0], dollars) if len(sums) == 1 else None
    if not (month and per and price):
        for field in ("rate", "monthly_fee", "rate_changes"):
            yield unclear(field, "The price changes during the term, and the steps could not be read.", s)
    elif month == 1:
        yield said("rate", f"{price} per {per}", s)
    else:
        yield said("rate_changes", f"{price} per {per} from month {month}", s)


def _ramp(statements: list[Statement]) -> Iterator[Said]:
    steps: list[tuple[int, int, str, Statement]] = []
    staged: list[Statement] = []
    for s in statements:
        text = plain(s)
        sizes = _SIZE.findall(text)
        if has(r"option|expan|\bmay\b|\bif\b|spare|example", text):
            continue
        if (month := _start(text)) and len(sizes) == 1 and not has(r"additional|further|another|more|remaining", text):
            steps.append((month, int(sizes[0][0].replace(",", "")), sizes[0][1], s))
        elif sizes and has(r"\b(?:tranches?|ramps?|waves?|phases|phase \w \|)", text) and "TEST" not in s.tags:
            staged.append(s)
    steps.sort(key=lambda step: step[0])
    counts = [count for _, count, _, _ in steps]
    if len(set(counts)) > 1 and steps[0][0] == 1 and counts == sorted(counts) and len({t for _, _, t, _ in steps}) == 1:
        yield from (said("ramp", f"{count} {thing}s from month {month}", s) for month, count, thing, s in steps)
    elif staged or len(set(counts)) > 1:
        shown = (staged or [step[3] for step in steps])[:3]
        yield said("ramp_undated", "yes", *shown)
        yield unclear("ramp", "Capacity comes in stages, and the month in which each is billed is not stated.", *shown)
