"""The sections of a spec that hold the commercial and service terms."""

import re
from typing import Annotated

from redhibit.specs import kinds
from redhibit.specs.fields import Pairs, Section, asks, keyed


class Parties(Section):
    """Who sells and who buys."""

    provider: kinds.Words = asks("legal name of the provider")
    provider_term: kinds.Words = asks("the draft's word for the provider", default="Provider")
    customer: kinds.Words = asks("legal name of the customer")
    customer_term: kinds.Words = asks("the draft's word for the customer", default="Customer")


ATTACHMENTS = (
    *("bom", "topology", "facility", "tenancy", "milestones", "acceptance", "service_description", "support"),
    *("sla_method", "pricing", "excluded_charges", "data_return", "security", "substitution", "raci", "remedies"),
)


def _parse_slot(text: str) -> str:
    if not re.fullmatch(r"(?:[^\W\d]{4,20} )?[^\W_][\w.-]{0,7}", text):
        raise ValueError(f'gives "{text}", which is not the label of an exhibit')
    return text


Slots = Annotated[Pairs | None, keyed(ATTACHMENTS, _parse_slot, "bom: Exhibit C; raci: Exhibit D")]


class Agreement(Section):
    """The contract that the exhibits attach to."""

    title: kinds.Words = asks("title of the agreement", "Master Services Agreement")
    term_months: kinds.Months = asks("committed term", optional=True)
    exhibit_word: kinds.Words = asks("the draft's word for an attachment", default="Exhibit")
    exhibit_labels: kinds.Labels = asks("labels that the draft already uses", optional=True)
    exhibit_slots: Slots = asks("exhibits that the draft names but leaves blank or out", optional=True)
    paper: kinds.Paper = asks("paper size, Letter or A4", default="Letter")


class Pricing(Section):
    """What it costs."""

    rate: kinds.UnitPrice = asks("price and billing unit")
    monthly_fee: kinds.Amount = asks("fixed monthly fee", optional=True)
    total_commitment: kinds.Amount = asks("total committed fees", optional=True)
    prepayment: kinds.Amount = asks("deposit or prepayment", optional=True)
    liability_cap: kinds.Amount = asks("the provider's liability cap", optional=True)
    billing_start: kinds.BillingStart = asks("when recurring fees start", "acceptance", default="acceptance")
    invoicing: kinds.Invoicing = asks("whether invoices are in arrears or in advance", "in arrears")
    payment_due: kinds.Period = asks("time to pay an invoice")
    ramp: kinds.Words = asks("agreed ramp", "512 GPUs for the first three months, then all", optional=True)
    annual_increase: kinds.Percent = asks("most that the price may rise in a year", "3%", optional=True)
    renewal_term: kinds.Period = asks("length of a renewal")
    renewal_notice: kinds.Period = asks("notice of renewal")


class Charges(Section):
    """What each item costs beyond the rate: write "included", or its price and unit."""

    storage: kinds.Words = asks("charge for storage", "included")
    bandwidth: kinds.Words = asks("charge for internet bandwidth", "included")
    egress: kinds.Words = asks("charge for data egress", "$0.01 per GB")
    ip_addresses: kinds.Words = asks("charge for IP addresses", "included")
    support: kinds.Words = asks("charge for support", "included")
    licenses: kinds.Words = asks("charge for software licenses", "included")
    remote_hands: kinds.Words = asks("charge for remote hands", "$150 per hour")
    setup: kinds.Words = asks("charge for setup", "included")
    power: kinds.Words = asks("charge for power and cooling", "included")
    cross_connects: kinds.Words = asks("charge for cross-connects", "$300 per month each")
    invoice_within: kinds.Period = asks("time to invoice a separate charge")


class Service(Section):
    """When the service starts, and what it promises."""

    delivery_date: kinds.Day = asks("committed delivery date")
    availability: kinds.Percent = asks("monthly availability commitment")
    scheduler: kinds.Scheduler = asks("scheduler", optional=True)
    operating_system: kinds.Words = asks("host operating system and version", "Ubuntu 24.04 LTS")


class Support(Section):
    """Who answers, and how fast."""

    channels: kinds.Words = asks("support channels", "telephone, ticket portal and shared chat channel")
    business_hours: kinds.Words = asks("business hours and time zone", "08:00 to 18:00 UTC, Monday to Friday")
    severity_1_response: kinds.Period = asks("response time for severity 1")
    severity_2_response: kinds.Period = asks("response time for severity 2")
    severity_3_response: kinds.Period = asks("response time for severity 3")
    severity_4_response: kinds.Period = asks("response time for severity 4")
    severity_1_restore: kinds.Period = asks("restoration time for severity 1")
    severity_2_restore: kinds.Period = asks("restoration time for severity 2")
    severity_3_restore: kinds.Period = asks("restoration time for severity 3")
    update_every: kinds.Period = asks("time between updates on an urgent case")
    manager_after: kinds.Period = asks("time before a case goes to a manager")
    executive_after: kinds.Period = asks("time before a case goes to an executive")
    account_contact: kinds.Words = asks("role of the provider's named contact", "Technical Account Manager")
    manager: kinds.Words = asks("role of the provider's escalation manager", "Head of Operations")
    executive: kinds.Words = asks("role of the provider's escalation executive", "Chief Operating Officer")
    customer_contact: kinds.Words = asks("role of the customer's named contact", "Head of Infrastructure")
    root_cause_within: kinds.Period = asks("time to give a root cause report")
    review_every: kinds.Period = asks("time between executive reviews")


class Sla(Section):
    """How availability is measured. The commitment itself is service.availability."""

    cluster_floor: kinds.Percent = asks("share of nodes below which the whole cluster counts as down")
    sample_every: kinds.Period = asks("time between availability samples")
    maintenance_limit: kinds.Period = asks("planned maintenance allowed for each node in a month")
    maintenance_notice: kinds.Period = asks("notice of planned maintenance")
    report_within: kinds.Period = asks("time to report a month's availability")
    dispute_within: kinds.Period = asks("time to dispute an availability report")
    expert_after: kinds.Period = asks("time before a dispute goes to an independent engineer")


class Security(Section):
    """The provider's controls. The time to report an event is remedies.security_notice."""

    identity_provider: kinds.Words = asks("customer's identity provider and protocol", "Keycloak, over OIDC")
    revoke_within: kinds.Period = asks("time to remove a leaver's access")
    log_retention: kinds.Period = asks("time for which audit logs are kept")
    key_rotation: kinds.Period = asks("time between key rotations")
    scan_every: kinds.Period = asks("time between vulnerability scans")
    critical_fix_within: kinds.Period = asks("time to fix a critical vulnerability")
    high_fix_within: kinds.Period = asks("time to fix a high-rated vulnerability")
    audit_every: kinds.Period = asks("time between independent audits and penetration tests")
    compliance_evidence: kinds.Words = asks("independent audit report or certificate", "a SOC 2 Type II report")


class Exit(Section):
    """What happens to data at the end. The export window itself is remedies.export_period."""

    export_bandwidth: kinds.GigabitsPerSecond = asks("bandwidth for data export", "100 Gb/s")
    deletion_standard: kinds.Words = asks("deletion standard", "the Purge method of NIST SP 800-88")
    delete_within: kinds.Period = asks("time to delete data")
    certificate_within: kinds.Period = asks("time to certify deletion")
