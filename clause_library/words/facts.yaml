# The words around a deal's facts: milestones, billing, cooling and the site.
format: 1
words:
  # Before the date of arrival.
  milestone-arrival:
    - arrival
    - arrive
    - arrives
    - hardware delivery
    - hardware delivered
    - hardware on-site
    - hardware on site
    - equipment delivery
    - equipment delivered
    - equipment on-site
    - equipment on site

  # Before the date of installation.
  milestone-installation:
    - installation
    - installed
    - racked
    - rack and stack
    - racking and stack

  # Before the date of energization.
  milestone-energization:
    - energisation
    - energised
    - energization
    - energized
    - power-on
    - power on
    - powered

  # Before the date of network turn-up.
  milestone-network-turn-up:
    - turn-up
    - turn up
    - turned-up
    - turned up
    - network bring-up
    - network bring up
    - network live
    - network ready
    - fabric bring-up
    - fabric bring up
    - fabric live
    - fabric ready

  # Before the date of burn-in.
  milestone-burn-in:
    - burn-in
    - burn in

  # Before the date of access.
  milestone-access:
    - /(?<!early )access/

  # Before the date of acceptance.
  milestone-acceptance:
    - acceptance

  # Before the date of the start of production.
  milestone-production-start:
    - production

  # Anywhere before a date, shows it to be no milestone's.
  not-a-milestone:
    - longstop
    - long-stop
    - long stop
    - outside
    - drop-dead
    - drop dead
    - backstop
    - /terminat\w+/
    - /cancel\w*/
    - if
    - unless
    - until
    - after
    - within
    - dated
    - /expir\w+/
    - plan
    - criteria
    - notice
    - invoice
    - payment
    - fee
    - fees
    - offer
    - /quot\w+/
    - not
    - earlier
    - storage
    - term

  # Starts a word that dates the opening of a step, where a milestone is its end.
  step-opens:
    - start
    - begin
    - commenc
    - ready for
    - readiness
    - tender
    - /from\b/

  # What starts when billing starts.
  billed:
    - billing
    - invoicing
    - fee
    - fees
    - charges
    - rent

  # What billing does when it starts.
  billing-starts:
    - '/(?:starts?|begins?|commences?)(?: to (?:accrue|run)| accruing)?/'
    - accrue
    - accrues
    - run
    - runs
    - are payable
    - are accrued
    - are commenced
    - is payable
    - is accrued
    - is commenced
    - be payable
    - be accrued
    - be commenced

  # Billing that starts on this starts on acceptance.
  billed-from-acceptance:
    - Acceptance
    - acceptance
    - Final Acceptance
    - Final acceptance

  # Billing that starts on this starts on delivery.
  billed-from-delivery:
    - Delivery
    - delivery
    - Handover
    - Handoff
    - Hand-over
    - Hand-off
    - handover
    - handoff
    - hand-over
    - hand-off

  # Billing that starts on this, "of this" paper, starts on signature.
  billed-from-signature:
    - Signature
    - signature
    - Signing
    - signing
    - execution

  # Before "cooled" or "cooling" in a cluster that is not cooled by air.
  coolant:
    - liquid
    - water

  # Gives a part of the cooling to the party that does it.
  takes-on:
    - own
    - owns
    - operate
    - operates
    - maintain
    - maintains
    - responsible
    - accountable
    - run
    - runs
    - detect
    - detects
    - repair
    - repairs
    - handle
    - handles

  # Names a network that is not the compute fabric.
  other-network:
    - storage
    - management
    - frontend
    - front-end

  # Labels a field or a row that gives the region.
  place-label:
    - region
    - location
    - metro
    - site
    - data center
    - data centre

  # Opens the part of a site's name that stands before its address.
  room:
    - Hall
    - Room
    - Suite
    - Cage
    - Building
    - Data Hall
    - Data Room
    - Data Suite
    - Data Cage
    - Data Building

  # In the title of a paper whose facts replace those of the others.
  amendment:
    - amendment
    - variation
    - change order
    - side letter
