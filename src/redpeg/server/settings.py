"""How a server is set up. Each setting is also an environment variable: `REDPEG_` and its name."""

import ipaddress
from typing import Annotated, Any
from urllib.parse import urlsplit

from pydantic import Field, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from redpeg.core.errors import RedpegError
from redpeg.core.text import quoted

DEFAULT_PORT = 8765
LOOPBACK = "127.0.0.1"
Limit = Annotated[int, Field(ge=1, le=10**12)]
Amount = Annotated[float, Field(gt=0, le=10**9)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="REDPEG_", env_ignore_empty=True, frozen=True)

    host: str = LOOPBACK
    port: Annotated[int, Field(ge=0, le=65535)] | None = None
    """None is the default port or, if that is busy, another."""
    db: str | None = None
    public_url: str | None = None
    trusted_proxies: str = ""
    warm_up: bool = True

    header_bytes: Limit = 65_536
    request_seconds: Amount = 30
    body_bytes: Limit = 600_000
    frame_bytes: Limit = 1024
    games_per_minute: Limit = 300
    joins_per_minute: Limit = 300
    lookups_per_minute: Limit = 6000
    megabytes_per_minute: Limit = 100
    gestures_per_minute: Limit = 30
    solver_seconds_per_minute: Amount = 60
    solver_queue: Limit = 100
    sockets_per_address: Limit = 500
    sockets_per_seat: Limit = 10
    spectators_per_game: Limit = 50
    messages_per_minute: Limit = 120

    code_minutes: Annotated[float, Field(ge=0.01, le=24 * 60)] = 30
    idle_minutes: Amount = 10
    abandoned_days: Amount = 14
    finished_days: Amount | None = None
    """None keeps finished games for ever."""

    @field_validator("public_url")
    @classmethod
    def _an_origin(cls, url: str | None) -> str | None:
        if url is None:
            return None
        parts = urlsplit(url.lower())
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.path.strip("/"):
            raise ValueError("give an address with no path, like https://games.example.org")
        usual_port = ":443" if parts.scheme == "https" else ":80"
        return f"{parts.scheme}://{parts.netloc.removesuffix(usual_port)}"

    @field_validator("trusted_proxies")
    @classmethod
    def _networks(cls, proxies: str) -> str:
        """uvicorn takes anything else for a name that no client has, and so trusts nobody."""
        if proxies.strip() == "*":
            return "*"
        try:
            for proxy in filter(None, map(str.strip, proxies.split(","))):
                ipaddress.ip_network(proxy)
        except ValueError:
            raise ValueError("give addresses or networks, like 127.0.0.1,10.0.0.0/8") from None
        return proxies

    @property
    def loopback_only(self) -> bool:
        return is_loopback(self.host)

    @property
    def private(self) -> bool:
        """Whether it is set up for this machine alone, with no proxy."""
        return self.loopback_only and not (self.public_url or self.trusted_proxies)


def read_settings(**flags: Any) -> Settings:
    """The flags that were given, then the environment, then the defaults."""
    try:
        return Settings(**{name: value for name, value in flags.items() if value is not None})
    except ValidationError as error:
        fault = error.errors()[0]
        why = fault["msg"].removeprefix("Value error, ")
        name, value = f"REDPEG_{fault['loc'][0]}".upper(), quoted(fault["input"])
        raise RedpegError(f"{name} cannot be {value}: {why[0].lower()}{why[1:]}.") from None


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
