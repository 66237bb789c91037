# The columns and parts of a bill of materials. A header is matched whole, without case or punctuation.
format: 1
words:
  # Anywhere in the header of a column that must stay out of the exhibits.
  bom-unread:
    - price
    - cost
    - usd
    - eur
    - gbp
    - kw
    - watts
    - power
    - weight
    - spare
    - spares
    - note
    - notes
    - sku

  # Heads a column of identifiers, which is not read.
  bom-number:
    - /(?:part|item|line|model|serial) (?:no|number|id|code)/

  # Heads a column of quantities.
  bom-quantity:
    - qty
    - quantity
    - quantities
    - count
    - units
    - pcs
    - number

  # Heads a column of quantities for the whole cluster.
  bom-total:
    - total
    - total total
    - cluster
    - cluster total
    - extended
    - extended total
    - ext
    - ext total

  # Heads the column that says what a quantity is for.
  bom-basis:
    - basis
    - per
    - scope
    - unit
    - uom

  # Heads the column that says what kind of part a row is.
  bom-name:
    - category
    - type
    - component
    - item
    - part
    - role
    - class

  # Heads the column that describes a part.
  bom-detail:
    - /(?:\w+ )?(?:description|specification|spec|details?|model|name)/
    - product
    - vendor
    - manufacturer
    - make

  # After "per" in a quantity for each node.
  per-node:
    - node
    - server
    - system
    - host
    - tray

  # Marks a node or a switch as no part of the compute cluster.
  not-compute:
    - storage
    - management
    - mgmt
    - login
    - head
    - control
    - admin
    - utility
    - frontend
    - front-end
    - oob
    - in-band
    - out-of-band

  # Names a part that the spec has no field for.
  part-other:
    - cable
    - cables
    - cabling
    - transceiver
    - transceivers
    - optic
    - optics
    - aoc
    - aocs
    - aac
    - aacs
    - doc
    - docs
    - dac
    - dacs
    - pdu
    - pdus
    - psu
    - psus
    - /power suppl\w+/
    - rack
    - racks
    - licence
    - licences
    - license
    - licenses
    - support
    - warranty
    - total
    - subtotal
    - baseboard
    - baseboards
    - /nvswitch\w*/
    - switch
    - switches
    - switch tray
    - switch trays
    - fan
    - fans
    - kit
    - kits
    - cdu
    - cdus
    - storage

  # Names a compute node.
  part-node:
    - node
    - nodes
    - server
    - servers
    - system
    - systems
    - host
    - hosts
    - tray
    - trays
    - compute tray
    - compute trays

  # Names a GPU.
  part-gpu:
    - gpu
    - gpus
    - accelerator
    - accelerators
    - /g?[abh][1-8]00/
    - /mi ?\d{3}x/
    - l40
    - l40s

  # Names a GPU's memory.
  part-gpu-memory:
    - gpu memory

  # Names a CPU.
  part-cpu:
    - cpu
    - cpus
    - processor
    - processors
    - xeon
    - epyc
    - grace

  # Names a node's memory.
  part-host-memory:
    - memory
    - ram
    - dram
    - dimm
    - dimms
    - rdimm
    - rdimms
    - /(?:lp)?ddr\dx?/

  # Names a node's drives.
  part-local-storage:
    - local storage
    - local drive
    - local drives
    - nvme storage
    - nvme drive
    - nvme drives
    - boot storage
    - boot drive
    - boot drives
    - data storage
    - data drive
    - data drives
    - nvme
    - ssd
    - ssds
    - drive
    - drives
    - disk
    - disks

  # Names a network adapter.
  part-nics:
    - nic
    - nics
    - supernic
    - supernics
    - hca
    - hcas
    - adapter
    - adapters
    - connectx

  # Names a DPU.
  part-dpus:
    - dpu
    - dpus
    - bluefield

  # Names a leaf switch.
  part-leaf:
    - leaf
    - leaf switch
    - leaf switches
    - leaves
    - leaves switch
    - leaves switches

  # Names a spine switch.
  part-spine:
    - spine
    - spine switch
    - spine switches
    - spines
    - spines switch
    - spines switches

  # Names a core switch.
  part-core:
    - core switch
    - core switches
    - superspine switch
    - superspine switches
    - super-spine switch
    - super-spine switches

  # Names firmware.
  part-firmware:
    - firmware
    - bios

  # Names a driver.
  part-driver:
    - driver
    - drivers
