"""Whose paper each file is. A file is contract only on evidence, since a buyer's note must never go out as one."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import PurePath

from redhibit.errors import InputError
from redhibit.library import Library
from redhibit.model.document import Role
from redhibit.packet.gathering import Paper
from redhibit.packet.sides import Sides
from redhibit.packet.signs import SHEETS, Signs, plain
from redhibit.packet.versions import superseded
from redhibit.read.suitability import is_about_computing
from redhibit.vocabulary import Words

Verdicts = dict[Paper, tuple[Role, str]]
"""The reason is empty for a paper that is read."""

_REASONS: dict[Role, str] = {
    "own": "it reads as your side's own paper",
    "third-party": "it is another company's paper",
    "superseded": "it is an earlier version",
    "output": "it is one of Redhibit's own working papers",
    "unknown": "nothing marks it as a paper of this deal",
}
_OTHER_DEAL = Words(r"\b<other-deal>\b")
_PRIVATE_SUBJECT = Words(r"\b<private-subject>\b")
_OPENING = 1500
"""Characters."""


class Sorter:
    def __init__(
        self,
        papers: Sequence[Paper],
        library: Library,
        names: tuple[str | None, str | None],
        came_as: Mapping[str, str],
    ) -> None:
        """`names` are the provider's and the customer's, if the user gave them."""
        self._papers, self._library, self._names = papers, library, names
        self._file_name = {paper: came_as.get(paper.name, paper.name) for paper in papers}
        self._signs = {paper: Signs(paper.document, self._file_name[paper]) for paper in papers}
        self._verdicts: Verdicts = {}

    def sort(self, said: Mapping[Paper, Role]) -> Verdicts:
        """`said` holds the roles that the user gave."""
        for paper in self._papers:
            if role := said.get(paper) or ("output" if paper.is_our_output else None):
                self._give(paper, role)
        files = [paper for paper in self._open() if not paper.carrier and self._may_bind(paper)]
        if len(files) == 1 and sum(not paper.carrier for paper in self._papers) == 1:
            self._give(files[0], "contract")
        for paper in self._open():
            signs = self._signs[paper]
            if paper.document.format != "eml" and (signs.is_private or signs.has_private_name):
                self._give(paper, "own")

        candidates = self._candidates([paper for paper in self._open() if not paper.carrier])
        if not (candidates or self._contract()):
            # Beside a contract, an email's attachment is as likely to be an earlier draft of it.
            candidates = self._candidates([paper for paper in self._open() if paper.carrier])
        if not (candidates or self._contract()):
            left = [p for p in files if p not in self._verdicts and not self._signs[p].is_commentary]
            candidates = left if len(left) == 1 and not self._signs[left[0]].is_sales_paper else []
        for paper in self._of_one_deal(candidates):
            self._give(paper, "contract")
        if not self._contract():
            return {p: self._verdicts.get(p) or self._without_a_contract(p) for p in self._papers}
        if self._open():
            self._place_the_rest()
        self._drop_versions(said)
        return self._verdicts

    def _give(self, paper: Paper, role: Role, reason: str = "") -> None:
        self._verdicts[paper] = role, reason or _REASONS.get(role, "")

    def _open(self) -> list[Paper]:
        return [paper for paper in self._papers if paper not in self._verdicts]

    def _contract(self) -> list[Paper]:
        return [paper for paper, (role, _) in self._verdicts.items() if role == "contract"]

    def _may_bind(self, paper: Paper) -> bool:
        return not (paper.given_as_informal or paper.document.informal)

    def _without_a_contract(self, paper: Paper) -> tuple[Role, str]:
        is_informal = not self._may_bind(paper) or self._signs[paper].is_sales_paper
        return "unknown", "" if is_informal else _REASONS["unknown"]

    def _candidates(self, papers: Sequence[Paper]) -> list[Paper]:
        signs = ((paper, self._signs[paper]) for paper in papers if self._may_bind(paper))
        return [p for p, s in signs if s.is_instrument and not (s.is_commentary or s.is_sales_paper)]

    def _sides(self, papers: Sequence[Paper]) -> Sides:
        return Sides.of([replace(paper.document, informal=False) for paper in papers], self._library, *self._names)

    def _of_one_deal(self, candidates: Sequence[Paper]) -> list[Paper]:
        """Leaves out a rival's draft, and the seller's contract with another customer."""
        papers = [*self._contract(), *candidates]
        if len(papers) < 2:
            return [*candidates]
        sides = {paper: self._sides([paper]) for paper in papers}

        def clash(one: Paper, other: Paper) -> bool:
            """Each has a company on one side that the other paper never mentions."""
            return any(
                first.is_company
                and second.is_company
                and not first.is_in(self._signs[other].words)
                and not second.is_in(self._signs[one].words)
                for first, second in zip(sides[one].both, sides[other].both, strict=True)
            )

        disputed = [paper for paper in papers if any(clash(paper, other) for other in papers)]
        ranks = {paper: self._claim(paper, sides[paper]) for paper in disputed or papers}
        main = max(ranks, key=ranks.__getitem__)
        strangers = [paper for paper in disputed if clash(main, paper) and paper in candidates]
        if tied := next((paper for paper in strangers if ranks[paper] == ranks[main]), None):
            raise InputError(
                f"{self._file_name[main]} and {self._file_name[tied]}: are between different companies. "
                f'If {self._file_name[tied]} is not of this deal, add --role "{tied.name}=third-party"'
            )
        for paper in strangers:
            self._give(paper, "third-party", f"it is not between the companies of {main.name}")
        for paper in candidates:  # A rival's SLA or order may name no party in due form.
            signs, provider = self._signs[paper], sides[main].provider
            if paper in self._verdicts or not provider.mark or provider.is_in(f"{signs.name} {signs.words}"):
                continue
            others = " ".join(self._signs[other].words for other in papers if other is not paper)
            roles = {word.lower() for words in self._library.party_words.values() for word in words}
            unheard_of = any(name not in others for name in signs.companies - roles)
            if unheard_of or any(sides[stranger].provider.is_in(signs.words) for stranger in strangers):
                self._give(paper, "third-party")
        return [paper for paper in candidates if paper not in self._verdicts]

    def _claim(self, paper: Paper, sides: Sides) -> tuple[int, ...]:
        """How strongly the pile shows this paper's companies to be the deal's."""
        signs = self._signs[paper]
        others = (self._signs[other] for other in self._papers if other is not paper)
        return (
            paper in self._verdicts,
            sum(f" {plain(name)} " in f" {signs.words} " for name in self._names if name),
            not _OTHER_DEAL.search(signs.name),
            is_about_computing(signs.words),
            signs.is_whole_agreement,
            sum(sides.provider.is_in(f"{other.words} {plain(other.document.sender)}") for other in others),
        )

    def _place_the_rest(self) -> None:
        contract = self._contract()
        sides = self._sides(contract)
        text = "\n".join(self._signs[paper].text for paper in contract)
        text = " ".join([text, *(link for paper in contract for link in paper.document.links)]).casefold()
        for paper in self._open():
            if paper.document.format == "eml":
                self._place_email(paper, sides, text)
            elif paper.carrier:
                self._place_attachment(paper, paper.carrier)
            else:
                self._place_file(paper, sides, text)

    def _place_email(self, paper: Paper, sides: Sides, contract: str) -> None:
        signs = self._signs[paper]
        role, organisation = sides.of_sender(paper.document.sender, contract)
        if role == "informal":
            self._give(paper, role)
        elif role == "own":
            self._give(paper, role, "your own side sent it")
        elif signs.is_private or signs.has_private_name or _PRIVATE_SUBJECT.search(signs.title):
            self._give(paper, "own")
        elif role == "unknown" or (paper.given_as_informal and not self._speaks_as(organisation, signs, sides)):
            self._verdicts[paper] = "unknown", ""
        else:
            self._give(paper, "third-party", "the provider did not send it")

    def _speaks_as(self, organisation: str, signs: Signs, sides: Sides) -> bool:
        return organisation in signs.words.replace(" ", "") and not sides.provider.is_in(signs.words)

    def _place_attachment(self, paper: Paper, carrier: Paper) -> None:
        role, reason = self._verdicts[carrier]
        signs = self._signs[paper]
        if reason:
            self._give(paper, role, f"it came with {carrier.name}")
        elif role == "contract" and self._candidates([paper]):
            self._give(paper, "contract")
        else:
            self._verdicts[paper] = "informal" if role == "informal" else "unknown", ""
            if signs.is_instrument or role == "contract":
                paper.document.warnings.append(
                    f"{paper.name}: was read as binding nobody. "
                    f'If it is part of the contract, add --role "{paper.name}=contract"'
                )

    def _place_file(self, paper: Paper, sides: Sides, contract: str) -> None:
        signs = self._signs[paper]
        head = plain(f"{signs.name} {signs.text[:_OPENING]} {' '.join(paper.document.margins)}")
        names_provider = sides.provider.is_in(f"{signs.name} {signs.words}")
        is_pitch = signs.addresses_reader and names_provider and not (signs.addresses_customers or signs.has_form)
        if not self._may_bind(paper) or signs.is_sales_paper or is_pitch:
            if signs.is_commentary and not signs.is_sales_paper and not signs.addresses_customers:
                self._give(paper, "own")
            elif sides.provider.is_in(head) and signs.is_sellers_voice(sides.provider.mark):
                self._give(paper, "informal")
            elif paper.given_as_informal or names_provider or not sides.provider.mark:
                self._verdicts[paper] = "unknown", ""
            else:
                self._give(paper, "third-party", "it does not name the provider")
        elif PurePath(self._file_name[paper]).name.casefold() in contract:
            self._give(paper, "contract")
        elif signs.is_commentary:
            self._give(paper, "own" if paper.document.format not in SHEETS else "unknown")
        elif paper.document.format not in SHEETS and self._is_tied(signs, sides, contract):
            self._give(paper, "contract")
        else:
            self._give(paper, "unknown")

    def _is_tied(self, signs: Signs, sides: Sides, contract: str) -> bool:
        """A paper between the two companies, or one that the seller publishes for its customers."""
        opening = plain(signs.text[:_OPENING])
        if sides.provider.is_in(opening) and sides.customer.is_in(opening):
            return signs.has_form
        if not signs.addresses_customers:
            return False
        # It may go by the name of the product alone, or the seller's name may not have been found.
        shared = (name for name in signs.proper_names if re.search(rf"\b{name}\b", contract))
        return sides.provider.is_in(f"{signs.name} {signs.words}") or (
            any(shared) and (signs.has_form or not sides.provider.mark)
        )

    def _drop_versions(self, said: Mapping[Paper, Role]) -> None:
        contract = {paper.name: paper for paper in self._papers if paper in self._contract()}
        for document, reason in superseded(
            [(self._signs[p], self._file_name[p]) for p in contract.values()], {p.name for p in said}
        ):
            self._give(contract[document.name], "superseded", reason)
        for paper in self._papers:
            carrier = paper.carrier
            if carrier and carrier.name in contract and self._verdicts[carrier][1] and paper not in said:
                self._give(paper, "superseded", f"it came with {carrier.name}")
