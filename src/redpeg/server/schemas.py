"""The bodies of requests. Only their shape is checked here: the engine judges the rest."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, WithJsonSchema

from redpeg.core.turns import First
from redpeg.store.presence import KEPT_SECONDS

RulesIn = Annotated[
    Any,
    WithJsonSchema(
        {
            "description": "A preset's name, or an object whose missing keys are Classic's.",
            "anyOf": [{"type": "string"}, {"type": "object"}],
            "examples": ["salvo", {"rows": 8, "columns": 8, "touching": False}],
        }
    ),
]
Secret = Annotated[str, Field(max_length=200)]
Name = Annotated[str, Field(max_length=200)] | None


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class WithRules(Body):
    rules: RulesIn = "classic"


class NewGame(WithRules):
    opponent: str = Field(default="friend", examples=["shared", "sailor"])
    first: First = "random"
    name: Name = None
    second_name: Name = None
    hints: bool | None = None
    claim_after: Annotated[int, Field(ge=1, le=KEPT_SECONDS)] | None = None


class Invitation(Body):
    id: Secret | None = None
    invite: Secret | None = None
    code: Secret | None = None


class Joining(Body):
    invite: Secret
    name: Name = None


class Placing(Body):
    fleet: dict[str, str]


class Shot(Body):
    square: str = Field(examples=["D-4"])


class Reacting(Body):
    reaction: str = Field(examples=["good-shot"])


class HeldGame(Body):
    id: Secret
    token: Secret


class HeldGames(Body):
    games: list[HeldGame] = Field(max_length=50)


class QrText(Body):
    text: str = Field(min_length=1, max_length=500)
