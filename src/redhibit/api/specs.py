"""Working on a deal spec: spec and exhibits."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from redhibit.analysis import (
    Files,
    OnProgress,
    Roles,
    StrPath,
    as_paths,
    open_library,
    read_deal,
)
from redhibit.api.output import ExhibitFile, encode, open_reference, placed
from redhibit.files import locked, write_files
from redhibit.files.folder import MANIFEST, guard_output, restore_folder, update_folder


@dataclass(frozen=True, slots=True)
class SpecFile:
    path: Path
    warnings: tuple[str, ...]


def spec(
    files: Files,
    *,
    out: StrPath,
    informal: Files = (),
    roles: Roles | None = None,
    bom: StrPath | None = None,
    library: StrPath | None = None,
    catalogue: StrPath | None = None,
    provider: str | None = None,
    customer: str | None = None,
    force: bool = False,
    on_progress: OnProgress | None = None,
) -> SpecFile:
    """Write a deal spec filled from what the documents say. The values of a bill of materials, `bom`, win."""
    from redhibit.specs.bom import read_bom
    from redhibit.specs.catalogue import load_catalogue
    from redhibit.specs.dump import spec_yaml
    from redhibit.specs.settle import settle

    hardware = load_catalogue(*as_paths(catalogue or ()))
    parts = None if bom is None else read_bom(Path(bom))
    reading = read_deal(files, informal, open_library(library), provider, customer, on_progress, roles=roles)
    facts = reading.facts()
    settled = settle(facts, parts.spec if parts else None, hardware)
    path, data = Path(out), encode(spec_yaml(settled.spec, facts, settled, parts))
    with locked(path):
        guard_output(path, data, inputs=reading.paths + as_paths(bom or ()) + as_paths(catalogue or ()), force=force)
        write_files({path: data})
    return SpecFile(path, (*reading.deal.warnings, *(parts.messages(facts) if parts else ()), *settled.messages()))


def exhibits(
    spec: StrPath,
    *,
    out: StrPath,
    reference_doc: StrPath | None = None,
    catalogue: StrPath | None = None,
    bundle: bool = False,
    force: bool = False,
    on_warning: Callable[[str], None] | None = None,
) -> tuple[ExhibitFile, ...]:
    """Write one Word document for each attachment, from a deal spec. With `bundle`, all share one document."""
    from redhibit.exhibiting import EXHIBIT_IDS, write_exhibits
    from redhibit.specs.catalogue import load_catalogue
    from redhibit.specs.settle import load_sound_spec

    folder = Path(out)
    restore_folder(folder)
    reference, reference_paths = open_reference(reference_doc)
    deal_spec, warnings = load_sound_spec(Path(spec), load_catalogue(*as_paths(catalogue or ())))
    if on_warning:
        for warning in warnings:
            on_warning(warning)
    written = write_exhibits(deal_spec, EXHIBIT_IDS, reference=reference, bundle=bundle)
    contents = {folder / exhibit.filename: exhibit.content for exhibit in written}
    update_folder(
        folder,
        contents,
        manifest=folder / MANIFEST,
        exhibits=folder,
        inputs=[Path(spec), *reference_paths],
        force=force,
    )
    if on_warning:
        for path in sorted(set(folder.glob("[!~.]*.docx")) - contents.keys()):
            on_warning(f"{path}: is not one of these exhibits, and was left in place. Check it before you send it")
    return placed(written, folder)
