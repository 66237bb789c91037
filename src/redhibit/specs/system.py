"""The sections of a spec that say what is delivered, when, and how it is accepted."""

from redhibit.specs import kinds
from redhibit.specs.fields import Section, asks


class Hardware(Section):
    """What is delivered."""

    gpu_model: kinds.Words = asks("GPU maker and model", "NVIDIA H100 80GB SXM5")
    gpu_form_factor: kinds.Words = asks("GPU form factor", "SXM5")
    gpu_memory_gb: kinds.Gigabytes = asks("usable memory per GPU")
    gpu_count: kinds.Count = asks("number of GPUs", "1,024")
    node_count: kinds.Count = asks("number of nodes", "128")
    gpus_per_node: kinds.Count = asks("GPUs per node")
    system: kinds.Words = asks("server maker and model")
    cpu: kinds.Words = asks("CPU count and model")
    host_memory: kinds.Words = asks("host memory per node", "2 TB DDR5")
    local_storage: kinds.Words = asks("local drives per node", "8 × 3.84 TB NVMe")
    nics: kinds.Words = asks("NIC count, model and speed")
    dpus: kinds.Words = asks("DPU count and model, or none")
    firmware: kinds.Words = asks("firmware versions")
    driver: kinds.Words = asks("GPU driver and runtime versions")
    spare_nodes: kinds.CountOrZero = asks("number of spare nodes")
    node_power_kw: kinds.Kilowatts = asks("power drawn by one node at full load", "10.2 kW", optional=True)


class Network(Section):
    """How the GPUs are connected."""

    scale_up: kinds.Words = asks("scale-up interconnect and generation", "NVLink 4 with NVSwitch")
    scale_up_gpus: kinds.Count = asks("GPUs per scale-up domain")
    scale_up_bandwidth: kinds.GigabytesPerSecond = asks("scale-up bandwidth per GPU", "900 GB/s, both ways summed")
    scale_out: kinds.Words = asks("scale-out fabric", "NDR InfiniBand")
    link_speed_gbps: kinds.GigabitsPerSecond = asks("link speed")
    links_per_node: kinds.Count = asks("compute links per node")
    topology_shape: kinds.Words = asks("topology shape", "two-tier fat tree")
    rail_design: kinds.Words = asks("rail design, or none")
    switch_model: kinds.Words = asks("compute switch model", "NVIDIA Quantum-2 QM9700", optional=True)
    switch_ports: kinds.Count = asks("ports per compute switch, at the link speed", "64", optional=True)
    leaf_switches: kinds.Count = asks("number of leaf switches", "32")
    spine_switches: kinds.CountOrZero = asks("number of spine switches", "16")
    core_switches: kinds.CountOrZero = asks("number of core switches", optional=True)
    congestion_control: kinds.Words = asks("congestion control method")
    blocking_ratio: kinds.Ratio = asks("compute blocking ratio", "1:1")
    storage_blocking_ratio: kinds.Ratio = asks("storage blocking ratio")
    management_blocking_ratio: kinds.Ratio = asks("management blocking ratio")
    external_blocking_ratio: kinds.Ratio = asks("external blocking ratio")


class Storage(Section):
    """Shared storage."""

    capacity: kinds.Words = asks("usable shared storage capacity", "2 PB")
    read_throughput: kinds.GigabytesPerSecond = asks("total read throughput")
    write_throughput: kinds.GigabytesPerSecond = asks("total write throughput")
    file_system: kinds.Words = asks("shared file system", "Lustre", optional=True)


class Facility(Section):
    """Where the cluster runs."""

    site: kinds.Words = asks("facility name and street address")
    region: kinds.Words = asks("region", "Northern Virginia", optional=True)
    power_kw: kinds.Kilowatts = asks("committed power")
    hall: kinds.Words = asks("data hall and cage", "Hall 2, cage 14")
    operator: kinds.Words = asks("legal name of the facility operator")
    data_location: kinds.Words = asks("territory in which data must stay", "the United States")
    redundancy: kinds.Words = asks("power and cooling redundancy", "N+1")
    cooling: kinds.Cooling = asks("cooling medium, air or liquid")
    cdu_owner: kinds.Owner = asks("party that runs the coolant distribution units", optional=True)
    water_owner: kinds.Owner = asks("party that runs the water loop", optional=True)
    leak_owner: kinds.Owner = asks("party that handles leaks", optional=True)
    visit_notice: kinds.Period = asks("notice of a site visit")
    relocation_notice: kinds.Period = asks("notice of a request to relocate")


class Tenancy(Section):
    """Which equipment is the customer's alone, and who controls it."""

    cluster_id: kinds.Words = asks("cluster identifier")
    rack_ids: kinds.Words = asks("rack identifiers", "B01 to B32")
    presented_as: kinds.Words = asks("form in which nodes are presented", "bare-metal servers")
    equipment_title: kinds.Title = asks("whether the equipment is owned, leased or held under a binding allocation")
    evidence_within: kinds.Period = asks("time to give evidence of title or tenancy")


class Substitution(Section):
    """How a request to change hardware is handled."""

    request_notice: kinds.Period = asks("notice of a request to substitute")
    answer_within: kinds.Period = asks("time to answer a request to substitute")


class Milestones(Section):
    """The dated path to production. The committed date itself is service.delivery_date."""

    arrival: kinds.Day = asks("hardware arrival date")
    installation: kinds.Day = asks("installation date")
    energization: kinds.Day = asks("energization date")
    network_turn_up: kinds.Day = asks("network turn-up date")
    burn_in: kinds.Day = asks("end date of burn-in")
    access: kinds.Day = asks("customer access date")
    acceptance: kinds.Day = asks("end date of acceptance tests")
    production_start: kinds.Day = asks("production start date")
    report_every: kinds.Period = asks("time between progress reports")
    delay_notice: kinds.Period = asks("time to give notice of a likely delay")
    recovery_plan_within: kinds.Period = asks("time to give a recovery plan")


class Acceptance(Section):
    """The tests that turn delivery into acceptance."""

    test_notice: kinds.Period = asks("notice before testing")
    test_window: kinds.Period = asks("test window")
    decision_within: kinds.Period = asks("time to accept or reject")
    cure_period: kinds.Period = asks("cure period")
    retests: kinds.Count = asks("number of retests")
    burn_in: kinds.Period = asks("length of the burn-in")
    all_reduce_size: kinds.Gibibytes = asks("all-reduce message size")
    scale_up_all_reduce: kinds.GigabytesPerSecond = asks("scale-up all-reduce pass mark")
    cluster_all_reduce: kinds.GigabytesPerSecond = asks("cluster all-reduce pass mark")
    link_pass_mark: kinds.Percent = asks("share of line rate that each link must reach")
    link_test: kinds.Period = asks("length of each link test")
    storage_test: kinds.Period = asks("length of each storage test")
    workload: kinds.Words = asks("model, dataset and configuration of the workload test")
    workload_duration: kinds.Period = asks("length of the workload test")
    workload_pass_mark: kinds.Words = asks("workload throughput pass mark", "400,000 tokens per second")
    signatory: kinds.Words = asks("role that signs acceptance", "Head of Infrastructure")
