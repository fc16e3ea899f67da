"""Turns what `authoring` finds into the protocol's messages, whose columns count in UTF-16."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence

from lsprotocol import types as lsp

from rulerun.authoring.analysis import Fault, Location
from rulerun.authoring.colours import Span
from rulerun.authoring.completion import Completion
from rulerun.authoring.hover import Hover
from rulerun.authoring.text_edits import Lines
from rulerun.lsp.documents import Documents

# Only the protocol's own token types, which every colour theme knows.
TOKEN_TYPES = {
    "keyword": "keyword",
    "operator": "operator",
    "number": "number",
    "text": "string",
    "comment": "comment",
    "type": "type",
    "action": "function",
    "value": "method",
    "option": "macro",
    "state": "property",
    "variable": "variable",
    "thing": "class",
    "word": "enumMember",
}
_KINDS = {
    "key": lsp.CompletionItemKind.Property,
    "path": lsp.CompletionItemKind.Reference,
    "file": lsp.CompletionItemKind.File,
    "keyword": lsp.CompletionItemKind.Keyword,
    "type": lsp.CompletionItemKind.TypeParameter,
    "action": lsp.CompletionItemKind.Function,
    "value": lsp.CompletionItemKind.Method,
    "option": lsp.CompletionItemKind.Constant,
    "state": lsp.CompletionItemKind.Field,
    "variable": lsp.CompletionItemKind.Variable,
    "thing": lsp.CompletionItemKind.Class,
    "word": lsp.CompletionItemKind.EnumMember,
}
_SEVERITIES = {"error": lsp.DiagnosticSeverity.Error, "warning": lsp.DiagnosticSeverity.Warning}


def range_of(lines: Lines, start: int, end: int) -> lsp.Range:
    return lsp.Range(lsp.Position(*lines.utf16_position(start)), lsp.Position(*lines.utf16_position(end)))


def location_of(documents: Documents, location: Location) -> lsp.Location:
    return lsp.Location(documents.uri_of(location.path), range_of(Lines(location.text), location.start, location.end))


def diagnostic_of(documents: Documents, lines: Lines, fault: Fault) -> lsp.Diagnostic:
    origins = [location_of(documents, fault.origin)] if fault.origin else []
    return lsp.Diagnostic(
        range=range_of(lines, fault.start, fault.end),
        message="\n".join([fault.message, *fault.notes]),
        severity=_SEVERITIES[fault.severity],
        code=fault.code,
        source="rulerun",
        related_information=[lsp.DiagnosticRelatedInformation(one, "the fault is here") for one in origins] or None,
    )


def actions_of(documents: Documents, uri: str, lines: Lines, fault: Fault) -> list[lsp.CodeAction]:
    return [
        lsp.CodeAction(
            title=cure.title,
            kind=lsp.CodeActionKind.QuickFix,
            diagnostics=[diagnostic_of(documents, lines, fault)],
            is_preferred=len(fault.cures) == 1,
            edit=lsp.WorkspaceEdit(
                changes={uri: [lsp.TextEdit(range_of(lines, one.start, one.end), one.text) for one in cure.edits]}
            ),
        )
        for cure in fault.cures
    ]


def items_of(text: str, lines: Lines, completions: Sequence[Completion], snippets: bool) -> list[lsp.CompletionItem]:
    """With `snippets`, a call comes with a blank for each parameter.

    Editors drop or reorder what does not start as the typed word does, so each `filter_text` is made to.
    """
    items = []
    for index, one in enumerate(completions):
        blanks = [f"${{{number}:{name}}}" for number, name in enumerate(one.parameters, 1) if snippets]
        typed = text[one.start : one.end]
        insert = f"{one.insert}{', '.join(blanks)})" if blanks else one.insert
        items.append(
            lsp.CompletionItem(
                label=one.label,
                kind=_KINDS[one.sort],
                detail=one.signature or None,
                documentation=one.about or None,
                sort_text=f"{index:05}",
                filter_text=one.label if one.label.startswith(typed) else f"{typed} {one.label}",
                insert_text_format=lsp.InsertTextFormat.Snippet if blanks else None,
                text_edit=lsp.TextEdit(range_of(lines, one.start, one.end), insert),
            )
        )
    return items


def hover_of(lines: Lines, hover: Hover, markdown: bool) -> lsp.Hover:
    """An `about` may come from a stranger, so it can make no link and fetch no picture."""
    if markdown:
        about = re.sub(r"[\\\[\]<>*&#|~]|(?<!\w)_|`(?=`)", r"\\\g<0>", hover.about)
        content = lsp.MarkupContent(lsp.MarkupKind.Markdown, f"```\n{' '.join(hover.signature.split())}\n```\n{about}")
    else:
        content = lsp.MarkupContent(lsp.MarkupKind.PlainText, f"{hover.signature}\n\n{hover.about}".strip())
    return lsp.Hover(content, range_of(lines, hover.start, hover.end))


def tokens_of(lines: Lines, spans: Iterable[Span]) -> lsp.SemanticTokens:
    """Five numbers for each, of which the line and the column count from the one before."""
    data: list[int] = []
    sorts, last_line, last_column = list(TOKEN_TYPES), 0, 0
    for span in spans:
        (line, column), (_, end) = lines.utf16_position(span.start), lines.utf16_position(span.end)
        data += [line - last_line, column - last_column * (line == last_line), end - column, sorts.index(span.sort), 0]
        last_line, last_column = line, column
    return lsp.SemanticTokens(data)
