"""Prints the operations as JSON Schema, from which `npm run types` makes the page's types."""

import json
from typing import Any

from redpeg.server.openapi import openapi
from redpeg.server.operations import operation as server_operations
from redpeg.service.operations import all_operations

Json = dict[str, Any]


def _object(properties: Json, required: list[str] | None = None) -> Json:
    needed = list(properties) if required is None else required
    return {"type": "object", "properties": properties, "required": needed}


def _route(entry: Json, shapes: Json) -> Json:
    """What the page gives, in the body or the address, and what it gets."""
    [answer] = entry["responses"]["200"]["content"].values()
    sent = entry.get("requestBody", {"content": {}})["content"]
    if "text/plain" in sent:
        return _object({"given": {"tsType": "Blob"}, "answer": answer["schema"]})
    body = shapes[sent["application/json"]["schema"]["$ref"].split("/")[-1]] if sent else {}
    address = {it["name"]: it["schema"] for it in entry["parameters"] if it["in"] != "header"}
    given = _object(address | body.get("properties", {}), body.get("required", []))
    return _object({"given": given, "answer": answer["schema"]})


if __name__ == "__main__":
    described = openapi([*all_operations(), *server_operations])
    shapes = described["components"]["schemas"]
    routes = {
        f"{method.upper()} {path}": _route(entry, shapes)
        for path, entries in described["paths"].items()
        for method, entry in entries.items()
    }
    schema = {"title": "Routes", **_object(routes), "$defs": shapes}
    print(json.dumps(schema).replace("#/components/schemas/", "#/$defs/"))
