"""Tables and text in HTML, Markdown and Foundry VTT's notation."""

import re
from html.parser import HTMLParser
from itertools import pairwise

from markdown_it import MarkdownIt

from rules.content.importers.files import MAX_COLUMNS, Cells, TableParseError, normalise_whitespace

BLOCK_TAGS = {"br", "hr", "p", "div", "ul", "ol", "li", "blockquote", "table", "tr", "td", "th"}
HEADING_TAGS = {"h1", "h2", "h3", "h4", "h5", "h6", "caption"}
INLINE_TAGS = {"a", "b", "i", "u", "s", "em", "strong", "span", "sup", "sub", "img", "code", "font"}
KNOWN_TAG = re.compile(
    rf"</?(?:{'|'.join(BLOCK_TAGS | HEADING_TAGS | INLINE_TAGS)})\b[^<>]*>", re.I
)
ENTITY = re.compile(r"&(?:\w+|#\w+);")
# @UUID[…]{label}, and [[/roll 1d6 # flavour]] with or without a {label}.
FOUNDRY_LINK = re.compile(r"@\w+\[[^\]]*\]\{([^}]*)\}")
FOUNDRY_ROLL = re.compile(
    r"\[\[(?:/\w+ +)?((?:\[[^\[\]]*\]|[^\[\]#])*)(?:#[^\]]*)?\]\](?:\{([^}]*)\})?"
)
# Obsidian puts a block's id on the line below it.
BLOCK_ID = re.compile(r"(?m)^\^[\w-]+[ \t]*$")
MORE_THAN_ONE_TABLE = "There is more than one table here. Import one at a time."


class _TextParser(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        _TextParser.handle_endtag(self, tag)

    def handle_endtag(self, tag: str) -> None:
        if tag in BLOCK_TAGS or tag in HEADING_TAGS:
            self.pieces.append(" ")

    def handle_data(self, data: str) -> None:
        self.pieces.append(data)


def strip_markup(text: str) -> str:
    """Remove HTML and Foundry's links and inline rolls. Text such as “<name>” stays."""
    text = FOUNDRY_LINK.sub(r"\1", text)
    text = FOUNDRY_ROLL.sub(_format_inline_roll, text)
    if KNOWN_TAG.search(text) or ENTITY.search(text):
        parser = _TextParser()
        parser.feed(text)
        parser.close()
        text = "".join(parser.pieces)
    return normalise_whitespace(text)


def _format_inline_roll(match: re.Match[str]) -> str:
    """Format an inline roll as its label, followed by the dice unless the label has them."""
    formula, label = match[1].strip(), match[2]
    if not label:
        return formula
    return label if formula.casefold() in label.casefold() else f"{label} ({formula})"


class _TableParser(_TextParser):
    """Collects rows of cells, and the headings above them as rows of one cell."""

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[Cells] = []
        self.table_count = 0
        self._open_tag = ""
        self._spans = (1, 1)
        # For each column, the value of a cell that spans down, and how many rows it has left.
        self._spanning: dict[int, tuple[str, int]] = {}

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.table_count += tag == "table"
        is_title = tag == "caption" or (tag in HEADING_TAGS and not self.table_count)
        if tag in ("tr", "td", "th") or is_title:
            self._close_cell()
        if tag == "tr" or is_title:
            self.rows.append(Cells(self.getpos()[0], []))
        if self.rows and (tag in ("td", "th") or is_title):
            self._open_tag, self.pieces = tag, []
            spans = (dict(attrs).get(name) or "1" for name in ("rowspan", "colspan"))
            row_span, column_span = (int(span[:4]) if span.isdecimal() else 1 for span in spans)
            self._spans = row_span, min(column_span, MAX_COLUMNS)
        super().handle_starttag(tag, attrs)

    def handle_endtag(self, tag: str) -> None:
        if tag in (self._open_tag, "tr", "table"):
            self._close_cell()
        if tag == "tr" and self.rows:
            self._add_spanning_cells()
        super().handle_endtag(tag)

    def _close_cell(self) -> None:
        if self._open_tag:
            self._add_spanning_cells()
            values, text = self.rows[-1].values, normalise_whitespace("".join(self.pieces))
            self._spanning[len(values)] = text, self._spans[0] - 1
            values += [text] + [""] * (self._spans[1] - 1)
            self._open_tag = ""

    def _add_spanning_cells(self) -> None:
        row = self.rows[-1]
        while (span := self._spanning.get(column := len(row.values))) and span[1] > 0:
            self._spanning[column] = span[0], span[1] - 1
            row = self.rows[-1] = Cells(row.line, row.values, row.merged_columns | {column})
            row.values.append(span[0])


def read_html_table(text: str) -> list[Cells]:
    """Return the rows of the table in `text`, or none if it has no table."""
    if not re.search(r"<table\b", text, re.IGNORECASE):
        return []
    parser = _TableParser()
    parser.feed(text)
    if parser.table_count > 1:
        raise TableParseError(MORE_THAN_ONE_TABLE)
    return [row for row in parser.rows if any(row.values)]


def read_markdown_table(text: str) -> list[Cells]:
    """Return the headings as one-cell rows, then the table's rows, or [] if there is no table."""
    grid: list[Cells] = []
    tokens = MarkdownIt().enable("table").parse(BLOCK_ID.sub("", text)) if "|" in text else []
    table_count = 0
    for token, inline in pairwise(tokens):
        table_count += token.type == "table_open"
        precedes_table = token.type in ("heading_open", "paragraph_open") and not table_count
        if token.type == "tr_open" or precedes_table:
            grid.append(Cells((token.map or [0])[0] + 1, []))
        if token.type in ("th_open", "td_open") or precedes_table:
            pieces = (
                " " if child.type.endswith("break") else child.content
                for child in inline.children or ()
            )
            grid[-1].values.append(strip_markup("".join(pieces)))
    if table_count > 1:
        raise TableParseError(MORE_THAN_ONE_TABLE)
    return [row for row in grid if any(row.values)] if table_count else []
