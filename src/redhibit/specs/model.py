"""The spec as a whole, and a flat view of its fields."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from pydantic.fields import FieldInfo

from redhibit.specs.duties import Operations, Remedies
from redhibit.specs.fields import Section
from redhibit.specs.kinds import Kind
from redhibit.specs.system import Acceptance, Facility, Hardware, Milestones, Network, Storage, Substitution, Tenancy
from redhibit.specs.terms import Agreement, Charges, Exit, Parties, Pricing, Security, Service, Sla, Support

FORMAT = 1


class DealSpec(Section):
    """Every value may be None, which means unknown."""

    format: Literal[1] = 1
    agreement: Agreement = Agreement()
    parties: Parties = Parties()
    hardware: Hardware = Hardware()
    network: Network = Network()
    storage: Storage = Storage()
    facility: Facility = Facility()
    tenancy: Tenancy = Tenancy()
    milestones: Milestones = Milestones()
    service: Service = Service()
    support: Support = Support()
    sla: Sla = Sla()
    pricing: Pricing = Pricing()
    charges: Charges = Charges()
    exit: Exit = Exit()
    security: Security = Security()
    substitution: Substitution = Substitution()
    acceptance: Acceptance = Acceptance()
    operations: Operations = Operations()
    remedies: Remedies = Remedies()


@dataclass(frozen=True, slots=True)
class SpecField:
    section: str
    name: str
    kind: Kind
    asks: str
    example: str
    default: str | None
    """What the exhibits use without remark when there is no value: a matter of form, never a fact."""
    optional: bool

    @property
    def path(self) -> str:
        return f"{self.section}.{self.name}"

    def value(self, spec: DealSpec) -> object:
        return getattr(getattr(spec, self.section), self.name)

    def shown(self, spec: DealSpec) -> str | None:
        value = self.value(spec)
        return None if value is None else self.kind.show(value)


def _field(section: str, name: str, info: FieldInfo) -> SpecField:
    kind = next(entry for entry in info.metadata if isinstance(entry, Kind))
    extra = info.json_schema_extra if isinstance(info.json_schema_extra, dict) else {}
    example = info.examples[0] if info.examples else kind.example
    default = str(extra["fallback"]) if extra["fallback"] else None
    return SpecField(section, name, kind, info.description or name, example, default, bool(extra["optional"]))


SECTIONS: dict[str, type[Section]] = {
    name: type(info.default) for name, info in DealSpec.model_fields.items() if name != "format"
}
FIELDS: dict[str, SpecField] = {
    f"{section}.{name}": _field(section, name, info)
    for section, model in SECTIONS.items()
    for name, info in model.model_fields.items()
}


def build_spec(values: Mapping[str, object]) -> DealSpec:
    """From values keyed by path, such as "hardware.gpu_count"."""
    nested: dict[str, dict[str, object]] = {}
    for path, value in values.items():
        field = FIELDS[path]
        nested.setdefault(field.section, {})[field.name] = value
    return DealSpec.model_validate(nested)


def merge_specs(draft: DealSpec, given: DealSpec) -> DealSpec:
    """The given values win, and the draft fills the rest."""
    return build_spec(
        {path: field.value(draft if field.value(given) is None else given) for path, field in FIELDS.items()}
    )
