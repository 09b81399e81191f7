"""The base of every PynamoDB model, and typed keys into the one table."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar

from pydantic import TypeAdapter
from pynamodb.attributes import Attribute, DiscriminatorAttribute, UnicodeAttribute
from pynamodb.constants import NUMBER, STRING
from pynamodb.exceptions import AttributeNullError
from pynamodb.models import Model

if TYPE_CHECKING:
    from typing_extensions import TypeForm

T = TypeVar("T")
SomeItem = TypeVar("SomeItem", bound="Item", covariant=True)

SHARDS = 16


class Whole(Attribute[int]):
    """An integer. PynamoDB's own number would let a float into the books."""

    attr_type = NUMBER

    def serialize(self, value: int) -> str:
        return f"{value:d}"

    def deserialize(self, value: str) -> int:
        return int(value)


class Packed(Attribute[T]):
    """Any value that pydantic can validate, stored as JSON."""

    attr_type = STRING

    def __init__(self, kind: "TypeForm[T]", **options: Any) -> None:
        super().__init__(**options)
        self._kind = kind
        self._built: TypeAdapter[T] | None = None

    def _adapter(self) -> TypeAdapter[T]:
        if self._built is None:
            self._built = TypeAdapter(self._kind)
        return self._built

    def serialize(self, value: T) -> str:
        return self._adapter().dump_json(value).decode()

    def deserialize(self, value: str) -> T:
        return self._adapter().validate_json(value)


class Item(Model):
    class Meta:
        # The real name is filled in by `table`, which makes every call.
        table_name = "newtown"

    pk = UnicodeAttribute(hash_key=True)
    sk = UnicodeAttribute(range_key=True)
    kind = DiscriminatorAttribute()
    # Changes with every write, so a commit can tell that what it read still stands.
    stamp = UnicodeAttribute(null=True)
    # DynamoDB deletes expired items days late: whoever cares checks on read.
    expires_at = Whole(null=True)
    # An item with both of these appears in the `by_rank` index.
    rank_pk = UnicodeAttribute(null=True)
    rank_sk = UnicodeAttribute(null=True)

    def __init__(self, pk: str | None = None, sk: str | None = None, **given: Any) -> None:
        """As PynamoDB's, which asks of each value whether it belongs to a map."""
        given.pop("_user_instantiated", None)
        attributes = self.get_attributes()
        if unknown := given.keys() - attributes.keys():
            raise ValueError(f"A {type(self).__name__} has no {min(unknown)}")
        values = self.attribute_values = {"pk": pk, "sk": sk, "kind": type(self), **given}
        for name, attribute in attributes.items():
            if (default := attribute.default) is not None and name not in values:
                values[name] = default() if callable(default) else default

    @classmethod
    def from_raw_data(cls, data: dict[str, Any]) -> Self:
        """As PynamoDB's, which makes every default twice, and was most of a request's own time."""
        kinds: Attribute[type[Self]] = cls.get_attributes()["kind"]
        model = kinds.deserialize(data["kind"][STRING]) if "kind" in data else cls
        if not issubclass(model, cls):
            raise ValueError(f"A {model.__name__} is stored where a {cls.__name__} was expected")
        item: Self = object.__new__(model)
        values = item.attribute_values = {}
        for name, attribute in model.get_attributes().items():
            if name in data:
                values[name] = attribute.deserialize(data[name][attribute.attr_type])
            elif (default := attribute.default) is not None:
                values[name] = default() if callable(default) else default
        return item

    def serialize(self, null_check: bool = True) -> dict[str, dict[str, Any]]:
        """As PynamoDB's, less its handling of maps and lists: `Packed` holds ours."""
        raw = {}
        for name, attribute in self.get_attributes().items():
            value = self.attribute_values.get(name)
            if value is not None and (stored := attribute.serialize(value)) is not None:
                raw[name] = {attribute.attr_type: stored}
            elif null_check and not attribute.null:
                raise AttributeNullError(name)
        return raw

    @classmethod
    def at(cls, pk: str, sk: str = "-") -> "Key[Self]":
        return Key(cls, pk, sk)

    @property
    def address(self) -> "Key[Self]":
        return Key(type(self), self.attribute_values["pk"], self.attribute_values["sk"])


@dataclass(frozen=True, slots=True)
class Key(Generic[SomeItem]):
    model: type[SomeItem] = field(compare=False)
    pk: str
    sk: str

    def new(self, **attributes: Any) -> SomeItem:
        return self.model(self.pk, self.sk, **attributes)

    def raw(self) -> dict[str, Any]:
        return {"pk": {"S": self.pk}, "sk": {"S": self.sk}}
