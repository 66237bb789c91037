# Companies' names, and how a draft introduces them. Role words such as Supplier are `party_words`.
format: 1
words:
  # Ends a company's name, and means nothing else.
  company-suffix:
    - inc
    - corp
    - corporation
    - llc
    - l.l.c
    - llp
    - l.p
    - ltd
    - plc
    - pbc
    - gmbh
    - sarl
    - s.a.s
    - s.a
    - s.p.a
    - s.r.l
    - s.l.u
    - b.v
    - n.v
    - pvt
    - private limited
    - pty
    - pte
    - aps
    - oyj
    - ehf
    - srl
    - bhd
    - k.k
    - ulc
    - designated activity company
    - fze
    - fzco
    - fz-llc

  # Ends a company's name where one is expected. Elsewhere these may be ordinary words.
  legal-form:
    - <company-suffix>
    - incorporated
    - co
    - lp
    - limited
    - ag
    - se
    - sas
    - s.l
    - bv
    - n.a
    - kk
    - ab
    - as
    - asa
    - a/s
    - oy
    - hf
    - sa
    - spa
    - dac
    - trust

  # A suffix whose full stop is part of the name.
  dotted-suffix:
    - inc
    - corp
    - co
    - ltd
    - bhd

  # Ends or heads the name of a body that is no company.
  institution:
    - university
    - institute
    - foundation
    - council
    - department
    - ministry
    - college
    - agency
    - hospital

  # Does not tell one company's name from another's.
  common-name-word:
    - <company-suffix>
    - the
    - of
    - and
    - for
    - incorporated
    - co
    - company
    - lp
    - limited
    - ag
    - se
    - sas
    - sa
    - bv
    - group
    - holdings
    - international
    - global
    - services
    - service
    - systems
    - solutions
    - technologies
    - technology
    - cloud
    - compute
    - computing
    - data
    - digital
    - labs
    - ai
    - research
    - university
    - institute
    - board
    - trustees
    - state
    - national
    - centers
    - centres
    - hosting
    - infrastructure
    - capacity
    - operations
    - us
    - uk
    - new
    - first

  # After what looks like a name, shows it to be an address: University Avenue.
  street-word:
    - Road
    - Street
    - Avenue
    - Way
    - Drive
    - Lane
    - Park
    - Square

  # This word and all before it are no part of a name.
  before-a-name:
    - between
    - agreement
    - whereas
    - by
    - with

  # What follows describes a company, or is its former name or its parent.
  before-a-description:
    - /\ban?/
    - known as
    - f/k/a
    - d/b/a
    - subsidiary of

  # Opens the description that follows a party's name.
  after-a-name:
    - a
    - an
    - having
    - with
    - whose
    - incorporated
    - registered

  # Gives a short name without brackets.
  also-called:
    - trading as
    - known as
    - called
    - /referred to (?:\w+ ){0,3}as/
    - herein
    - herein,
    - hereinafter
    - hereinafter,

  # In the paragraph that names the parties.
  introduces-parties:
    - between
    - parties
    - entered into
    - is signing

  # Between a company's name and "to", shows it to be a party.
  addresses-party:
    - confirms
    - offers
    - sells
    - grants
    - provides

  # A term defined in the preamble that holds this names no party.
  no-party:
    - agreement
    - date
    - /terms?\b/
    - /^part(?:y|ies)$/
    - order
    - /contract\b/
    - addendum
    - /services?$/
    - site
    - facility
    - letter
    - schedule
    - msa
    - amendment
    - rider
    - lease
    - /licen[cs]e$/
    - /^sow$/
    - statement
    - /^(?:us|our|your|baa|dpa|sla)$/

  # Introduced in brackets, shows a paper to have the form of a contract.
  usual-role:
    - Provider
    - Supplier
    - Customer
    - Vendor
    - Client

  # After a capitalised word, shows it to be a party that was never introduced.
  acts:
    - will
    - shall
    - may
    - reserve
    - reserves
    - provides
    - has agreed
    - does not

  # Between a party and what it does.
  before-a-verb:
    - shall
    - will
    - must
    - agrees to
    - may
    - hereby
    - also
    - not
    - promptly

  # What a seller does with the thing sold.
  supplies:
    - provide
    - provides
    - furnish
    - furnishs
    - supply
    - supplys
    - deliver
    - delivers
    - make
    - makes
    - sell
    - sells

  # What a seller supplies.
  thing-sold:
    - service
    - services
    - capacity
    - cluster
    - gpu
    - gpus
    - node
    - nodes
    - system
    - support
    - available

  # What the provider does.
  selling:
    - /<supplies>\s+(?:\w+\s+){0,4}?<thing-sold>/
    - /(?:host|invoice|operate|install|monitor|repair|replace|refund|credit|suspend)s?\b/
    - does not warrant
    - does not meet

  # What the customer does.
  buying:
    - /pays?\b(?!\s+(?:\w+\s+){0,3}?(?:liquidated|damages|credits?|delay|back))/
    - prepay
    - wishes to purchase
    - wishes to buy
    - wishes to obtain
    - wishes to engage
    - wishes to reserve
    - resell
    - use the service
    - use the services
    - use the platform
    - use the cluster
    - access the service
    - access the services
    - access the platform
    - access the cluster
    - be eligible
    - reject

  # In lower case this role word is more often a plain noun than a party.
  everyday-role:
    - host
    - operator
    - processor
    - controller
    - company
    - user
    - owner
    - partner
    - member
    - recipient
    - vendor
    - tenant
    - authority
    - licensor
    - subcontractor
    - department
    - government
    - bank
    - agency
    - institution
    - organization
    - organisation
    - principal

  # Before a role word, makes it no party: identity provider.
  someone-else:
    - identity
    - other
    - another
    - third-party
    - upstream
    - chief

  # Near "processor" or "controller", shows it to be a chip.
  hardware-talk:
    - core
    - ghz
    - xeon
    - epyc
    - bmc
    - slurm

  # The author of a tracked change who goes by the seller's role.
  provider-author:
    - provider
    - seller
    - supplier
    - vendor

  # The author of a tracked change who goes by the buyer's role.
  customer-author:
    - customer
    - buyer
    - purchaser

  # Beside a role in an author's name: Counsel for the Seller.
  lawyer:
    - the
    - for
    - to
    - s
    - counsel
    - legal
    - general
    - outside
    - gc
    - attorney
    - lawyers
    - solicitor

  # Beside a company in an author's name: Norvik Sales.
  office:
    - <lawyer>
    - team
    - department
    - contracts
    - commercial
    - sales
    - finance
    - procurement
    - cfo
    - ceo
