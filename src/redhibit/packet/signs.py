"""What one paper's name, title and words show about its kind."""

import re
from functools import cached_property
from pathlib import PurePath

from redhibit.model.document import Document

_ATTACHMENT = r"(?:exhibit|schedule|annex(?:ure|e)?|appendix|appendices|attachment|addendum|rider)s?"
_INSTRUMENT = (
    rf"(?:{_ATTACHMENT}|amendment|variation|supplement|side letter|letter (?:agreement|of \w+)|order (?:form|page)"
    r"|(?:service|purchase|work|change|sales|subscription) order|statement of work|cover page|call off"
    r"|terms (?:of \w+|(?:and )?conditions)|(?:general|standard|special|service|product) (?:terms|conditions)"
    r"|(?:services?|technical|product) (?:description|definition|scope|specification)s?|service levels?"
    r"|(?:service level|processing|protection|associate) agreement|responsibility (?:model|matrix)"
    r"|msa|sla|sow|dpa|baa|tos|aup|eula|gtc)"
)
_AGREEMENT = (
    r"(?:agreement|(?:sub)?contract|terms|conditions|order|lease|licen[cs]e|confirmation|letter|deed|term sheet"
    r"|guarant(?:y|ee)|undertaking)"
)
_PUBLISHED = r"(?:polic(?:y|ies)|guide|handbook|manual|runbook|description|specifications?|plans?|scope|matrix)"
_SALES = re.compile(
    r"\b(?:proposal|deck|slides|presentation|pitch|brochure|overview|quot(?:e|ation)|estimate"
    r"|data ?sheet|offer|faq|one pager"
    r"|rf[pqi] response|response to|term sheet|non ?binding|letter of intent|white ?paper|case study)\b"
)
_PRIVATE_HEADING = re.compile(
    r"\b(?:internal|privileged|private notes?|attorney client|work product|(?<!release )notes|note (?:to|on|for|re)"
    r"|file note|memo|memorandum(?! of)|minutes|negotiat(?:ion|ing)|wish ?list|wish(?:es)?|asks|wants|demands|thoughts"
    r"|talking points|(?:issues?|open|to do) (?:list|log|points|items)|todo|red lines|fall ?backs?|walk ?away|mandate"
    r"|concessions?|must haves?|business case|board (?:paper|pack|update|deck|summary|approval)|brief(?:ing)?|debrief"
    r"|(?:our|my) (?!terms|pitch|proposal|offer|services?|polic|commitment|platform)\w+"
    r"|(?:do not|not to be|never) (?:send|sent|share|shared|forward)|(?:not|un) ?sent)\b"
)
_COMMENTARY = re.compile(
    r"\b(?:review|analysis|summary|strategy|comments?|feedback|assessment|evaluation|checklist|playbook|positions?"
    r"|comparison|options|priorities|requirements|proposed|preferred|desired|ideal|target|suggested|key|changes|edits"
    r"|points|issues|concerns|risks|recommendations?|advice|budget|scorecard|shortlist|ideas|counter\w*|template"
    r"|precedent|rf[pqi]|request for|recap|agenda|prep|vs|versus|alternatives?|tracker|draft wording)\b"
)
_PRIVATE_TALK = re.compile(
    r"\b(?:(?:our|my) (?:\w+ )?(?:ceiling|walk ?away|fall ?back|bottom line|leverage|backup|plan b"
    r"|opening (?:offer|bid)|budget is|red lines?|max(?:imum)? (?:is|price|rate)|target (?:is|price|rate))"
    r"|walk ?away (?:price|point|number|rate|above)|batna|deal ?breakers?|nice to haves?|must haves|wish ?list"
    r"|(?:we|i) (?:can|could|would|d|will|ll|might|may|should) (?:probably |happily |also )?"
    r"(?:concede|live with|settle (?:for|at)|go (?:up |as high as |to \d)|stretch|trade"
    r"|give (?:up|way)|walk away|push\b)"
    r"|(?:we|i) should (?:ask|insist|try|get|not (?:accept|agree|sign))|push back|what we want|we really need"
    r"|(?:do not|don t|never) (?:tell|let) (?:them|the (?:provider|seller|vendor|supplier))"
    r"|(?:do not|don t|never|not to) (?:send|share|forward|show|mention|reveal)(?: \w+)? (?:to|with) "
    r"(?:them|the (?:provider|seller|vendor|supplier|other side|counterparty))"
    r"|their (?:first |latest |current )?(?:draft|paper|msa|opening offer)"
    r"|(?:board|cfo|finance) (?:has )?approved (?:up to|\d)"
    r"|internal (?:only|draft|notes?)|note to self|(?:nothing has|not(?: yet)?) (?:gone|been sent) to"
    r"|they (?:will|ll|would|won t) (?:probably|likely|resist|cave|budge))\b"
)
_FIRST_PERSON = re.compile(
    r"\bI(?:['’](?:d|m|ve|ll)| (?:think|would|suggest|recommend|want|spoke|like|expect|doubt|prefer|asked|drafted"
    r"|assume|reckon|suspect|propose|wrote|checked|have(?! read)|am(?! (?:duly )?authori)))\b"
    r"|\b[Mm]y (?:own|view|reading|notes?|advice|take|guess|draft|suggest\w+|recommend\w+|estimate)\b"
)
_QUESTION_OR_QUOTE = re.compile(r'[^.?\n]*\?|["“][^"”\n]*["”]')
_THEM_AND_US = re.compile(
    r"\b(?:they|them) (?:\w+ ){0,3}?(?:us|our)\b|\bwe (?:\w+ ){0,2}?(?:ask|tell|told|owe|pay) them\b"
)
_SPEAKS_OF_ITSELF = re.compile(
    r"\b(?:[Tt]his|[Tt]hese|THIS|THESE) (?:[A-Z][\w-]* ){0,5}?"
    rf"(?i:{_INSTRUMENT}|{_AGREEMENT}|{_PUBLISHED}|ticket|slip|reservation|booking|declarations)\b"
)
_EXECUTION = re.compile(
    r"(?im)\b(?:in witness|agreed and accepted|accepted and agreed|countersign|signed (?:for|by|on behalf)"
    r"|agreed between|the parties (?:agree|record))|^(?:by:|signature:|signed\b|executed\b)|/s/|\(signed\)|: ?_{5}"
)
_JOINS_ITSELF = re.compile(
    r"(?i)(?:(?:this|these) [\w ]{3,40} (?:is |are )?)?(?:(?:attached|annexed|supplemental) to|form(?:s|ing)? part of"
    r"|(?:issued|placed|given|made|entered into|delivered) (?:under|pursuant to)|incorporated into|governed by)\b"
)
_ATTACHED_TO = re.compile(rf"(?i){_ATTACHMENT}(?: [\w.-]{{1,5}})? to [\w ]{{0,60}}\b(?:agreement|contract)\b")
_TO_A_CUSTOMER = re.compile(r"\b(?:you|your|customers?|clients?|users?|subscribers?)\b")
_DUTY = re.compile(r"\b(?:shall|will|must|may|agrees|warrants|is responsible)\b")
_SEGMENT = re.compile(r"[:(\[,|/–—]| - |\b(?:for|to|on|of|under|between|with|about|regarding|concerning|re|no)\b")
SHEETS = ("xlsx", "csv")
_WORDS_PER_SLIP = 400
_LONG = 1500
"""Words."""
_OPENING_BLOCKS = 3


def plain(text: str) -> str:
    """Lower-case words with single spaces."""
    return " ".join(re.findall(r"[^\W_]+", text.casefold()))


def words_of_name(name: str) -> str:
    return plain(re.sub(r"(?<=[a-z])(?=[A-Z\d])", " ", PurePath(name).stem))


class Signs:
    def __init__(self, document: Document, file_name: str) -> None:
        """`file_name` is the name that its owner gave it."""
        self.document = document
        self.name = words_of_name(file_name)
        self.text = "\n".join(block.text for block in document.blocks)
        self.words = plain(self.text)
        opening = [block for block in document.blocks[:_OPENING_BLOCKS] if len(block.text) < 120 and not block.cell]
        self._heading = document.title or (opening[0].text if opening and not opening[0].text.endswith(".") else "")
        self.title = plain(self._heading)

    @cached_property
    def is_attachment(self) -> bool:
        """It is headed as an exhibit, whatever its subject."""
        return bool(re.match(rf"{_ATTACHMENT} (?:\w|[ivx]+|\w? ?\d+|to)\b", self.title)) or any(
            _ATTACHED_TO.match(block.text) for block in self.document.blocks[:_OPENING_BLOCKS]
        )

    @cached_property
    def is_private(self) -> bool:
        """It is headed or worded as one side's own thinking."""
        slips = len(_PRIVATE_TALK.findall(self.words))
        if not self._may_say_i:
            slips += len(_FIRST_PERSON.findall(_QUESTION_OR_QUOTE.sub("", self.text)))
            slips += 0 if self.has_form else len(_THEM_AND_US.findall(self.words))
        if self.document.format in SHEETS:
            slips += len(re.findall(r"\b(?:we|our|budget)\b", self.words)) > 1 and not self.is_sales_paper
        # Contracts in plain language say "our ceiling" now and then.
        if slips > (self.words.count(" ") // _WORDS_PER_SLIP if self.has_form else 0):
            return True
        # A seller may stamp its draft as privileged, and two parties may sign a memorandum.
        harmless = r"privileged (?:and )?confidential|confidential (?:and )?privileged" if self.has_form else "^$"
        title = re.sub(harmless + "|^memorandum$" * self.is_executed, "", self.title)
        return bool(_PRIVATE_HEADING.search(title)) and self.document.format != "eml"

    @cached_property
    def _may_say_i(self) -> bool:
        """A seller's person does, in a letter or a pitch."""
        is_pitch = self.addresses_reader and not self.is_titled_as_instrument
        return self.document.informal or self.is_sales_paper or (self._is_letter and self.is_executed) or is_pitch

    @cached_property
    def _is_letter(self) -> bool:
        return bool(re.search(r"(?m)^Dear |^(?:Yours|Sincerely|Very truly)", self.text))

    @cached_property
    def is_executed(self) -> bool:
        return bool(_EXECUTION.search(self.text))

    @cached_property
    def joins_itself(self) -> bool:
        """It opens by saying which agreement it is under."""
        return any(_JOINS_ITSELF.match(block.text) for block in self.document.blocks[: _OPENING_BLOCKS + 1])

    @cached_property
    def companies(self) -> set[str]:
        """The first word of each name that it gives duties to, and that is a company's or heads a set of terms."""
        acting = set(re.findall(r"\b([A-Z][a-z]{3,}) (?:shall|will|must)\b", self.text))
        firm = r"(?: [A-Z]\w+){0,3},? (?:Inc|LLC|Corp|Ltd|Limited|GmbH|B\.V|S\.A|Pte|Pty|Agreement|Terms)\b"
        named = {name.lower() for name in acting if re.search(rf"\b{name}{firm}", self.text)}
        return named - set(re.findall(r"(?<![@./])\b[a-z]+\b(?!\.\w)", self.text))

    @cached_property
    def has_private_name(self) -> bool:
        return bool(_PRIVATE_HEADING.search(self.name))

    @cached_property
    def is_commentary(self) -> bool:
        """It is about a contract, and so may quote one at length."""
        heading = self.title if self.is_titled_as_instrument else f"{self.title} {self.name}"
        return not self.is_attachment and bool(_COMMENTARY.search(heading))

    @cached_property
    def is_sales_paper(self) -> bool:
        heading = self.title if self.is_titled_as_instrument else f"{self.title} {self.name}"
        binds = self.has_form and re.search(r"\b(?:order|(?<!non )(?<!not )binding)\b", self.title)
        return bool(_SALES.search(heading)) and not (self.is_attachment or binds)

    @cached_property
    def has_form(self) -> bool:
        """It speaks of itself as an instrument does, or is set out in numbered clauses."""
        clauses = sum(bool(re.search(r"\d\.\d", block.number or "")) for block in self.document.blocks)
        introduces = re.search(r"""\((?:the )?["“]?(?:Provider|Supplier|Customer|Vendor|Client)["”]?\)""", self.text)
        return (
            clauses > 1
            or self.is_executed
            or self.joins_itself
            or bool(introduces or _SPEAKS_OF_ITSELF.search(self.text))
        )

    @cached_property
    def is_titled_as_instrument(self) -> bool:
        return self.is_attachment or self._is_headed(_INSTRUMENT) or self._is_headed(_AGREEMENT)

    @cached_property
    def is_instrument(self) -> bool:
        """By its title or its name. A word as loose as "contract" or "terms" needs the form of one too."""
        if self.is_attachment or self._is_headed(_INSTRUMENT):
            return True
        if re.fullmatch(rf"(?:\d+ )?{_INSTRUMENT}(?: (?:\w|[ivx]+|\d+|no|final|draft|signed))*", self.name):
            return True
        # The title of a filed or saved contract is often lost among other lines.
        if self.words.count(" ") > _LONG and len(_SPEAKS_OF_ITSELF.findall(self.text)) > 4:
            return True
        if self.joins_itself:
            return True
        if self._is_headed(_AGREEMENT) or re.search(rf"\b(?:{_INSTRUMENT}|{_AGREEMENT})\b", self.name):
            return self.has_form or (self.is_drafted and not self._is_letter)
        return self._is_headed(_PUBLISHED) and (self.has_form or self.addresses_customers)

    @cached_property
    def is_drafted(self) -> bool:
        """Most of it is duties in whole sentences."""
        body = [block for block in self.document.blocks if block.kind == "paragraph" and block.text != self._heading]
        duties = sum(not block.bullet and bool(_DUTY.search(block.text)) for block in body)
        return 2 * duties > len(body) and not _FIRST_PERSON.search(self.text)

    @cached_property
    def addresses_customers(self) -> bool:
        uses = len(_TO_A_CUSTOMER.findall(self.words))
        return (
            not self._is_letter
            and uses > max(1, self.words.count(" ") / 300)
            and not _FIRST_PERSON.search(_QUESTION_OR_QUOTE.sub("", self.text))
        )

    @cached_property
    def addresses_reader(self) -> bool:
        return len(re.findall(r"\byour?\b", self.words)) > max(2, self.words.count(" ") / 100)

    @cached_property
    def is_whole_agreement(self) -> bool:
        """Not an order, an exhibit or a letter under one."""
        return self._is_headed(r"(?:agreement|(?:sub)?contract|terms|conditions)") and not self.is_attachment

    @cached_property
    def proper_names(self) -> set[str]:
        """Words of its title or name that it always spells with a capital."""
        capitalised = set(re.findall(r"\b[A-Z][a-z]{2,}\b", self.text.removeprefix(self._heading)))
        lower = set(re.findall(r"\b[a-z]+\b", self.text))
        return {word.lower() for word in capitalised if word.lower() in f"{self.title} {self.name}"} - lower

    def is_sellers_voice(self, seller: str) -> bool:
        """A buyer's deck about the seller names it too, but calls it "they"."""
        reported = rf"(?:ask|asked|tell|told|choose|chose) {seller}|{seller} (?:said|says|told|promised|claims|quoted)"
        about = re.search(rf"\b(?:they|their|{reported})\b", self.words)
        return not about or self.addresses_customers

    def _is_headed(self, kind: str) -> bool:
        """The title's main noun is of that kind: "Norvik Order Form No. 2", but not "Order form problems"."""
        heading = re.sub(r"(?<=\w)[-/](?=\w)", " ", self._heading.casefold())
        parts = [_SEGMENT.split(heading)[0], *re.split(r"[:|–—]| - ", heading)[1:]]
        label = r"(?: (?:\w{1,3}|\w*\d\w*|one|two|three|four))*"
        return any(re.search(rf"\b{kind}{label}$", plain(part)) for part in parts) or bool(
            re.match(rf"{kind} (?:of|for|to|under|on)\b|{kind}$", self.title)
        )
