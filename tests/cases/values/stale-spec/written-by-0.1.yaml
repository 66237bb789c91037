# Deal spec: the values that the exhibits are written from. Fill in what you know and pass the file with --spec.
# An empty value becomes a highlighted blank, or a bracketed proposal where the comment gives one.
# The comments are for your side only. None of them reaches an exhibit.
format: 1

# The contract that the exhibits attach to.
agreement:
  title: GPU Cluster Services Agreement     # From r1.md, GPU Cluster Services Agreement
  term_months:                              # Optional: committed term, such as 36 months.
  exhibit_word: Exhibit
  exhibit_labels:                           # Optional: labels that the draft already uses, such as A, B, C.
  exhibit_slots:                            # Optional: exhibits that the draft names but leaves blank or out, such as bom: Exhibit C; raci: Exhibit D.
  paper:                                    # Paper size, Letter or A4. If empty, Letter.

# Who sells and who buys.
parties:
  provider: Norvik Compute, Inc.
  provider_term: Provider
  customer: Alder Labs, Inc.
  customer_term: Customer

# What is delivered.
hardware:
  gpu_model: NVIDIA H100                    # From r1.md, 2.1
  gpu_form_factor:                          # Needed: GPU form factor, such as SXM5.
  gpu_memory_gb:                            # Needed: usable memory per GPU, such as 80 GB.
  gpu_count: 512                            # From r1.md, 2.1
  node_count: 64                            # From r1.md, 2.1
  gpus_per_node:                            # Needed: GPUs per node, such as 8.
  system:                                   # Needed: server maker and model.
  cpu:                                      # Needed: CPU count and model.
  host_memory:                              # Needed: host memory per node, such as 2 TB DDR5.
  local_storage:                            # Needed: local drives per node, such as 8 × 3.84 TB NVMe.
  nics:                                     # Needed: NIC count, model and speed.
  dpus:                                     # Needed: DPU count and model, or none.
  firmware:                                 # Needed: firmware versions.
  driver:                                   # Needed: GPU driver and runtime versions.
  spare_nodes:                              # Needed: number of spare nodes, such as 4.
  node_power_kw:                            # Optional: power drawn by one node at full load, such as 10.2 kW.

# How the GPUs are connected.
network:
  scale_up:                                 # Needed: scale-up interconnect and generation, such as NVLink 4 with NVSwitch.
  scale_up_gpus:                            # Needed: GPUs per scale-up domain, such as 8.
  scale_up_bandwidth:                       # Needed: scale-up bandwidth per GPU, such as 900 GB/s, both ways summed.
  scale_out:                                # Needed: scale-out fabric, such as NDR InfiniBand.
  link_speed_gbps:                          # Needed: link speed, such as 400 Gb/s.
  links_per_node:                           # Needed: compute links per node, such as 8.
  topology_shape:                           # Needed: topology shape, such as two-tier fat tree.
  rail_design:                              # Needed: rail design, or none.
  switch_model:                             # Optional: compute switch model, such as NVIDIA Quantum-2 QM9700.
  switch_ports:                             # Optional: ports per compute switch, at the link speed, such as 64.
  leaf_switches:                            # Needed: number of leaf switches, such as 32.
  spine_switches:                           # Needed: number of spine switches, such as 16.
  core_switches:                            # Optional: number of core switches, such as 4.
  congestion_control:                       # Needed: congestion control method.
  blocking_ratio:                           # Needed: compute blocking ratio, such as 1:1.
  storage_blocking_ratio:                   # Needed: storage blocking ratio, such as 2:1.
  management_blocking_ratio:                # Needed: management blocking ratio, such as 2:1.
  external_blocking_ratio:                  # Needed: external blocking ratio, such as 2:1.

# Shared storage.
storage:
  capacity:                                 # Needed: usable shared storage capacity, such as 2 PB.
  read_throughput:                          # Needed: total read throughput, such as 400 GB/s.
  write_throughput:                         # Needed: total write throughput, such as 400 GB/s.
  file_system:                              # Optional: shared file system, such as Lustre.

# Where the cluster runs.
facility:
  site:                                     # Needed: facility name and street address.
  region:                                   # Optional: region, such as Northern Virginia.
  power_kw:                                 # Needed: committed power, such as 900 kW.
  hall:                                     # Needed: data hall and cage, such as Hall 2, cage 14.
  operator:                                 # Needed: legal name of the facility operator.
  data_location:                            # Needed: territory in which data must stay, such as the United States.
  redundancy:                               # Needed: power and cooling redundancy, such as N+1.
  cooling:                                  # Needed: cooling medium, air or liquid, such as air or liquid.
  cdu_owner:                                # Optional: party that runs the coolant distribution units, such as provider or customer.
  water_owner:                              # Optional: party that runs the water loop, such as provider or customer.
  leak_owner:                               # Optional: party that handles leaks, such as provider or customer.
  visit_notice:                             # Notice of a site visit. If empty, proposed as 5 business days.
  relocation_notice:                        # Notice of a request to relocate. If empty, proposed as 90 days.

# Which equipment is the customer's alone, and who controls it.
tenancy:
  cluster_id:                               # Needed: cluster identifier.
  rack_ids:                                 # Needed: rack identifiers, such as B01 to B32.
  presented_as:                             # Form in which nodes are presented. If empty, proposed as bare-metal servers.
  equipment_title:                          # Needed: whether the equipment is owned, leased or held under a binding allocation, such as owned or leased or allocated.
  evidence_within:                          # Time to give evidence of title or tenancy. If empty, proposed as 10 business days.

# The dated path to production. The committed date itself is service.delivery_date.
milestones:
  arrival:                                  # Needed: hardware arrival date, such as 3 May 2027.
  installation:                             # Needed: installation date, such as 3 May 2027.
  energization:                             # Needed: energization date, such as 3 May 2027.
  network_turn_up:                          # Needed: network turn-up date, such as 3 May 2027.
  burn_in:                                  # Needed: end date of burn-in, such as 3 May 2027.
  access:                                   # Needed: customer access date, such as 3 May 2027.
  acceptance:                               # Needed: end date of acceptance tests, such as 3 May 2027.
  production_start:                         # Needed: production start date, such as 3 May 2027.
  report_every:                             # Time between progress reports. If empty, proposed as 7 days.
  delay_notice:                             # Time to give notice of a likely delay. If empty, proposed as 2 business days.
  recovery_plan_within:                     # Time to give a recovery plan. If empty, proposed as 5 business days.

# When the service starts, and what it promises.
service:
  delivery_date:                            # Needed: committed delivery date, such as 3 May 2027.
  availability:                             # Needed: monthly availability commitment, such as 99.5%.
  scheduler:                                # Optional: scheduler, such as Slurm or Kubernetes.
  operating_system:                         # Needed: host operating system and version, such as Ubuntu 24.04 LTS.

# Who answers, and how fast.
support:
  channels:                                 # Needed: support channels, such as telephone, ticket portal and shared chat channel.
  business_hours:                           # Needed: business hours and time zone, such as 08:00 to 18:00 UTC, Monday to Friday.
  severity_1_response:                      # Response time for severity 1. If empty, proposed as 15 minutes.
  severity_2_response:                      # Response time for severity 2. If empty, proposed as 30 minutes.
  severity_3_response:                      # Response time for severity 3. If empty, proposed as 4 hours.
  severity_4_response:                      # Response time for severity 4. If empty, proposed as 2 business days.
  severity_1_restore:                       # Restoration time for severity 1. If empty, proposed as 4 hours.
  severity_2_restore:                       # Restoration time for severity 2. If empty, proposed as 6 hours.
  severity_3_restore:                       # Restoration time for severity 3. If empty, proposed as 3 business days.
  update_every:                             # Time between updates on an urgent case. If empty, proposed as 1 hour.
  manager_after:                            # Time before a case goes to a manager. If empty, proposed as 1 hour.
  executive_after:                          # Time before a case goes to an executive. If empty, proposed as 4 hours.
  account_contact:                          # Needed: role of the provider's named contact, such as Technical Account Manager.
  manager:                                  # Needed: role of the provider's escalation manager, such as Head of Operations.
  executive:                                # Needed: role of the provider's escalation executive, such as Chief Operating Officer.
  customer_contact:                         # Needed: role of the customer's named contact, such as Head of Infrastructure.
  root_cause_within:                        # Time to give a root cause report. If empty, proposed as 5 business days.
  review_every:                             # Time between executive reviews. If empty, proposed as 3 months.

# How availability is measured. The commitment itself is service.availability.
sla:
  cluster_floor:                            # Share of nodes below which the whole cluster counts as down. If empty, proposed as 90%.
  sample_every:                             # Time between availability samples. If empty, proposed as 1 minute.
  maintenance_limit:                        # Planned maintenance allowed for each node in a month. If empty, proposed as 4 hours.
  maintenance_notice:                       # Notice of planned maintenance. If empty, proposed as 14 days.
  report_within:                            # Time to report a month's availability. If empty, proposed as 5 business days.
  dispute_within:                           # Time to dispute an availability report. If empty, proposed as 60 days.
  expert_after:                             # Time before a dispute goes to an independent engineer. If empty, proposed as 15 days.

# What it costs.
pricing:
  rate: USD 2.40 per GPU-hour               # From r1.md, 2.2
  monthly_fee:                              # Optional: fixed monthly fee, such as USD 1,250,000.
  total_commitment:                         # Optional: total committed fees, such as USD 1,250,000.
  prepayment:                               # Optional: deposit or prepayment, such as USD 1,250,000.
  liability_cap:                            # Optional: the provider's liability cap, such as USD 1,250,000.
  billing_start:                            # When recurring fees start. If empty, acceptance.
  invoicing:                                # Whether invoices are in arrears or in advance. If empty, proposed as in arrears.
  payment_due:                              # Time to pay an invoice. If empty, proposed as 30 days.
  ramp:                                     # Optional: agreed ramp, such as 512 GPUs for the first three months, then all.
  annual_increase:                          # Optional: most that the price may rise in a year, such as 3%.
  renewal_term:                             # Length of a renewal. If empty, proposed as 12 months.
  renewal_notice:                           # Notice of renewal. If empty, proposed as 90 days.

# What each item costs beyond the rate: write "included", or its price and unit.
charges:
  storage:                                  # Charge for storage. If empty, proposed as included.
  bandwidth:                                # Charge for internet bandwidth. If empty, proposed as included.
  egress:                                   # Charge for data egress. If empty, proposed as included.
  ip_addresses:                             # Charge for IP addresses. If empty, proposed as included.
  support:                                  # Charge for support. If empty, proposed as included.
  licenses:                                 # Charge for software licenses. If empty, proposed as included.
  remote_hands:                             # Charge for remote hands. If empty, proposed as included.
  setup:                                    # Charge for setup. If empty, proposed as included.
  power:                                    # Charge for power and cooling. If empty, proposed as included.
  cross_connects:                           # Charge for cross-connects. If empty, proposed as included.
  invoice_within:                           # Time to invoice a separate charge. If empty, proposed as 90 days.

# What happens to data at the end. The export window itself is remedies.export_period.
exit:
  export_bandwidth:                         # Needed: bandwidth for data export, such as 100 Gb/s.
  deletion_standard:                        # Deletion standard. If empty, proposed as the Purge method of NIST SP 800-88.
  delete_within:                            # Time to delete data. If empty, proposed as 15 days.
  certificate_within:                       # Time to certify deletion. If empty, proposed as 5 business days.

# The provider's controls. The time to report an event is remedies.security_notice.
security:
  identity_provider:                        # Needed: customer's identity provider and protocol, such as Keycloak, over OIDC.
  revoke_within:                            # Time to remove a leaver's access. If empty, proposed as 24 hours.
  log_retention:                            # Time for which audit logs are kept. If empty, proposed as 12 months.
  key_rotation:                             # Time between key rotations. If empty, proposed as 12 months.
  scan_every:                               # Time between vulnerability scans. If empty, proposed as 7 days.
  critical_fix_within:                      # Time to fix a critical vulnerability. If empty, proposed as 7 days.
  high_fix_within:                          # Time to fix a high-rated vulnerability. If empty, proposed as 30 days.
  audit_every:                              # Time between independent audits and penetration tests. If empty, proposed as 12 months.
  compliance_evidence:                      # Independent audit report or certificate. If empty, proposed as a SOC 2 Type II report.

# How a request to change hardware is handled.
substitution:
  request_notice:                           # Notice of a request to substitute. If empty, proposed as 30 days.
  answer_within:                            # Time to answer a request to substitute. If empty, proposed as 10 business days.

# The tests that turn delivery into acceptance.
acceptance:
  test_notice:                              # Notice before testing. If empty, proposed as 5 business days.
  test_window:                              # Test window. If empty, proposed as 15 days.
  decision_within:                          # Time to accept or reject. If empty, proposed as 5 business days.
  cure_period:                              # Cure period. If empty, proposed as 10 days.
  retests:                                  # Number of retests. If empty, proposed as 2.
  burn_in:                                  # Length of the burn-in. If empty, proposed as 72 hours.
  all_reduce_size:                          # All-reduce message size. If empty, proposed as 8 GiB.
  scale_up_all_reduce:                      # Needed: scale-up all-reduce pass mark, such as 400 GB/s.
  cluster_all_reduce:                       # Needed: cluster all-reduce pass mark, such as 400 GB/s.
  link_pass_mark:                           # Share of line rate that each link must reach. If empty, proposed as 90%.
  link_test:                                # Length of each link test. If empty, proposed as 1 minute.
  storage_test:                             # Length of each storage test. If empty, proposed as 10 minutes.
  workload:                                 # Needed: model, dataset and configuration of the workload test.
  workload_duration:                        # Length of the workload test. If empty, proposed as 24 hours.
  workload_pass_mark:                       # Needed: workload throughput pass mark, such as 400,000 tokens per second.
  signatory:                                # Needed: role that signs acceptance, such as Head of Infrastructure.

# Who does what, and how fast, when a GPU fails.
operations:
  detect_within:                            # Time to detect a fault. If empty, proposed as 5 minutes.
  notify_within:                            # Time to give notice of a fault. If empty, proposed as 15 minutes.
  drain_within:                             # Time to drain a node. If empty, proposed as 15 minutes.
  replace_within:                           # Time to replace failed hardware. If empty, proposed as 4 hours.
  return_within:                            # Time to return a node. If empty, proposed as 2 hours.
  return_check:                             # Length of the return check. If empty, proposed as 30 minutes.
  repeat_faults:                            # Faults that retire a node. If empty, proposed as 3.
  repeat_window:                            # Period over which faults are counted. If empty, proposed as 30 days.
  retry_limit:                              # Automatic retries per job. If empty, proposed as 3.
  record_within:                            # Time to hand over an incident record. If empty, proposed as 2 business days.
  record_retention:                         # Time for which records are kept. If empty, proposed as 12 months.
  change_notice:                            # Notice of a firmware or driver change. If empty, proposed as 14 days.
  exception_approver:                       # Needed: role that may waive the return check, such as Head of Infrastructure.
  provider_contact:                         # Needed: provider's on-call role and channel.
  raci:                                     # Optional: accountable party for each task that departs from the usual split, such as drain: customer; return: customer.

# What follows each failure. A credit is a share of one month's fees.
remedies:
  late_credit:                              # Credit for each day of late delivery. If empty, proposed as 1%.
  late_exit_after:                          # Delay that allows termination. If empty, proposed as 45 days.
  acceptance_credit:                        # Credit for each day of failed acceptance. If empty, proposed as 1%.
  chronic_months:                           # Missed months that count as chronic. If empty, proposed as 3.
  chronic_window:                           # Period over which missed months are counted. If empty, proposed as 12 months.
  degraded_below:                           # Share of a pass mark below which performance is degraded. If empty, proposed as 95%.
  degraded_for:                             # Length of degradation that counts as chronic. If empty, proposed as 14 days.
  chronic_credit:                           # Credit for chronic degradation. If empty, proposed as 25%.
  downtime_credit:                          # Credit for each point of missed availability. If empty, proposed as 10%.
  security_notice:                          # Time to give notice of a security event. If empty, proposed as 24 hours.
  security_credit:                          # Credit for a security event. If empty, proposed as 25%.
  spec_cure_period:                         # Time to restore the specification. If empty, proposed as 10 days.
  spec_credit:                              # Credit for each day off specification. If empty, proposed as 1%.
  abandoned_after:                          # Loss of service that counts as abandonment. If empty, proposed as 10 days.
  abandonment_credit:                       # Payment for abandonment. If empty, proposed as 100%.
  payment_within:                           # Time to pay a credit or refund. If empty, proposed as 30 days.
  export_period:                            # Time to export data after termination. If empty, proposed as 30 days.
  refunds_outside_cap:                      # Whether refunds and credits stand outside the liability cap. If empty, yes.
  late_delivery_kinds:                      # Remedies for late delivery. If empty, credit, termination, refund.
  failed_acceptance_kinds:                  # Remedies for failed acceptance. If empty, credit, replacement, termination, refund.
  chronic_degradation_kinds:                # Remedies for chronic degradation. If empty, credit, replacement, termination, refund.
  downtime_kinds:                           # Remedies for downtime. If empty, credit.
  security_event_kinds:                     # Remedies for a security event. If empty, credit, termination, refund.
  spec_change_kinds:                        # Remedies for a change of specification. If empty, credit, replacement, termination, refund.
  abandonment_kinds:                        # Remedies for abandonment. If empty, credit, termination, refund.
