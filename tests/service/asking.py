"""Asking for an operation in this process, as the site's page does."""

import json
from urllib.parse import parse_qsl

from redpeg.service import InlineWorkers, MemoryStore, Service
from redpeg.service.operations import all_operations
from redpeg.service.operations.call import Call


def new_service(store=None):
    return Service(store or MemoryStore(), InlineWorkers())


async def ask(service, route, token=None, /, *, headers=None, raw=None, **body):
    """`ask(service, "POST /api/fleets", rules="salvo")` gives the answer, or raises."""
    method, address = route.split()
    path, _, query = address.partition("?")
    headers = (headers or {}) | ({"authorization": f"Bearer {token}"} if token else {})
    for operation in all_operations():
        if (parts := operation.match(method, path)) is not None:
            given = dict(parse_qsl(query)) | parts
            return await operation.perform(
                Call(service, headers), given, json.dumps(body).encode() if raw is None else raw
            )
    raise LookupError(route)
