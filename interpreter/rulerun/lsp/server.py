"""Answers an editor's requests, and tells it the faults of each open file once the typing pauses."""

from __future__ import annotations

import asyncio
import logging
import sys
from contextlib import suppress
from importlib.metadata import version
from typing import Any

from lsprotocol import types as lsp
from pygls.exceptions import JsonRpcContentModified
from pygls.lsp.server import LanguageServer
from pygls.protocol import LanguageServerProtocol, lsp_method

from rulerun.authoring.analysis import Analysis
from rulerun.authoring.colours import colours
from rulerun.authoring.completion import complete
from rulerun.authoring.definition import definition
from rulerun.authoring.hover import hover
from rulerun.lsp import translation
from rulerun.lsp.documents import Documents, file_of

PAUSE = 0.15  # seconds without an edit, after which files are checked


class _Utf16Protocol(LanguageServerProtocol):
    """pygls would agree to the first way of counting columns that the editor offers. All editors know UTF-16."""

    @lsp_method(lsp.INITIALIZE)
    def lsp_initialize(self, params: lsp.InitializeParams) -> Any:
        if params.capabilities.general:
            params.capabilities.general.position_encodings = [lsp.PositionEncodingKind.Utf16]
        return (yield from super().lsp_initialize(params))


class Server(LanguageServer):
    """It asks for the whole text with each edit, since pygls splits lines where the protocol does not."""

    def __init__(self) -> None:
        whole = lsp.TextDocumentSyncKind.Full
        super().__init__("rulerun", version("rulerun"), text_document_sync_kind=whole, protocol_cls=_Utf16Protocol)
        self.documents = Documents()
        self.was_shut_down = False
        self._published: dict[str, tuple[Analysis, int]] = {}
        self._checking: asyncio.Task[None] | None = None
        self._pause_ends = 0.0

    def can(self, *path: str) -> Any:
        """One of the editor's capabilities, or None."""
        found: Any = self.client_capabilities
        for name in path:
            found = getattr(found, name, None)
        return found

    def check_soon(self, first: str = "") -> None:
        """A further call puts off the check, so a burst of edits costs one."""
        loop = asyncio.get_running_loop()
        if self._checking:
            self._checking.cancel()
        self._pause_ends = loop.time() + PAUSE
        self._checking = loop.create_task(self._check_all(first))

    async def pause(self) -> None:
        while (left := self._pause_ends - asyncio.get_running_loop().time()) > 0:
            await asyncio.sleep(left)

    async def settled(self, uri: str) -> Analysis | None:
        """For what an editor asks by itself after each edit. It is refused if another edit comes first."""
        asked_of = self.documents.open.get(uri)
        await self.pause()
        if self.documents.open.get(uri) is not asked_of:
            raise JsonRpcContentModified
        return self.documents.analyse(uri)

    def at(self, params: Any) -> tuple[Analysis, int] | None:
        analysis = self.documents.analyse(params.text_document.uri)
        position = params.position
        return (analysis, analysis.places.lines.utf16_offset(position.line, position.character)) if analysis else None

    async def _check_all(self, first: str) -> None:
        """Only a file that depends on what has changed has a new analysis."""
        await self.pause()
        others_changed = False
        for uri in sorted(self.documents.open, key=lambda uri: uri != first):
            try:
                if self.publish(uri):
                    others_changed |= uri != first
                    await asyncio.sleep(0.005)  # Edits that have come meanwhile are read, and may cancel the rest.
            except Exception:
                logging.exception("could not check %s", uri)
        if others_changed and self.can("workspace", "semantic_tokens", "refresh_support"):
            self.workspace_semantic_tokens_refresh(None)

    def publish(self, uri: str) -> bool:
        """Whether there was anything new. Nothing is ever sent for other YAML, but to take back what was said."""
        analysis, before = self.documents.analyse(uri), self._published.pop(uri, None)
        if analysis is None:
            if before:
                self.text_document_publish_diagnostics(lsp.PublishDiagnosticsParams(uri, []))
            return before is not None
        self._published[uri] = now = analysis, self.documents.open[uri].version
        if now != before:
            found = [translation.diagnostic_of(self.documents, analysis.places.lines, one) for one in analysis.faults]
            self.text_document_publish_diagnostics(lsp.PublishDiagnosticsParams(uri, found, now[1]))
        return now != before


def _initialized(ls: Server, params: lsp.InitializedParams) -> None:
    roots = [*ls.workspace.folders, ls.workspace.root_uri or ""]
    ls.documents.folder = next(filter(None, map(file_of, roots)), ls.documents.folder)
    if ls.can("workspace", "did_change_watched_files", "dynamic_registration"):
        watched = lsp.DidChangeWatchedFilesRegistrationOptions([lsp.FileSystemWatcher("**/*.{yaml,yml}")])
        registration = lsp.Registration("rule files", lsp.WORKSPACE_DID_CHANGE_WATCHED_FILES, watched)
        ls.client_register_capability(lsp.RegistrationParams([registration]))


def _opened(ls: Server, params: lsp.DidOpenTextDocumentParams) -> None:
    document = params.text_document
    ls.documents.set_text(document.uri, document.text, document.version)
    ls.check_soon(document.uri)


def _changed(ls: Server, params: lsp.DidChangeTextDocumentParams) -> None:
    document = params.text_document
    for change in params.content_changes[-1:]:
        ls.documents.set_text(document.uri, change.text, document.version)
    ls.check_soon(document.uri)


def _closed(ls: Server, params: lsp.DidCloseTextDocumentParams) -> None:
    ls.documents.close(params.text_document.uri)
    ls.publish(params.text_document.uri)
    ls.check_soon()


def _changed_on_disk(ls: Server, params: object) -> None:
    ls.check_soon()


def _shut_down(ls: Server, params: None) -> None:
    ls.was_shut_down = True


def _completion(ls: Server, params: lsp.CompletionParams) -> lsp.CompletionList | None:
    if (spot := ls.at(params)) is None:
        return None
    snippets = bool(ls.can("text_document", "completion", "completion_item", "snippet_support"))
    items = translation.items_of(spot[0].text, spot[0].places.lines, complete(*spot), snippets)
    # An incomplete list is asked for again at each key, so the matching is ours.
    return lsp.CompletionList(True, items)


def _hover(ls: Server, params: lsp.HoverParams) -> lsp.Hover | None:
    if (spot := ls.at(params)) is None or (found := hover(*spot)) is None:
        return None
    markdown = lsp.MarkupKind.Markdown in (ls.can("text_document", "hover", "content_format") or ())
    return translation.hover_of(spot[0].places.lines, found, markdown)


def _definition(ls: Server, params: lsp.DefinitionParams) -> lsp.Location | None:
    found = definition(*spot) if (spot := ls.at(params)) else None
    return translation.location_of(ls.documents, found) if found else None


async def _code_actions(ls: Server, params: lsp.CodeActionParams) -> list[lsp.CodeAction] | None:
    """The cures of all faults on the lines that are asked about, so the cursor need not be on the very word."""
    uri, asked = params.text_document.uri, params.range
    if (analysis := await ls.settled(uri)) is None:
        return None
    lines = analysis.places.lines
    near = [one for one in analysis.faults if asked.start.line <= lines.position(one.start)[0] <= asked.end.line]
    cursor = lines.utf16_offset(asked.start.line, asked.start.character)
    near.sort(key=lambda one: not one.start <= cursor <= one.end)
    return [action for one in near for action in translation.actions_of(ls.documents, uri, lines, one)]


async def _semantic_tokens(ls: Server, params: lsp.SemanticTokensParams) -> lsp.SemanticTokens | None:
    analysis = await ls.settled(params.text_document.uri)
    return translation.tokens_of(analysis.places.lines, colours(analysis)) if analysis else None


def _is_worth_logging(record: logging.LogRecord) -> bool:
    """A request that an edit has overtaken is refused, as the protocol asks, and pygls logs that as a crash."""
    return not (record.exc_info and isinstance(record.exc_info[1], JsonRpcContentModified))


def serve() -> int:
    """Runs until the editor leaves, and gives the exit status that the protocol asks for."""
    logging.getLogger("pygls").setLevel(logging.ERROR)  # It warns of each request that is cancelled too late.
    logging.getLogger("pygls.protocol.json_rpc").addFilter(_is_worth_logging)
    server = Server()
    legend = lsp.SemanticTokensLegend(list(translation.TOKEN_TYPES.values()), [])
    features: list[tuple[str, Any, object]] = [
        (lsp.INITIALIZED, _initialized, None),
        (lsp.SHUTDOWN, _shut_down, None),
        (lsp.TEXT_DOCUMENT_DID_OPEN, _opened, None),
        (lsp.TEXT_DOCUMENT_DID_CHANGE, _changed, None),
        (lsp.TEXT_DOCUMENT_DID_CLOSE, _closed, None),
        (lsp.TEXT_DOCUMENT_DID_SAVE, _changed_on_disk, None),
        (lsp.WORKSPACE_DID_CHANGE_WATCHED_FILES, _changed_on_disk, None),
        (lsp.TEXT_DOCUMENT_COMPLETION, _completion, lsp.CompletionOptions(trigger_characters=[".", "(", "{", "/"])),
        (lsp.TEXT_DOCUMENT_HOVER, _hover, None),
        (lsp.TEXT_DOCUMENT_DEFINITION, _definition, None),
        (lsp.TEXT_DOCUMENT_CODE_ACTION, _code_actions, lsp.CodeActionOptions([lsp.CodeActionKind.QuickFix])),
        (lsp.TEXT_DOCUMENT_SEMANTIC_TOKENS_FULL, _semantic_tokens, legend),
    ]
    for method, handler, options in features:
        server.feature(method, options)(handler)
    # pygls closes the stream that it writes to.
    with open(sys.stdout.fileno(), "wb", closefd=False) as output, suppress(SystemExit):
        server.start_io(stdout=output)
    return 0 if server.was_shut_down else 1
