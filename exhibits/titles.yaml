# The exhibits that can be written, in the order in which they are lettered. "att.bom" is filled from bom.jinja.
att.bom: Bill of Materials
att.topology: Network Topology
att.facility: Facility
att.tenancy: Reservation and Tenancy
att.milestones: Delivery Milestones
att.acceptance: Acceptance Test Plan
att.service-description: Service Description
att.support: Support and Escalation
att.sla-method: Availability Measurement
att.pricing: Pricing and Billing
att.excluded-charges: Included and Additional Charges
att.data-return: Data Return and Deletion
att.security: Security Responsibilities
att.substitution: Hardware Substitution
att.raci: Operations Responsibility Matrix
att.remedies: Remedies
