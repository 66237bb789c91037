"""An email's attachments as documents of their own, and which of them bind."""

import hashlib
from collections.abc import Sequence

from redhibit._errors import InputError
from redhibit._model.document import Attached, Document
from redhibit._read.belonging import is_contract_paper, is_our_working_paper
from redhibit._read.formats import parse_file

MAX_ATTACHMENTS = 50


def read_attachments(email: Document, files: Sequence[Attached], seen: set[str], *, may_bind: bool) -> list[Document]:
    """`seen` holds the hashes of what has been read, and gains those of the attachments."""
    documents = []
    waiting = list(files)
    for count, (name, data) in enumerate(waiting):  # An attached email adds its own attachments to the end.
        if count == MAX_ATTACHMENTS:
            email.warnings.append(f"{email.name}: only its first {MAX_ATTACHMENTS} attachments were read")
            email.unread = True
            break
        if (digest := hashlib.sha256(data).hexdigest()) in seen:
            continue
        seen.add(digest)
        if is_our_working_paper(name, data):
            email.warnings.append(f"{name}: was not read: it is one of Redhibit's own working papers")
            continue
        try:
            document, inner = parse_file(name, data)
        except InputError as error:
            email.warnings.append(f"{name}: the attachment was not read: {str(error).removeprefix(f'{name}: ')}")
            email.unread = True
            continue
        waiting += inner
        documents.append(document)
        if document.informal:
            continue
        is_contract = is_contract_paper(document)
        document.informal = not (may_bind and is_contract)
        if document.informal and (may_bind or is_contract):
            document.warnings.append(
                f"{name}: was read as binding nobody. If it is part of the contract, save it and give it as a file"
            )
    return documents
