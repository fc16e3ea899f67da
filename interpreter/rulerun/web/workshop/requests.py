"""Answers the workshop's requests. Each carries its draft, so the server keeps nothing that a restart could lose."""

from __future__ import annotations

import base64
import re
from collections.abc import Callable
from dataclasses import asdict

from rulerun.authoring import forms
from rulerun.ruleset.diagnostics import printable
from rulerun.web.catalogue import Catalogue, CatalogueItem, Selection
from rulerun.web.client_messages import ClientMessage
from rulerun.web.limits import Refused
from rulerun.web.tables.open_tables import OpenTables
from rulerun.web.view_json import Json
from rulerun.web.workshop import replies
from rulerun.web.workshop.drafts import Drafts
from rulerun.web.workshop.jobs.requests import JobRequests
from rulerun.web.workshop.rule_files import RuleFiles, check_length, decode, tidied
from rulerun.web.workshop.starters import empty_rule, files_that_edit, renamed, unused_title


class Workshop:
    def __init__(self, open_tables: OpenTables, catalogue: Catalogue) -> None:
        self._open_tables, self._catalogue = open_tables, catalogue
        self._drafts, self._files = Drafts(catalogue), RuleFiles(catalogue.folder)
        self.jobs, run = JobRequests(self._drafts.bundle), self._drafts.run
        self.requests: dict[str, Callable[[ClientMessage], Json]] = {
            "check": lambda message: run(message, replies.check),
            "edit": lambda message: {"text": check_length(run(message, replies.edited, message.need("edit", dict)))},
            "entry": lambda message: run(message, forms.form_of_entry, message.need("path", str)),
            "choices": lambda message: run(message, forms.choices_for, message.need("pick", dict)),
            "complete": lambda message: run(message, replies.completions, message.need("offset", int)),
            "hover": lambda message: run(message, replies.hovering, message.need("offset", int)),
            "folder": self._folder,
            "new": self._new,
            "copy": self._copy,
            "open": lambda message: asdict(self._files.open(message.need("name", str))),
            "receive": self._receive,
            "save": self._save,
            **self.jobs.requests,
        }

    def close(self) -> None:
        self.jobs.close()
        self._drafts.close()

    def _folder(self, message: ClientMessage) -> Json:
        """The page asks this again and again, to learn of changes on the disk."""
        folder, name = self._files.folder, message.maybe("file", str)
        return {
            "id": self._catalogue.folder_id,
            "path": printable(str(folder)),
            "edition": self._catalogue.edition(),
            "version": name and self._files.version(name),
        }

    def _item(self, key: str) -> CatalogueItem:
        if item := self._catalogue.items().get(key):
            return item
        raise Refused("not-offered", "That ruleset is not one that the lobby offers.", 404)

    def _new(self, message: ClientMessage) -> Json:
        """An empty house rule. To change a rule that is the host's own, it gives the `file` that has it instead."""
        selection, path = self._selection(message), message.maybe("change", str)
        game, house_rules = self._item(selection.game), [self._item(key) for key in selection.house_rules]
        if path:
            editors = self._catalogue.keys_of(files_that_edit(self._catalogue.rules(selection).document, path))
            house_rules = [item for item in house_rules if item.key in editors]
            last = [game, *house_rules][-1]
            if last.key in editors and (name := self._catalogue.file_name(last)):
                return {"file": name, "game": game.key}
        title = unused_title("My house rule", self._catalogue.items().values())
        text = empty_rule(title, game, house_rules, self._files.folder)
        return {"name": self._files.free_name(title), "text": text, "game": game.key}

    def _selection(self, message: ClientMessage) -> Selection:
        if not (table := message.maybe("table", str)):
            return Selection(message.need("game", str), tuple(message.names("house_rules")))
        roots = self._open_tables.find(table).autosaved.rules.document.bundle.roots
        game, *house_rules = (self._catalogue.keys_of([name]) for name in roots)
        if not game:
            raise Refused("not-offered", "The rules of that game are no longer among those in the lobby.", 404)
        return Selection(game[0], tuple(key for keys in house_rules for key in keys))

    def _copy(self, message: ClientMessage) -> Json:
        item = self._item(message.need("key", str))
        title = unused_title(f"{item.title} (my copy)", self._catalogue.items().values())
        try:
            text = decode(item.path.read_bytes(), printable(item.path.name))
        except OSError as error:
            raise Refused("not-possible", f"{item.title} cannot be read: {error.strerror}.") from None
        return {"name": self._files.free_name(title), "text": renamed(text, title)}

    def _receive(self, message: ClientMessage) -> Json:
        """A friend's file becomes a draft. Nothing is written until it is saved."""
        name = printable(message.need("file", str))[:100]
        try:
            content = base64.b64decode(message.need("content", str), validate=True)
        except ValueError:
            raise Refused("malformed", "'content' must be in base64.") from None
        return {
            "name": self._files.free_name(re.sub(r"(?i)(\.ya?ml|\.txt)+$", "", name)),
            "text": tidied(decode(content, name)),
        }

    def _save(self, message: ClientMessage) -> Json:
        """With a `title`, the file is new and is named after that."""
        text, title = check_length(message.need("text", str)), message.maybe("title", str)
        name = message.need("name", str) if title is None else self._files.free_name(title[:200], text)
        if reference := self._drafts.readable().first_refused(text):
            why = f"This was not saved, since '{printable(reference)}' is not among the files that the lobby offers."
            raise Refused("not-offered", why, 403)
        version = self._files.save(name, text, message.maybe("version", str) if title is None else None)
        keys = self._catalogue.keys_of([str(self._files.folder / name)])
        return {"name": name, "version": version, "key": next(iter(keys), None)}
