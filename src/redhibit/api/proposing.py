"""What `review` and `redline` both do: read the draft as it may go out, mark it up, and write the folder."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from redhibit.analysis import Analysis
from redhibit.api.options import Files, Options, StrPath, encode
from redhibit.api.specs import placed
from redhibit.files.folder import INTERNAL, MANIFEST, TO_PROVIDER, Leftovers, is_among, restore_folder, update_folder
from redhibit.files.limits import read_file
from redhibit.model.marks import Sending
from redhibit.read.marks import Clearing
from redhibit.redlining.drafting import Choice
from redhibit.redlining.proposal import propose
from redhibit.report.review import report_files
from redhibit.specs.draft import read_field
from redhibit.specs.dump import spec_yaml
from redhibit.specs.model import FIELDS, DealSpec, build_spec
from redhibit.specs.settle import load_sound_spec, settle
from redhibit.word.compose import load_reference


class Asks(NamedTuple):
    """The options that shape what goes to the provider."""

    author: str | None
    send_markup: str | Iterable[str] | None
    points: Iterable[str] | None
    skip: Iterable[str]
    fallback: Iterable[str]
    spec: StrPath | None
    reference_doc: StrPath | None
    bundle: bool


class OurRound:
    """Everything is made in memory first, so that a refusal leaves the folder as it was."""

    def __init__(self, files: Files, folder: Path, options: Options, asks: Asks) -> None:
        restore_folder(folder)
        self._folder, self.outgoing = folder, folder / TO_PROVIDER
        self.issues_table = folder / INTERNAL / "issues.docx"
        self._spec = None if asks.spec is None else Path(asks.spec)
        reference = None if asks.reference_doc is None else load_reference(Path(asks.reference_doc))
        self._warnings: tuple[str, ...]
        given, self._warnings = load_sound_spec(self._spec, options.hardware) if self._spec else (None, ())
        choice = Choice.of(options.rules, asks.points, asks.skip, asks.fallback)
        clearing = Clearing(Sending.of(asks.send_markup))
        self._analysis = analysis = options.analyse(files, clearing)
        self.result = options.result(analysis)

        options.tell("Writing")
        if given and self._spec:
            given, dropped = _without_withheld(given, self._spec, analysis, clearing)
            self._warnings += dropped
        self._settled = settle(analysis.facts, given, options.hardware)
        self.proposal = propose(
            analysis, self.result, self._settled.spec, choice, asks.author, clearing.sending, reference, asks.bundle
        )
        self.exhibits = placed(self.proposal.exhibits, self.outgoing / "exhibits")
        others = (Path(path) for path in (asks.spec, asks.reference_doc) if path)
        self._inputs = [*analysis.paths, *options.own_files, *others]

    def spec_warnings(self, apart_from: Iterable[str] = ()) -> tuple[str, ...]:
        return self._warnings + self._settled.messages(apart_from=(*apart_from, *self._warnings))

    def reports(self) -> dict[Path, bytes]:
        internal = self._folder / INTERNAL
        files = {internal / name: data for name, data in report_files(self.result, self.proposal.exhibits).items()}
        if not is_among(internal / "deal.yaml", [self._spec] if self._spec else []):
            files[internal / "deal.yaml"] = encode(spec_yaml(self._settled.spec, self._analysis.facts, self._settled))
        return files

    def write(self, reports: Mapping[Path, bytes], *, force: bool) -> Leftovers:
        contents = {**reports, self.issues_table: self.proposal.issues_table}
        contents |= {self.outgoing / draft.filename: draft.content for draft in self.proposal.drafts}
        contents |= {self.outgoing / "exhibits" / each.filename: each.content for each in self.proposal.exhibits}
        manifest = self._folder / INTERNAL / MANIFEST
        return update_folder(
            self._folder, contents, manifest=manifest, exhibits=self.outgoing, inputs=self._inputs, force=force
        )


def _without_withheld(
    given: DealSpec, path: Path, analysis: Analysis, clearing: Clearing
) -> tuple[DealSpec, tuple[str, ...]]:
    """An earlier run may have filled the spec from markup that is now withheld. Gives the rest, and a warning for each.

    Such a value still has the comment that cites the draft, and is what the draft says only with that markup.
    """

    cited, section = [], ""
    for line in read_file(path).decode("utf-8", "replace").splitlines() if clearing.notes else ():
        section = line.partition(":")[0] if line[:1].isalpha() else section
        if (entry := re.match(r"\s+(\w+):.*\s# From ", line)) and f"{section}.{entry[1]}" in FIELDS:
            cited.append(FIELDS[f"{section}.{entry[1]}"])
    if not cited:
        return given, ()
    now, marked = analysis.facts, analysis.of_other_text(clearing.as_given).facts
    dropped = [f.path for f in cited if read_field(f, marked).value == f.value(given) != read_field(f, now).value]
    warnings = tuple(
        f"{path}: {field} was not used, as it was read from markup that is not being sent. To use it all the same, "
        "delete the comment beside it"
        for field in dropped
    )
    return build_spec({name: field.value(given) for name, field in FIELDS.items() if name not in dropped}), warnings
