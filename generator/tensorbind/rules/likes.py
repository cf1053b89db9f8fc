"""The well-known types, which cross as Python values and not as classes."""

import enum

from tensorbind.model import Type


class Like(enum.StrEnum):
    """One of them. Its value is the name of its class or template, where it has one."""

    NONE = ""
    STRING = "std::string"
    STRING_VIEW = "std::string_view"
    BYTES = "bytes"
    VECTOR = "std::vector"
    ARRAY = "std::array"
    SPAN = "std::span"
    SET = "std::set"
    MAP = "std::map"
    TUPLE = "std::tuple"
    OPTIONAL = "std::optional"
    VARIANT = "std::variant"
    UNIQUE_PTR = "std::unique_ptr"
    SHARED_PTR = "std::shared_ptr"
    FUNCTION = "std::function"
    STATUS = "absl::Status"
    STATUS_OR = "absl::StatusOr"
    # A `like` rule may name only those above.
    COMPLEX = "std::complex"
    INITIALIZER_LIST = "std::initializer_list"
    PY_OBJECT = "PyObject"
    ADAPTER = "adapter"

    @classmethod
    def of(cls, type_: Type) -> "Like":
        """Recognise a type with no rule."""
        like = _BY_NAME.get(type_.template or type_.name, cls.NONE)
        is_text = like in {cls.STRING, cls.STRING_VIEW}
        return cls.NONE if is_text and any(each and each.name != "char" for each in type_.arguments[:1]) else like


_OTHER_NAMES = {
    Like.STRING: "std::basic_string",
    Like.STRING_VIEW: "std::basic_string_view absl::string_view",
    Like.VECTOR: "std::deque std::list absl::InlinedVector",
    Like.SPAN: "absl::Span",
    Like.SET: "std::unordered_set absl::flat_hash_set absl::node_hash_set absl::btree_set",
    Like.MAP: "std::unordered_map absl::flat_hash_map absl::node_hash_map absl::btree_map",
    Like.TUPLE: "std::pair",
    Like.OPTIONAL: "absl::optional",
    Like.VARIANT: "absl::variant",
    Like.FUNCTION: "absl::AnyInvocable",
    Like.PY_OBJECT: "_object",
}
_BY_NAME = {name: like for like in Like for name in (*[like] * ("::" in like), *_OTHER_NAMES.get(like, "").split())}
