"""Compares two versions of a JSON schema, in the dialect that pydantic writes."""

import math

_HIGHS = ("maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties")
_LOWS = ("minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties")
# One pattern cannot be shown to cover another, so any new one counts as narrower.
_RULES = ("pattern", "format", "multipleOf", "uniqueItems")


class Comparison:
    """`old_root` and `new_root` are the documents that the schemas' references point into."""

    def __init__(self, old_root, new_root):
        self._old_root, self._new_root = old_root, new_root
        self._underway = set()

    def input_breaks(self, old, new, where):
        """How `new` would refuse, drop or misread something that `old` took."""
        if "default" in old and old["default"] != new.get("default"):
            yield f"{where} has another default"
        olds, news = branches(old, self._old_root), branches(new, self._new_root)
        for was in olds:
            takers = [now for now in news if _covers(now, was)]
            tried = [self._once(self._input, was, now, where) for now in takers]
            yield from min(tried, key=len, default=[f"{where} no longer takes {_type(was)}"])

    def output_breaks(self, old, new, where):
        """How `new` could surprise a reader of `old`. Choices and ranges may grow."""
        olds, news = branches(old, self._old_root), branches(new, self._new_root)
        for now in news:
            readers = [was for was in olds if _covers(was, now)]
            tried = [self._once(self._output, was, now, where) for was in readers]
            yield from min(tried, key=len, default=[f"{where} can now be {_type(now)}"])

    def _once(self, compare, was, now, where):
        """A schema may refer to itself."""
        pair = (id(was), id(now))
        if pair in self._underway:
            return []
        self._underway.add(pair)
        found = list(compare(was, now, where))
        self._underway.remove(pair)
        return found

    def _input(self, was, now, where):
        narrower = [key for key in _HIGHS if now.get(key, math.inf) < was.get(key, math.inf)]
        narrower += [key for key in _LOWS if now.get(key, -math.inf) > was.get(key, -math.inf)]
        narrower += [key for key in _RULES if key in now and now[key] != was.get(key)]
        yield from (f"{where} has a narrower {key}" for key in narrower)
        if choices(now) and not set(choices(was) or [None]) <= set(choices(now)):
            yield f"{where} has fewer choices"
        if now.get("additionalProperties") is False and "additionalProperties" not in was:
            yield f"{where} refuses unknown fields"
        for name in sorted(set(now.get("required", [])) - set(was.get("required", []))):
            yield f"{where}.{name} is now required"
        yield from self._inside(self.input_breaks, was, now, where)

    def _output(self, was, now, where):
        for name in sorted(set(was.get("required", [])) - set(now.get("required", []))):
            if name in now.get("properties", {}):
                yield f"{where}.{name} may now be left out"
        yield from self._inside(self.output_breaks, was, now, where)

    def _inside(self, compare, was, now, where):
        for name, field in was.get("properties", {}).items():
            if name in now.get("properties", {}):
                yield from compare(field, now["properties"][name], f"{where}.{name}")
            else:
                yield f"{where}.{name} is gone"
        old_parts, new_parts = parts(was), parts(now)
        for name in sorted(old_parts.keys() | new_parts.keys()):
            yield from compare(old_parts.get(name, {}), new_parts.get(name, {}), where + name)


def branches(schema, root):
    """The plain schemas that a value may match."""
    if "$ref" in schema:
        target = root
        for step in schema["$ref"].split("/")[1:]:
            target = target[step]
        return branches(target, root)
    if options := schema.get("anyOf") or schema.get("oneOf"):
        return [branch for option in options for branch in branches(option, root)]
    return [schema]


def parts(schema):
    """The schemas of a list's entries, a tuple's places, and a map's keys and values."""
    places = {f"[{place}]": each for place, each in enumerate(schema.get("prefixItems", []))}
    values = [schema.get("additionalProperties"), *schema.get("patternProperties", {}).values()]
    found = {"[]": schema.get("items"), "{key}": schema.get("propertyNames"), "{}": values[-1]}
    return places | {name: each for name, each in found.items() if isinstance(each, dict)}


def choices(schema):
    return [schema["const"]] if "const" in schema else schema.get("enum")


def _type(schema):
    return schema.get("type", "anything")


def _covers(wide, narrow):
    types = (_type(wide), _type(narrow))
    return types[0] in ("anything", types[1]) or types == ("number", "integer")
