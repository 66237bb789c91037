"""Whether a spec adds up. A check that lacks a value is skipped: nothing is assumed."""

from redhibit.model.finding import EngineeringFault
from redhibit.specs.catalogue import Catalogue
from redhibit.specs.engineering import duties, fabric, hardware, pass_marks, schedule
from redhibit.specs.engineering.faults import Check
from redhibit.specs.model import DealSpec

_CHECKS: tuple[Check, ...] = (*hardware.CHECKS, *fabric.CHECKS, *schedule.CHECKS, *pass_marks.CHECKS, *duties.CHECKS)


def engineering_faults(spec: DealSpec, catalogue: Catalogue) -> tuple[EngineeringFault, ...]:
    """Errors first."""
    faults = (fault for check in _CHECKS for fault in check(spec, catalogue))
    return tuple(sorted(faults, key=lambda fault: fault.level != "error"))
