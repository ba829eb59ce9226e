"""What FastAPI cannot work out for /openapi.json: our errors, and the headers that we read."""

from typing import Any

from fastapi import FastAPI

SEATED: dict[str, Any] = {
    "security": [{"token": []}],
    "parameters": [{"name": "id", "in": "path", "required": True, "schema": {"type": "string"}}],
}
"""The `openapi_extra` of a route that reads its game's id and a bearer token from the request."""

_TEXT = {"type": "string"}
_ERROR = {
    "type": "object",
    "required": ["error"],
    "properties": {
        "error": {
            "type": "object",
            "required": ["code", "message"],
            "properties": {"code": _TEXT, "message": _TEXT},
        }
    },
}
_ERROR_BODY = {"content": {"application/json": {"schema": {"$ref": "#/components/schemas/Error"}}}}
_FAILURES = {
    "4XX": {"description": "Refused, and nothing has changed.", **_ERROR_BODY},
    "503": {"description": "The database did not answer.", **_ERROR_BODY},
}


def with_header(extra: dict[str, Any], name: str) -> dict[str, Any]:
    header = {"name": name, "in": "header", "schema": _TEXT}
    return extra | {"parameters": [*extra["parameters"], header]}


def describe_errors(app: FastAPI) -> None:
    """Put our errors in place of FastAPI's own, which are never sent."""
    generate = app.openapi

    def openapi() -> dict[str, Any]:
        spec = generate()
        for operations in spec["paths"].values():
            for operation in operations.values():
                operation["responses"].pop("422", None)
                operation["responses"] |= _FAILURES
        components = spec["components"]
        for unsent in ("HTTPValidationError", "ValidationError"):
            components["schemas"].pop(unsent, None)
        components["schemas"]["Error"] = _ERROR
        components["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
        return spec

    app.openapi = openapi  # type: ignore[method-assign]
