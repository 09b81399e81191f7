"""The base of every request, reply and stored value."""

from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field

Id = Annotated[str, Field(min_length=1, max_length=64, pattern=r"^[A-Za-z0-9_-]+$")]
Cursor = Annotated[str, Field(min_length=1, max_length=200, pattern=r"^[ -~]+$")]
RoundNumber = Annotated[int, Field(ge=0, le=9_999_999)]


class Schema(BaseModel):
    # Validators are built on first use: a cold start pays only for the route it serves.
    model_config = ConfigDict(
        frozen=True,
        defer_build=True,
        allow_inf_nan=False,
        json_schema_serialization_defaults_required=True,
    )

    def but(self, **changes: Any) -> Self:
        """A copy with some fields changed."""
        return self.model_copy(update=changes)


class Empty(Schema):
    pass
