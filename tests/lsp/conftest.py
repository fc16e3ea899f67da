"""An editor for the tests: pygls's client, talking to `rulerun lsp` in a process of its own."""

import asyncio
import re
import sys
from pathlib import Path

import pytest
from lsprotocol import types as lsp
from pygls.lsp.client import LanguageClient

from authoring.drafts import write_game

PATIENCE = 60  # seconds, after which an answer is taken never to come


def units(text):
    return len(text.encode("utf-16-le")) // 2


class Editor:
    """Counts columns by itself, so that a mistake in the server's counting cannot cancel out."""

    def __init__(self, root):
        self.loop = asyncio.new_event_loop()
        self.texts, self.versions, self.published = {}, {}, []
        self.wait(self._start(root))

    def wait(self, awaitable):
        return self.loop.run_until_complete(asyncio.wait_for(awaitable, PATIENCE))

    async def _start(self, root):
        self.client = client = LanguageClient("tests", "1")
        client.feature(lsp.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)(lambda params: self.published.append(params))
        await client.start_io(sys.executable, "-m", "rulerun", "lsp", "--stdio")
        can = lsp.ClientCapabilities(
            general=lsp.GeneralClientCapabilities(position_encodings=["utf-8", "utf-16"]),
            text_document=lsp.TextDocumentClientCapabilities(
                hover=lsp.HoverClientCapabilities(content_format=[lsp.MarkupKind.Markdown]),
                completion=lsp.CompletionClientCapabilities(
                    completion_item=lsp.ClientCompletionItemOptions(snippet_support=True)
                ),
            ),
        )
        self.server = (await client.initialize_async(lsp.InitializeParams(can, root_uri=root.as_uri()))).capabilities
        client.initialized(lsp.InitializedParams())

    def leave(self):
        """Gives the server's exit status and all that it wrote to standard error."""

        async def leaving():
            process = self.client._server
            await self.client.shutdown_async(None)
            self.client.exit(None)
            said = await process.stderr.read()
            await process.wait()
            await self.client.stop()
            return process.returncode, said.decode()

        try:
            return self.wait(leaving())
        finally:
            self.loop.close()

    def type(self, file, text):
        """Opens the file or edits it, and gives its URI and the position of the ‸."""
        uri, lines = file.as_uri() if isinstance(file, Path) else file, re.split("\r\n|\r|\n", text.partition("‸")[0])
        self.versions[uri] = version = self.versions.get(uri, 0) + 1
        was_open, self.texts[uri] = uri in self.texts, text.replace("‸", "")
        if was_open:
            change = lsp.TextDocumentContentChangeWholeDocument(self.texts[uri])
            document = lsp.VersionedTextDocumentIdentifier(version=version, uri=uri)
            self.client.text_document_did_change(lsp.DidChangeTextDocumentParams(document, [change]))
        else:
            item = lsp.TextDocumentItem(uri, "yaml", version, self.texts[uri])
            self.client.text_document_did_open(lsp.DidOpenTextDocumentParams(item))
        return uri, lsp.Position(len(lines) - 1, units(lines[-1]))

    def close(self, uri):
        del self.texts[uri]
        self.client.text_document_did_close(lsp.DidCloseTextDocumentParams(lsp.TextDocumentIdentifier(uri)))

    def ask(self, method, uri, **more):
        async def asking():
            params = lsp.METHOD_TO_TYPES[method][2](text_document=lsp.TextDocumentIdentifier(uri), **more)
            return await self.client.protocol.send_request_async(method, params)

        return self.wait(asking())

    def faults(self, uri):
        """The next that are published for a file."""

        async def arrival():
            while not (found := [one for one in self.published if one.uri == uri]):
                await asyncio.sleep(0.01)
            self.published.remove(found[0])
            return list(found[0].diagnostics)

        return self.wait(arrival())

    def around(self, text, stretch):
        """What stands before a range, in it and after it."""
        starts = [0, *(found.end() for found in re.finditer("\r\n|\r|\n", text))]
        start, end = (2 * (units(text[: starts[one.line]]) + one.character) for one in (stretch.start, stretch.end))
        coded = text.encode("utf-16-le")
        return [part.decode("utf-16-le") for part in (coded[:start], coded[start:end], coded[end:])]

    def edited(self, uri, edit):
        before, _, after = self.around(self.texts[uri], edit.range)
        return before + edit.new_text + after


@pytest.fixture(scope="module")
def running_editor(tmp_path_factory):
    write_game(root := tmp_path_factory.mktemp("root"))
    editor = Editor(root)
    yield editor
    assert editor.leave() == (0, "")


@pytest.fixture
def editor(running_editor):
    yield running_editor
    for uri in list(running_editor.texts):
        running_editor.close(uri)


@pytest.fixture
def folder(tmp_path):
    """Its name has to be percent-encoded."""
    write_game(made := tmp_path / "our gämes #1 100%")
    return made
