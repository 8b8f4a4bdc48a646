"""A workbook's zip archive and the XML in it, read at a cost that follows their size."""

import io
import zipfile
from collections.abc import Iterator, Mapping
from xml.etree.ElementTree import Element, TreeBuilder, tostring
from xml.parsers import expat

from battle_domain.errors import DeckFileError
from battle_domain.limits import MAX_FILE_BYTES, MAX_WORKBOOK_ELEMENTS, MAX_WORKBOOK_PARTS

DECLARATION = b'<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'


class Archive:
    """The files of a zip archive, which the formats call parts."""

    def __init__(self, content: bytes) -> None:
        """Unpack the archive, never taking more memory than it says it needs."""
        self.parts: dict[str, bytes] = {}
        self.elements = 0
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            entries = archive.infolist()
            check_limit(len(entries), MAX_WORKBOOK_PARTS)
            if sum(entry.file_size for entry in entries) > MAX_FILE_BYTES:
                raise DeckFileError("workbook_too_large")
            for entry in entries:
                # zipfile cannot bound the other methods, and no spreadsheet uses them.
                if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    raise DeckFileError("not_xlsx")
                with archive.open(entry) as part:
                    self.parts[entry.filename] = part.read(entry.file_size)

    def count_elements(self, more: int) -> None:
        self.elements += more
        check_limit(self.elements, MAX_WORKBOOK_ELEMENTS)

    def parse(self, name: str, most_elements: int = MAX_WORKBOOK_ELEMENTS) -> Element:
        """Parse a part. Tags keep their prefixes, so that it can be written back as it was."""
        xml = self.parts[name]
        elements = xml.count(b"<") - xml.count(b"</")
        check_limit(elements, most_elements)
        self.count_elements(elements)
        builder, parser = TreeBuilder(), expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = builder.start, builder.end
        parser.CharacterDataHandler = builder.data
        parser.StartDoctypeDeclHandler = refuse_doctype
        parser.Parse(xml, True)
        return builder.close()

    def repack(self, replaced: Mapping[str, Element | None]) -> bytes:
        """Return the archive with some parts replaced, or left out where they are None."""
        file = io.BytesIO()
        with zipfile.ZipFile(file, "w") as archive:
            for name, part in self.parts.items():
                if name in replaced:
                    if (root := replaced[name]) is None:
                        continue
                    part = DECLARATION + tostring(root, "unicode").encode()
                # OpenDocument wants this one part uncompressed.
                method = zipfile.ZIP_STORED if name == "mimetype" else zipfile.ZIP_DEFLATED
                archive.writestr(zipfile.ZipInfo(name), part, method)
        return file.getvalue()


def check_limit(count: int, limit: int) -> None:
    if count > limit:
        raise DeckFileError("workbook_too_complex")


def refuse_doctype(*_: object) -> None:
    """No spreadsheet writes a DOCTYPE, and its entities can expand to fill the memory."""
    raise DeckFileError("not_xlsx")


def local_name(name: str) -> str:
    return name.rpartition(":")[2]


def children(parent: Element, *path: str) -> Iterator[Element]:
    """Yield the elements at the end of a path of tags, whatever their prefixes."""
    for element in parent:
        if local_name(element.tag) == path[0]:
            yield from children(element, *path[1:]) if path[1:] else (element,)


def child(parent: Element, *path: str) -> Element | None:
    return next(children(parent, *path), None)
