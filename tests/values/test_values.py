from datetime import date
from decimal import Decimal

import pytest

from redhibit import values
from redhibit.values import Duration, Measure, Money, Style, values_in


def read(text: str, elsewhere: str = "", dollar: str = "USD") -> list[str]:
    found = values_in(text, Style.of(f"{text}\n{elsewhere}", dollar))
    return [w.doubt or f"{w.value}{'%' if w.kind == 'percent' else ''}" for w in found]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("$.95 per GPU-hour", "USD 0.95"),
        ("$2.125", "USD 2.125"),
        ("$2.5 million", "USD 2,500,000"),
        ("US$1.2bn", "USD 1,200,000,000"),
        ("£750k", "GBP 750,000"),
        ("2.5m EUR", "EUR 2,500,000"),
        ("CAD $2.40", "CAD 2.40"),
        ("C$2.40", "CAD 2.40"),
        ("$2.40 CAD", "CAD 2.40"),
        ("A$ 3.10", "AUD 3.10"),
        ("USD2.40", "USD 2.40"),
        ("2.40 EUR", "EUR 2.40"),
        ("2,40 €", "EUR 2.40"),
        ("EUR 1.250.000,50", "EUR 1,250,000.50"),
        ("SEK 1 250 000", "SEK 1,250,000"),
        ("CHF 1’250’000.50", "CHF 1,250,000.50"),
        ("Rs. 1,25,00,000", "INR 12,500,000"),
        ("INR 4.5 crore", "INR 45,000,000"),
        ("R42,00", "ZAR 42.00"),
        ("500 Canadian dollars", "CAD 500"),
        ("95 cents", "USD 0.95"),
        ("ninety-five (95) cents", "USD 0.95"),
        ("two dollars and forty cents", "USD 2.40"),
        ("two euros and five cents", "EUR 2.05"),
        ("Two Dollars and Forty Cents ($2.40)", "USD 2.40"),
        ("Two and 40/100 Dollars ($2.40)", "USD 2.40"),
        ("One Million, Two Hundred and Fifty Thousand Dollars (US$1,250,000.00)", "USD 1,250,000.00"),
        ("One Million ($1,000,000) Dollars", "USD 1,000,000"),
        ("EUR 564.624 (five hundred sixty-four thousand six hundred twenty-four euros)", "EUR 564,624"),
        ("two and a half million dollars", "USD 2,500,000"),
        ("two (2) million dollars", "USD 2,000,000"),
        ("Six (6,000,000) Million", "6000000"),
        ("Rs. 48,00,00,000/- (Rupees Forty-Eight Crore only)", "INR 480,000,000"),
        ("one and one half percent (1 1/2%)", "1.5%"),
        ("two per cent. (2%)", "2%"),
        ("2½ years", "2.5 years"),
        ("99,5 %", "99.5%"),
        ("99.995%", "99.995%"),
        ("ninety-nine point nine five per cent", "99.95%"),
        ("ninety-nine and nine-tenths percent (99.9%)", "99.9%"),
        ("one and one-half percent (1.5%)", "1.5%"),
        ("one-half of one percent (0.5%)", "0.5%"),
        ("two-thirds (66.7%)", "66.7%"),
        ("three years and six months", "42 months"),
        ("three (3) years and six (6) months", "42 months"),
        ("1 hour 30 minutes", "90 minutes"),
        ("a 36-month term", "36 months"),
        ("30 (thirty) calendar days", "30 days"),
        ("ten (10) Business Days", "10 business days"),
        ("two and a half years", "2.5 years"),
        ("1.2 megawatts", "1.2 MW"),
        ("400 Gbps", "400 Gb/s"),
        ("1 024 GPUs", "1024"),
        ("10k GPUs", "10000"),
        ("the 3rd day of April, 2027", "2027-04-03"),
        ("the twenty-first day of May 2027", "2027-05-21"),
        ("the third (3rd) day of April 2027", "2027-04-03"),
        ("Sept. 3, 2027", "2027-09-03"),
        ("03-Apr-27", "2027-04-03"),
        ("2027-04-03", "2027-04-03"),
        ("03.04.2027", "2027-04-03"),
        ("4/25/2027", "2027-04-25"),
    ],
)
def test_a_value_is_read_as_people_write_it(text: str, expected: str) -> None:
    assert read(text) == [expected]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Tranche 1 256 GPUs", ["1", "256"]),
        ("ConnectX-7 400 Gb/s", ["7", "400 Gb/s"]),
        ("one fifth-generation link", ["1"]),
        ("the forty-eighth month", ["40"]),
        ("two half racks", ["2"]),
        ("7p.m.", ["7"]),
        ("Phase One (128)", ["1", "128"]),
        ("H100 512 GPUs", ["512"]),
        ("24 hours, 7 days a week", ["24 hours", "7 days"]),
        ("one year (365 days)", ["1 year", "365 days"]),
        ("two third parties", ["2"]),
        ("Customer may 3 times", ["3"]),
        ("64 nodes, $500", ["64", "USD 500"]),
        ("512 USD 2.40", ["512", "USD 2.40"]),
        ("between two and three days", ["2", "3 days"]),
    ],
)
def test_neighbours_stay_apart(text: str, expected: list[str]) -> None:
    assert read(text) == expected


@pytest.mark.parametrize(
    ("text", "elsewhere", "expected"),
    [
        ("1.500 kW", "See Section 2.1.", "could be 1.5 or 1,500"),
        ("1.500 kW", "EUR 2,40", "1,500 kW"),
        ("1.500 kW", "1.024 GPUs", "1,500 kW"),
        ("1.500 kW", "99.5%", "1.500 kW"),
        ("1.500 kW", "99.5% and EUR 2,40", "could be 1.5 or 1,500"),
        ("1,500 kW", "", "1,500 kW"),
        ("EUR 2,125", "99,5 %", "EUR 2.125"),
        ("EUR 564.624", "", "could be 564.624 or 564,624"),
        ("03/04/2027", "", "could be 3 April 2027 or 4 March 2027"),
        ("03/04/2027", "25/12/2026", "2027-04-03"),
        ("03/04/2027", "12/25/2026", "2027-03-04"),
        ("03/04/2027", "12/25/2026 and 25/12/2026", "could be 3 April 2027 or 4 March 2027"),
        ("Q2 2027", "", "is not a full date"),
        ("30 February 2027", "", "is not a day of the calendar"),
    ],
)
def test_the_rest_of_the_document_settles_a_value_or_it_is_queried(text: str, elsewhere: str, expected: str) -> None:
    assert read(text, elsewhere) == [expected]


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("five hundred twelve (256) GPUs", "says 512 in words and 256 in digits"),
        ("60 (thirty) days", "says 30 in words and 60 in digits"),
        ("Two Million Dollars ($3,000,000)", "says 2,000,000 in words and 3,000,000 in digits"),
        ("three (3) years and six (9) months", "says 6 in words and 9 in digits"),
        ("the third (4th) day of April 2027", "gives one day in words and another in digits"),
    ],
)
def test_words_and_digits_that_disagree_are_a_conflict(text: str, doubt: str) -> None:
    [written] = values_in(text)
    assert (written.value, written.conflict, written.doubt) == (None, True, doubt)


def test_a_bare_dollar_sign_means_what_the_contract_says() -> None:
    assert read("$5, US$6 and seven dollars", dollar="CAD") == ["CAD 5", "USD 6", "CAD 7"]


def test_what_is_measured_can_settle_a_number() -> None:
    [written] = values_in("1.024")
    assert written.fitting(lambda amount: amount == int(amount)).value == 1024


def test_units_convert_only_where_that_is_exact() -> None:
    assert Duration(Decimal("1.5"), "year").to("month") == 18
    assert Duration(Decimal(1), "month").to("day") is None
    assert Measure(Decimal(400), "Gb/s").to("GB/s") == 50


def test_typed_values() -> None:
    assert values.parse_money("$.95") == Money(Decimal("0.95"), "$")
    assert values.parse_money("CAD $2.5m") == Money(Decimal(2_500_000), "CAD")
    assert values.parse_money("two million euros") == Money(Decimal(2_000_000), "EUR")
    assert values.parse_duration("three years and six months") == Duration(Decimal(42), "month")
    assert values.parse_date("the 3rd day of April, 2027") == date(2027, 4, 3)
    assert values.parse_whole("1,25,000", {}) == 125_000


def test_worked_figures_are_rounded_for_show() -> None:
    assert values.show_number(Decimal("1234.50")) == "1,234.5"
    assert values.show_money(Decimal("1234.5"), "USD") == "USD 1,234.50"
    assert values.show_money(Decimal("2.12345"), "EUR") == "EUR 2.1235"
    assert values.show_money(Decimal("1000.001"), None) == "1,000"
