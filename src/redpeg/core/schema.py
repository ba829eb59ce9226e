"""Limits and descriptions for the fields of a request. They are checked, and they go in OpenAPI."""

from typing import Annotated, Any


class Schema:
    """JSON Schema's keywords for a type: `Annotated[str, Schema(maxLength=200)]`."""

    def __init__(self, **keywords: Any) -> None:
        self.keywords = keywords

    def __get_pydantic_json_schema__(self, inner: Any, describe: Any) -> Any:
        return describe(inner) | self.keywords


ShortText = Annotated[str, Schema(maxLength=200)]
SquareText = Annotated[str, Schema(examples=["D-4"])]
GivenBonus = Annotated[
    list[int],  # the engine judges them
    Schema(
        description="For each seat, the shots that earn a bonus shot, or 0 for none.",
        minItems=2,
        maxItems=2,
        examples=[[0, 2]],
    ),
]
GivenRules = Annotated[
    Any,  # the engine judges them, and names the rule at fault
    Schema(
        description="A preset's name, or an object whose missing keys are Classic's.",
        anyOf=[{"type": "string"}, {"type": "object"}],
        examples=["salvo", {"rows": 8, "columns": 8, "touching": False}],
    ),
]
