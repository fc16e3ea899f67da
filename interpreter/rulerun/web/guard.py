"""Turns away requests from other sites, and puts the content security policy on every reply."""

from __future__ import annotations

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from rulerun.web.addresses import Address

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'{socket}; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
)
_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-cache",
}


class OriginGuard:
    def __init__(self, app: ASGIApp, address: Address) -> None:
        self._app, self._address = app, address

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = Headers(scope=scope)
        host, origin = headers.get("host", ""), headers.get("origin")
        ours = self._address.answers_to(host)

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                # Older Safari does not count a page's own WebSocket as 'self'.
                policy = _POLICY.format(socket=f" ws://{host}" if ours and "[" not in host else "")
                MutableHeaders(scope=message).update({**_HEADERS, "Content-Security-Policy": policy})
            await send(message)

        if ours and origin in (None, f"http://{host}"):
            await self._app(scope, receive, send_guarded)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            why = "Other sites may not use this server." if ours else "Use the address that `rulerun serve` printed."
            await PlainTextResponse(why, 403)(scope, receive, send_guarded)
