"""The table of operations as OpenAPI. The page's types are made from it too."""

import re
from collections.abc import Sequence
from inspect import getdoc
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from redpeg.server.responses import JSON, Error
from redpeg.service.operations.operation import Operation

_Json = dict[str, Any]
_HEADERS = {
    "Idempotency-Key": ("string", "The same on each try of one command, which then counts once."),
    "Game-Version": ("integer", "The version of the view that the player acted on."),
}
_ERRORS = {"4XX": "Refused, and nothing has changed.", "503": "The database did not answer."}


class _Schemas(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def dataclass_schema(self, schema: Any) -> _Json:
        return super().dataclass_schema(schema) | {"additionalProperties": False}


def openapi(operations: Sequence[Operation]) -> _Json:
    shapes = dict.fromkeys([Error, *(s for it in operations for s in (it.body, it.answer))])
    described, named = TypeAdapter.json_schemas(
        [(shape, "validation", TypeAdapter(shape)) for shape in shapes],
        ref_template="#/components/schemas/{model}",
        schema_generator=_Schemas,
    )
    schemas = {shape: schema for (shape, _), schema in described.items()}
    paths: dict[str, _Json] = {}
    for operation in operations:
        paths.setdefault(operation.path, {})[operation.method.lower()] = _entry(operation, schemas)
    return {
        "openapi": "3.1.0",
        "info": {"title": "Redpeg", "version": "1"},
        "paths": paths,
        "components": {
            "schemas": named["$defs"],
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
        },
    }


def _entry(operation: Operation, schemas: dict[Any, _Json]) -> _Json:
    def content(media_type: str, shape: object) -> _Json:
        return {"content": {media_type: {"schema": schemas[shape]}}}

    answer = {"description": "Done.", **content(operation.media_type, operation.answer)}
    errors = {key: {"description": why, **content(JSON, Error)} for key, why in _ERRORS.items()}
    entry: _Json = {
        "operationId": "_".join(re.findall(r"\w+", operation.route.lower())),
        "description": getdoc(operation.work),
        "parameters": _parameters(operation),
        "responses": {"200": answer, **errors},
    }
    if operation.body:
        media_type = "text/plain" if operation.body is bytes else JSON
        entry["requestBody"] = content(media_type, operation.body)
    if "Authorization" in operation.headers:
        entry["security"] = [{"token": []}]
    return entry


def _parameters(operation: Operation) -> list[_Json]:
    types = {"id": "string"} if "{id}" in operation.path else {}
    types |= {
        it.name: "string" if it.annotation is str else "integer" for it in operation.in_address
    }
    parameters = []
    for name, kind in types.items():
        in_path = f"{{{name}}}" in operation.path
        where = {"in": "path" if in_path else "query", "required": in_path}
        parameters.append({"name": name, **where, "schema": {"type": kind}})
    return parameters + [
        {"name": name, "in": "header", "schema": {"type": kind}, "description": about}
        for name, (kind, about) in _HEADERS.items()
        if name in operation.headers
    ]
