# The order of a deal's dates, by field of the spec. A date before one that it `follows` is an error, and before one
# that it `usually_follows` a warning. A hall may be energized, and its network lit, before the servers arrive.
arrival:
  called: hardware arrival
installation:
  called: installation
  follows: [arrival]
energization:
  called: energization
network_turn_up:
  called: network turn-up
  follows: [energization]
burn_in:
  called: the end of burn-in
  follows: [arrival, installation, energization]
  usually_follows: [network_turn_up]
access:
  called: customer access
  follows: [arrival, installation, energization, network_turn_up]
  usually_follows: [burn_in]
delivery_date:
  called: delivery
  follows: [arrival, installation, energization, network_turn_up]
acceptance:
  called: acceptance
  follows: [arrival, installation, energization, network_turn_up, burn_in, access]
  usually_follows: [delivery_date]  # It may be a latest date, which the plan is meant to beat.
production_start:
  called: the start of production
  follows: [arrival, installation, energization, network_turn_up, burn_in, access, acceptance]
